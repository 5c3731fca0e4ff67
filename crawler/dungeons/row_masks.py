"""Parts of a plan as one number for each row, whose bit x stands for the square in column x.

A whole row is then worked on at once, and the largest map needs no set of its squares.
"""

import re
from collections.abc import Iterable, Iterator

from crawler.model.depth_map import PILLAR, ROCK, WALKABLE

Run = tuple[int, int, int]  # y, first x, one past the last x

_ONES = re.compile("1+")


def masks_of(rows: Iterable[str], marks: str) -> list[int]:
    """Where the rows have one of these marks."""
    bits = str.maketrans({mark: str(int(mark in marks)) for mark in WALKABLE + PILLAR + ROCK})
    return [int(row[::-1].translate(bits) or "0", 2) for row in rows]


def digits(mask: int, width: int = 0) -> str:
    """A 1 or a 0 for each column, from the left."""
    return f"{mask:0{width}b}"[::-1]


def spans(mask: int) -> Iterator[tuple[int, int]]:
    """Where each run of set bits starts, and one past its end."""
    return map(re.Match.span, _ONES.finditer(digits(mask)))


def connected(masks: list[int]) -> list[list[Run]]:
    """Runs of set bits, grouped where they touch from row to row."""
    runs: list[Run] = []
    leaders: list[int] = []

    def leader(run: int) -> int:
        while leaders[run] != run:
            leaders[run] = leaders[leaders[run]]
            run = leaders[run]
        return run

    row_start = 0
    for y, mask in enumerate(masks):
        above, row_start = row_start, len(runs)
        for start, end in spans(mask):
            run = own_leader = len(runs)
            runs.append((y, start, end))
            leaders.append(run)
            while above < row_start and runs[above][2] <= start:
                above += 1
            other = above
            while other < row_start and runs[other][1] < end:
                leaders[own_leader] = leader(other)
                own_leader = leaders[own_leader]
                other += 1
    groups: dict[int, list[Run]] = {}
    for index, each in enumerate(runs):
        groups.setdefault(leader(index), []).append(each)
    return list(groups.values())
