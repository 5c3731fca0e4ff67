"""Which of a run's lines are the game, once some have been taken back.

A sealed line goes by its number in the file: the header is 0, and asides do not count.
"""

from typing import NamedTuple

from crawler.model.commands import BACK, Command
from crawler.model.errors import Refused

LAPSE = 60  # commands past the end of a line that was left, after which there is no returning to it
SHORT_WHAT_IF = 10  # commands


class _Left(NamedTuple):
    """A line of play that a take-back has left."""

    last: int  # its last line's number
    fork: int  # the position at which the live line parts from it


class Branches:
    def __init__(self, header: bytes) -> None:
        self.texts = [header]
        self.live = [0]  # the numbers of the game's lines. An index in this list is a position
        self._places: list[tuple[int, int] | None] = [(0, 0)]  # parent and position; None for a take-back
        self._left: list[_Left] = []  # the latest last
        self._went_back = 0  # the number of the newest `back`
        self._returned = 0  # and of the newest `return`
        self._what_if: tuple[int, list[_Left]] = 0, []  # how things stood before it

    @property
    def has_take_backs(self) -> bool:
        return bool(self._went_back or self._returned)

    def add(self, text: bytes) -> None:
        self._places.append((self.live[-1], len(self.live)))
        self.live.append(len(self.texts))
        self.texts.append(text)

    def can_reach(self, number: int) -> bool:
        return 0 <= number < len(self._places) and self._places[number] is not None

    def path_to(self, number: int) -> list[int]:
        """What `live` would be if the game stood there."""
        rest = []
        while (position := self._place(number)[1]) >= len(self.live) or self.live[position] != number:
            rest.append(number)
            number = self._place(number)[0]
        return self.live[: position + 1] + rest[::-1]

    @property
    def main_line(self) -> int | None:
        """During a what-if, the line that `return` goes to."""
        left = self._still_open()
        return left[-1].last if left else None

    def target(self, command: Command) -> int:
        """The line after which a `back` or a `return` would leave the game."""
        words, played = command.words, len(self.live) - 1
        if command.verb != BACK:
            if words:
                raise Refused("“{word}” takes nothing after it.", word=command.verb)
            if (main := self.main_line) is None and not self._is_newest(self._returned):
                raise Refused("This is the main line.")
            return self._what_if[0] if main is None else main
        if not played:
            raise Refused("There is nothing to take back.")
        count = 1 if not words else int(words[0]) if len(words) == 1 and words[0].isdecimal() else 0
        if not 1 <= count <= played:
            raise Refused("That needs a number from {low} to {high}.", low=1, high=played)
        return self.live[-1 - count]

    def take_back(self, text: bytes, verb: str, to: int) -> None:
        self._left = self._still_open()
        if verb == BACK:
            self._leave(self._place(to)[1])
            self._went_back = len(self.texts)
        else:
            self._return()
            self._returned = len(self.texts)
        self.live = self.path_to(to)
        self._places.append(None)
        self.texts.append(text)

    def _leave(self, position: int) -> None:
        left = self._left
        if not (left and self._is_newest(self._went_back)):
            left.append(_Left(self.live[-1], position))
        # A short what-if that is taken back whole makes way for another, and the main line stays the same.
        if left[1:] and position <= left[-2].fork >= self._place(left[-1].last)[1] - SHORT_WHAT_IF:
            left.pop()
        left[-1] = _Left(left[-1].last, min(left[-1].fork, position))

    def _return(self) -> None:
        """One `return` too many undoes them all, so a slip of the finger loses nothing."""
        if not self._left:
            self._left = self._what_if[1]
            return
        if not self._is_newest(self._returned):
            self._what_if = self.live[-1], list(self._left)
        self._left.pop()

    def _still_open(self) -> list[_Left]:
        return [it for it in self._left if len(self.live) - self._place(it.last)[1] <= LAPSE]

    def _is_newest(self, number: int) -> bool:
        return 0 < number == len(self.texts) - 1

    def _place(self, number: int) -> tuple[int, int]:
        place = self._places[number]
        assert place
        return place
