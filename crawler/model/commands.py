"""A command is a verb and some words, as a script types it and a run stores it."""

from typing import NamedTuple

from crawler.model.errors import Refused
from crawler.model.squares import Square, xy

MAX_LENGTH = 200
BACK, RETURN = TAKE_BACKS = "back", "return"  # these are for the run, and never reach the rules


class Command(NamedTuple):
    verb: str
    words: tuple[str, ...] = ()

    @classmethod
    def parse(cls, line: str) -> "Command":
        words = line.lower().split()
        if not words or len(line) > MAX_LENGTH or not "".join(words).isprintable():
            raise Refused("That is not a command.")
        return cls(words[0], tuple(words[1:]))

    @classmethod
    def at(cls, verb: str, place: Square, *words: str) -> "Command":
        """A command aimed at a square, such as `open 4 7`."""
        return cls(verb, (*words, *map(str, xy(place))))

    def __str__(self) -> str:
        return " ".join((self.verb, *self.words))
