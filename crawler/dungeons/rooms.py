"""move.explore: a room is what the map names as one, else a connected area of 2×2 floor blocks."""

from collections.abc import Iterable, Sequence, Set
from operator import attrgetter

from msgspec.structs import replace

from crawler.dungeons.row_masks import Run, connected, masks_of
from crawler.model.depth_map import PILLAR, ROCK, WALKABLE, DepthMap, Room
from crawler.model.squares import Square, xy

Area = tuple[int, int, int, int]  # x, y, width, height


def find_rooms(rows: Sequence[str], doors: Set[Square], named: tuple[Room, ...]) -> tuple[Room, ...]:
    """The named rooms, and then a nameless one for every other area, in reading order."""
    return (*named, *(Room(_rectangles(runs)) for runs in connected(_in_blocks(_floor(rows, doors, named)))))


def canonical(depth_map: DepthMap) -> DepthMap:
    """The plan as the map reader would give it: even rows, things in reading order, every room found.

    The importers and the map writer call it, so that writing a dungeon and reading it again gives an
    equal one.
    """
    width = max(map(len, depth_map.rows))
    rows = tuple(row.ljust(width, ROCK) for row in depth_map.rows)
    things = {
        kind: tuple(sorted(getattr(depth_map, kind), key=attrgetter("at")))
        for kind in ("doors", "traps", "chests", "clues", "lairs", "people", "features")
    }
    named = tuple(room for room in depth_map.rooms if has_floor(rows, room.areas))
    return replace(
        depth_map, rows=rows, rooms=find_rooms(rows, {door.at for door in depth_map.doors}, named), **things
    )


def has_floor(rows: Sequence[str], areas: Iterable[Area]) -> bool:
    return any(
        row[x : x + width].strip(ROCK) for x, y, width, height in areas for row in rows[y : y + height]
    )


def _floor(rows: Sequence[str], doors: Set[Square], named: tuple[Room, ...]) -> list[int]:
    """A number for each row, whose bit x is set where there is floor that no room has claimed."""
    masks = masks_of(rows, WALKABLE + PILLAR)  # a pillar stands on its room's floor, and does not split it
    for x, y in map(xy, doors):
        masks[y] &= ~(1 << x)
    for x, top, width, height in (area for room in named for area in room.areas):
        for y in range(top, min(top + height, len(masks))):
            masks[y] &= ~((1 << width) - 1 << x)
    return masks


def _in_blocks(floor: list[int]) -> list[int]:
    covered = [0] * len(floor)
    for y in range(len(floor) - 1):
        both = floor[y] & floor[y + 1]
        corners = both & both >> 1
        covered[y] |= corners | corners << 1
        covered[y + 1] |= corners | corners << 1
    return covered


def _rectangles(runs: list[Run]) -> tuple[Area, ...]:
    """Equal runs in successive rows become one rectangle."""
    growing: dict[Run, Area] = {}  # by the run that would extend it
    for y, start, end in runs:
        _, top, _, height = growing.pop((y, start, end), (0, y, 0, 0))
        growing[y + 1, start, end] = (start, top, end - start, height + 1)
    return tuple(sorted(growing.values(), key=lambda area: (area[1], area[0])))
