"""A command is a verb and some words, as a script types it and a run stores it."""

from typing import NamedTuple

from crawler.model.errors import Refused
from crawler.model.squares import Square, xy

MAX_LENGTH = 200
MAX_TEXT = 500  # characters of a command that holds a person's own words
MAX_STORED = 4000  # with its real dice
REFEREE, TRY, REAL_DICE = "referee", "try", "dice:"
BACK, RETURN = TAKE_BACKS = "back", "return"  # these are for the run, and never reach the rules


class Command(NamedTuple):
    verb: str
    words: tuple[str, ...] = ()

    @classmethod
    def parse(cls, line: str) -> "Command":
        """In small letters, but for the text of `try` and of `referee say`."""
        typed, words = line.split(), line.lower().split()
        if not words or not "".join(words).isprintable():
            raise Refused("That is not a command.")
        command = cls(words[0], tuple(words[1:]))
        length = len(line) - (len(words[-1]) + 1) * command.has_real_dice
        if start := command.text_start:
            if length > MAX_TEXT:
                raise Refused("That is too long: at most {n} characters in all.", n=MAX_TEXT)
            command = cls(words[0], (*words[1:start], *typed[start:]))
        if len(line) > MAX_STORED or (length > MAX_LENGTH and not start):
            raise Refused("That is not a command.")
        return command

    @property
    def text_start(self) -> int:
        """How many words come before a person's own text, or 0 if it holds none."""
        return 1 if self.verb == TRY else 2 if self.verb == REFEREE and self.words[:1] == ("say",) else 0

    @property
    def has_real_dice(self) -> bool:
        last = self.words[-1] if self.words else ""
        return last.startswith(REAL_DICE) and self.text_start != 2 and last[-1] not in '"”“'

    def as_seen(self) -> "Command":
        """Without what would tell the players a secret: the referee's words, and the dice."""
        if self.verb == REFEREE and not self.text_start:
            return Command(REFEREE)
        return Command(self.verb, self.words[:-1]) if self.has_real_dice else self

    @classmethod
    def at(cls, verb: str, place: Square, *words: str) -> "Command":
        """A command aimed at a square, such as `open 4 7`."""
        return cls(verb, (*words, *map(str, xy(place))))

    def __str__(self) -> str:
        return " ".join((self.verb, *self.words))
