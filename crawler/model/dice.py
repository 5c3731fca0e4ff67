"""The one source of chance: a die is a hash of seed, stream and counter."""

import re
from collections.abc import Sequence
from functools import cache
from hashlib import blake2b
from typing import Annotated, TypeVar

from msgspec import Meta

_DICE = r"^(?:([1-9]\d?)d([1-9]\d{0,2})([+-]\d{1,3})?|(\d{1,3}))$"
Dice = Annotated[str, Meta(pattern=_DICE)]  # "2d6+1", or a plain "3"
T = TypeVar("T")
_FRESH_HASH = blake2b(digest_size=8)  # quicker to copy than to set up


def face(seed: str, stream: str, counter: int, sides: int) -> int:
    hashed = _FRESH_HASH.copy()
    hashed.update(f"{seed}\n{stream}\n{counter}".encode())
    return int.from_bytes(hashed.digest()) % sides + 1


@cache
def parse_dice(dice: str) -> tuple[int, int, int]:
    """How many dice, their sides, and what is added."""
    match = re.match(_DICE, dice)
    if not match:
        raise ValueError(dice)
    count, sides, plus, flat = match.groups()
    return (0, 1, int(flat)) if flat else (int(count), int(sides), int(plus or 0))


def average(dice: str) -> float:
    count, sides, plus = parse_dice(dice)
    return count * (sides + 1) / 2 + plus


def highest(dice: str) -> int:
    count, sides, plus = parse_dice(dice)
    return count * sides + plus


class Stream:
    """Dice for making things (depths, heroes), which a run then stores whole."""

    def __init__(self, seed: str, name: str) -> None:
        self.seed, self.name, self.counter = seed, name, 0

    def die(self, sides: int) -> int:
        self.counter += 1
        return face(self.seed, self.name, self.counter - 1, sides)

    def roll(self, dice: str) -> int:
        count, sides, plus = parse_dice(dice)
        return sum(self.die(sides) for _ in range(count)) + plus

    def between(self, low: int, high: int) -> int:
        return low + self.die(high - low + 1) - 1

    def chance(self, times: int, out_of: int) -> bool:
        return self.die(out_of) <= times

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.die(len(choices)) - 1]

    def shuffled(self, choices: Sequence[T]) -> list[T]:
        left = list(choices)
        return [left.pop(self.die(len(left)) - 1) for _ in choices]
