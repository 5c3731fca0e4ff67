"""Watabou's One Page Dungeon: rectangles of floor, numbered kinds of door, and notes."""

import re
from collections import defaultdict
from math import floor, hypot
from typing import Annotated

from msgspec import Meta, Struct

from crawler.dungeons.importers.draft import Draft, check_size
from crawler.dungeons.importers.watabou_notes import add_room, add_story
from crawler.dungeons.importers.wording import clean
from crawler.model.depth_map import DOWN, FLOOR, ROCK, UP, WATER, Door
from crawler.model.errors import N_, BadInput
from crawler.model.squares import ROW, Square, square

GAP, DOOR, ARCH, ENTRANCE, PORTCULLIS, LOCKED, SECRET, BARRED, EXIT, STEPS = range(10)

Coordinate = Annotated[float, Meta(ge=-1e9, le=1e9)]
Length = Annotated[int, Meta(ge=1)]


class Position(Struct):
    x: Coordinate
    y: Coordinate


class Rect(Struct):
    x: int
    y: int
    w: Length
    h: Length
    rotunda: bool = False
    ending: bool = False


class Doorway(Position):
    dir: Position | None = None
    type: int | str = DOOR


class Note(Struct):
    pos: Position
    text: str = ""
    ref: int | str = ""


class File(Struct):
    rects: list[Rect]
    doors: list[Doorway] = []
    notes: list[Note] = []
    columns: list[object] = []
    water: list[Position] = []
    title: str = ""
    story: str = ""
    version: object = None


def read(file: File, source: str) -> Draft:
    if not file.rects:
        raise BadInput("{source} has no floor.", source=source)
    frame = _Frame(file.rects)
    check_size(source, frame.width, frame.height, sum(rect.w * rect.h for rect in file.rects))
    draft = Draft(source, _rows(file, frame), name=clean(file.title), has_scenery=True)
    add_story(draft, clean(file.story))
    draft.round_rooms = {(frame.area(rect),) for rect in file.rects if rect.rotunda}
    strays = _add_doors(draft, file.doors, frame) + _add_rooms(draft, file, frame)
    draft.tell_strays(strays)
    draft.tell(N_("Not mapped: columns, which stand between squares ({count})."), len(file.columns))
    return draft


class _Frame:
    """Moves the file's coordinates, which may be negative, inside a border of rock."""

    def __init__(self, rects: list[Rect]) -> None:
        self.left = min(rect.x for rect in rects) - 1
        self.top = min(rect.y for rect in rects) - 1
        self.width = max(rect.x + rect.w for rect in rects) - self.left + 1
        self.height = max(rect.y + rect.h for rect in rects) - self.top + 1

    def square(self, point: Position) -> Square:
        x, y = floor(point.x) - self.left, floor(point.y) - self.top
        return square(x, y) if 0 <= x < self.width and 0 <= y < self.height else 0  # the corner is rock

    def area(self, rect: Rect) -> tuple[int, int, int, int]:
        return rect.x - self.left, rect.y - self.top, rect.w, rect.h


def _rows(file: File, frame: _Frame) -> list[str]:
    grid = [[ROCK] * frame.width for _ in range(frame.height)]
    for rect in file.rects:
        x, y, width, height = frame.area(rect)
        for row in range(height):
            cut = _corner(width, row) if rect.rotunda and width == height else 0
            grid[y + row][x + cut : x + width - cut] = FLOOR * (width - 2 * cut)
    for pool in file.water:
        y, x = divmod(frame.square(pool), ROW)
        if grid[y][x] == FLOOR:
            grid[y][x] = WATER
    return ["".join(row) for row in grid]


def _corner(side: int, row: int) -> int:
    """How many squares at each end of a round room's row lie outside its circle."""
    middle = (side - 1) / 2
    return next(x for x in range(side) if hypot(x - middle, row - middle) <= side / 2)


def _add_doors(draft: Draft, doorways: list[Doorway], frame: _Frame) -> int:
    """Returns how many of them stand in rock."""
    on_floor = [(at, way) for way in doorways if draft.is_floor(at := frame.square(way))]
    stairs, unknown, steps = [], [], 0
    for at, way in on_floor:
        kind = int(way.type) if re.fullmatch(r"\s*[0-9]\s*", str(way.type)) else None
        ahead = square(_sign(way.dir.x), _sign(way.dir.y)) if way.dir else 0
        if kind in (ENTRANCE, EXIT):
            stairs.append((at, ahead, kind))
        elif kind == STEPS:
            steps += 1
        elif kind not in (GAP, ARCH):
            draft.doors[at] = _door(draft, at, ahead, kind)
            draft.draw(at, FLOOR)  # a door's square shows no water
            unknown += [str(way.type)] * (kind is None)
    for at, ahead, kind in stairs:
        if at in draft.doors:  # they share a square with a gate, so they move into the room they serve
            inward = ahead if kind == ENTRANCE else -ahead
            at = at + inward if draft.is_floor(at + inward) else at
        draft.draw(at, UP if kind == ENTRANCE else DOWN)
        if kind == ENTRANCE:
            draft.entrances.append(at)
    draft.tell(N_("Not mapped: steps between rooms, now plain floor ({count})."), steps)
    draft.tell_names(N_("Not mapped: unknown kinds of door, now plain doors ({names})."), unknown)
    return len(doorways) - len(on_floor)


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)


def _door(draft: Draft, at: Square, ahead: int, kind: int | None) -> Door:
    if kind == BARRED:
        # A barred door closes a loop, so the bar is on the far side: a short cut for the way back.
        return Door(at, "barred", bar_side=draft.side_of(at, ahead))
    if kind == LOCKED:
        return Door(at, "locked")
    if kind == PORTCULLIS:
        return Door(at, "portcullis")
    return Door(at, secret=kind == SECRET)


def _add_rooms(draft: Draft, file: File, frame: _Frame) -> int:
    """Returns how many notes lie in no room."""
    notes: dict[Square, list[Note]] = defaultdict(list)
    for note in file.notes:
        notes[frame.square(note.pos)].append(note)
    for rect in file.rects:
        x, y, width, height = area = frame.area(rect)
        here: list[Note] = []
        for start in range(square(x, y), square(x, y + height), ROW) if notes else ():
            for at in sorted(notes.keys() & range(start, start + width)):
                here += notes.pop(at)
        if here or rect.ending or min(width, height) > 1:
            key = clean(str(here[0].ref)) if here else ""
            room = add_room(draft, area, key, [clean(note.text) for note in here])
            if rect.ending:
                draft.ending = room
    strays = [clean(note.text) for left in notes.values() for note in left]
    draft.note = " ".join(strays)
    return len(strays)
