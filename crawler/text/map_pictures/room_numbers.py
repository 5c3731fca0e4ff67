"""The rooms of a plan as its key numbers them, and the square on which each number is written.

They are the rooms of `Terrain`, held as stretches of rows: its sets would cost more than the whole picture.
"""

import re
from collections.abc import Container, Iterator
from itertools import count
from math import inf
from typing import NamedTuple

from crawler.dungeons.row_masks import Run
from crawler.model.depth_map import ROCK, WALKABLE, DepthMap, Room
from crawler.model.squares import ROW, Square, xy
from crawler.text.language import plain

_FLOOR = re.compile(f"[{re.escape(WALKABLE)}]+")


class Numbered(NamedTuple):
    number: str
    room: Room
    middle: Square


class RoomNumbers:
    """A room goes by its first square. Its number keeps off the squares that are `taken`, if it can."""

    def __init__(self, depth_map: DepthMap, taken: Container[Square]) -> None:
        rows = _without_doors(depth_map) if depth_map.rooms else []
        self.room_of: list[Square | None] = [None] * (len(depth_map.rows) * ROW)  # by square
        found = {}
        for room in depth_map.rooms:
            if runs := _floor_of(room, rows):
                first = runs[0][0] * ROW + runs[0][1]
                found[first] = room, _middle(runs, taken)
                for y, start, end in runs:
                    self.room_of[y * ROW + start : y * ROW + end] = [first] * (end - start)
        given = {room.key for room in depth_map.rooms}
        unused = (number for number in map(str, count(1)) if number not in given)
        self.rooms = {
            first: Numbered(plain(room.key) or next(unused), room, middle)
            for first, (room, middle) in sorted(found.items())
        }


def _without_doors(depth_map: DepthMap) -> list[str]:
    rows = list(map(list, depth_map.rows))
    for x, y in (xy(door.at) for door in depth_map.doors):
        rows[y][x] = ROCK
    return list(map("".join, rows))


def _floor_of(room: Room, rows: list[str]) -> list[Run]:
    """In reading order."""
    runs = [
        (y, *found.span())
        for x, top, width, height in room.areas
        for y, row in enumerate(rows[top : top + height], top)
        for found in _FLOOR.finditer(row, x, x + width)
    ]
    return runs if len(room.areas) == 1 else list(_once_each(sorted(runs)))


def _once_each(runs: list[Run]) -> Iterator[Run]:
    """A room's areas may overlap."""
    row = done = 0
    for y, start, end in runs:
        if y == row:
            start = max(start, done)
        if start < end:
            yield y, start, end
            row, done = y, end


def _middle(runs: list[Run], taken: Container[Square]) -> Square:
    """The square nearest a room's centre, one that is not taken if there is any."""
    size = across = down = 0
    for y, start, end in runs:
        length = end - start
        size, across, down = size + length, across + (start + end - 1) * length // 2, down + y * length
    centre_x, centre_y = across / size, down / size
    best, middle = inf, -1
    for off, y, start, end in sorted([((y - centre_y) ** 2, y, start, end) for y, start, end in runs]):
        if off > best:
            break
        nearest = min(max(int(centre_x), start), end - 1)
        for outwards in range(nearest, start - 1, -1), range(nearest + 1, end):
            for x in outwards:
                if (at := y * ROW + x) not in taken:
                    best, middle = min((best, middle), ((x - centre_x) ** 2 + off, at))
                    break
    return middle if middle >= 0 else _middle(runs, ())
