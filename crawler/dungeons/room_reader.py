"""A map file's rooms, each given by its rectangles or by one square inside it."""

from bisect import bisect
from collections.abc import Sequence, Set

from crawler.content.reading.positions import KeyPath
from crawler.dungeons.grid import Grid
from crawler.dungeons.map_format import MAX_ROOM_AREA, Position, RoomEntry
from crawler.dungeons.rooms import find_rooms, has_floor
from crawler.model.depth_map import Room
from crawler.model.errors import N_
from crawler.model.squares import Square, square


def read_rooms(grid: Grid, doors: Set[Square], written: Sequence[RoomEntry]) -> tuple[Room, ...]:
    entries = _with_places(grid, written)
    outlined = tuple(Room(entry.areas) for entry in entries.values() if entry.areas)
    found = _Found(grid, find_rooms(grid.rows, doors, outlined)[len(outlined) :])
    named = []
    for trail, entry in entries.items():
        with grid.document.part():
            areas = found.claim((*trail, "at"), entry.at).areas if entry.at else entry.areas
            named.append(Room(areas, entry.key, entry.name, entry.text, entry.note))
    return (*named, *found.unclaimed.values())


def _with_places(grid: Grid, entries: Sequence[RoomEntry]) -> dict[KeyPath, RoomEntry]:
    covered, placed = 0, {}
    for index, entry in enumerate(entries if grid.is_sound else ()):
        trail = (*grid.depth, "room", index)
        if not grid.document.is_sound(trail, "at", "areas"):
            continue
        covered += sum(max(width, 1) * height for _, _, width, height in entry.areas)
        if covered > MAX_ROOM_AREA:
            message = N_("The rooms of a depth may cover {limit} squares at most.")
            raise grid.document.error((*trail, "areas"), message, limit=MAX_ROOM_AREA)
        if bool(entry.at) == bool(entry.areas):
            message = N_("A room takes either at = [x, y] or areas = [[x, y, width, height]].")
            grid.document.complain((*trail, "areas"), message)
        elif entry.areas and not has_floor(grid.rows, entry.areas):
            grid.document.complain((*trail, "areas"), N_("There is no floor in this room."))
        else:
            placed[trail] = entry
    return placed


class _Found:
    """The rooms that the grid shows by itself, waiting for names."""

    def __init__(self, grid: Grid, rooms: Sequence[Room]) -> None:
        self.grid = grid
        self.unclaimed = dict(enumerate(rooms))
        self._runs = sorted(
            (square(x, y), width, index)
            for index, room in enumerate(rooms)
            for x, top, width, height in room.areas
            for y in range(top, top + height)
        )

    def claim(self, trail: KeyPath, point: Position) -> Room:
        at = self.grid.floor_at(trail, point)
        after = bisect(self._runs, (at + 1,))
        start, width, index = self._runs[after - 1] if after else (0, 0, 0)
        if at >= start + width:
            message = N_(
                "{x}, {y} is not in a free area of 2 × 2 floor blocks. Outline this room with “areas”."
            )
        elif index not in self.unclaimed:
            message = N_("{x}, {y} is in a room that already has an entry. Outline one of them with “areas”.")
        else:
            return self.unclaimed.pop(index)
        raise self.grid.document.error(trail, message, x=point[0], y=point[1])
