"""donjon's JSON: a set of bits for each square, with rooms, doors and their contents beside it."""

import re
from collections import defaultdict
from itertools import groupby
from typing import Annotated

from msgspec import Meta, Struct, field

from crawler.dungeons.importers.donjon_rooms import Area, Cell, Chamber, add_room, is_trap
from crawler.dungeons.importers.draft import Draft, Fitting, Mention, check_size
from crawler.dungeons.importers.fixtures import feature_in
from crawler.dungeons.importers.wording import clean, is_secret, joined, sentences, sights, texts
from crawler.model.depth_map import DOWN, FLOOR, ROCK, UP, Door
from crawler.model.errors import N_
from crawler.model.squares import DIRECTIONS, MAX_SIDE, Square, square

Bit = Annotated[int, Meta(ge=0)]

# In English, as the words that they frame are.
_SEEN_AT_ONCE = {"walls": "The walls are {}.", "floor": "The floor is {}.", "temperature": "The air is {}."}


class Bits(Struct):
    room: Bit = 0x2
    corridor: Bit = 0x4
    room_id: Bit = 0xFFC0
    door: Bit = 0x20000
    locked: Bit = 0x40000
    trapped: Bit = 0x80000
    secret: Bit = 0x100000
    portcullis: Bit = 0x200000
    stair_down: Bit = 0x400000
    stair_up: Bit = 0x800000


class Way(Cell):
    """Stairs, or a side entrance."""

    key: str = ""
    dir: str = ""


class Feature(Struct):
    detail: object = ""
    summary: object = ""
    marks: list[Cell] = []


class Settings(Struct):
    name: str | int = ""
    bleed: Annotated[int, Meta(ge=0, le=MAX_SIDE)] = 0


class File(Struct):
    cells: list[list[int]]
    cell_bit: Bits = field(default_factory=Bits)
    rooms: list[Chamber | None] = []
    stairs: list[Way] = []
    egress: list[Way] = []
    corridor_features: dict[str, Feature] | list[Feature] = []
    wandering_monsters: object = None
    details: dict[str, object] = {}
    settings: Settings = field(default_factory=Settings)


def read(file: File, source: str) -> Draft:
    width, height = max(map(len, file.cells), default=0), len(file.cells)
    check_size(source, width, height)
    marks = {value: _mark(value, file.cell_bit) for value in set().union(*file.cells)}
    rows = ["".join(map(marks.__getitem__, row)).ljust(width, ROCK) for row in file.cells]
    draft = Draft(source, rows, name=clean(str(file.settings.name)))
    _add_details(draft, file.details)
    draft.wandering = texts(file.wandering_monsters)
    _add_doors(draft, file)
    draft.tell_strays(_add_ways(draft, file) + _add_rooms(draft, file) + _add_features(draft, file))
    return draft


def _add_details(draft: Draft, details: dict[str, object]) -> None:
    history = sentences(joined(*texts(details.get("history"))))
    told = [sentence for sentence in history if not is_secret(sentence)]
    draft.secret_story = "" if told == history else joined(*history)
    for name, frame in _SEEN_AT_ONCE.items():
        words = [text.partition("(")[0].strip().lower() for text in texts(details.get(name))]
        told += [frame.format(it) for it in words if it not in ("", "average") and not is_secret(it)]
    draft.story = joined(*told)
    others = {clean(name): texts(value) for name, value in details.items() if name != "history"}
    draft.note = joined(*(f"{name}: {text}" for name, lines in sorted(others.items()) for text in lines))
    draft.tell(
        N_("Not mapped: the light, and the rules for floors and walls, kept as a note."), len(draft.note)
    )


def _mark(value: int, bits: Bits) -> str:
    if not value & (bits.room | bits.corridor):
        return ROCK
    return UP if value & bits.stair_up else DOWN if value & bits.stair_down else FLOOR


def _add_doors(draft: Draft, file: File) -> None:
    """Doors as the bits give them. A room's list of doors then says more."""
    bits = file.cell_bit
    any_door = bits.door | bits.locked | bits.trapped | bits.secret | bits.portcullis
    for y, row in enumerate(file.cells):
        for x in [x for x, value in enumerate(row) if value & any_door and draft.rows[y][x] != ROCK]:
            at, value = square(x, y), row[x]
            secret = bool(value & bits.secret)
            if value & bits.portcullis:
                draft.doors[at] = Door(at, "portcullis", secret)
            else:
                draft.doors[at] = Door(at, "locked" if value & bits.locked else "shut", secret)
            if value & bits.trapped:
                draft.traps.append(Mention(at, ""))


def _add_ways(draft: Draft, file: File) -> int:
    """Returns how many of them lie in rock."""
    bleed = file.settings.bleed
    for way in file.stairs:
        if way.key.lower() in ("up", "down") and draft.is_bare(at := way.square(bleed)):
            draft.draw(at, UP if way.key.lower() == "up" else DOWN)
    draft.entrances = [
        square(found.start(), y) for y, row in enumerate(draft.rows) for found in re.finditer(UP, row)
    ]
    for way in file.egress:
        at, step = way.square(bleed), DIRECTIONS.get(way.dir.lower())
        while step and draft.is_floor(at + step):
            at += step
        if draft.is_bare(at):
            draft.draw(at, UP)
            draft.entrances.append(at)
    return sum(not draft.is_floor(way.square(bleed)) for way in file.stairs + file.egress)


def _add_rooms(draft: Draft, file: File) -> int:
    """Returns how many rooms and doors lie in rock."""
    bleed = file.settings.bleed
    chambers = {number: chamber for number, chamber in enumerate(file.rooms) if chamber}
    boxes = {number: box for number, chamber in chambers.items() if (box := chamber.box(bleed))}
    check_size(draft.source, 0, 0, sum(width * height for _x, _y, width, height in boxes.values()))
    caves = _areas_by_id(file) if len(boxes) < len(chambers) else {}
    draft.natural = len(boxes) < len(chambers) / 2
    strays = 0
    for number, chamber in chambers.items():
        key = number if chamber.id is None else chamber.id
        if areas := [boxes[number]] if number in boxes else caves.get(key):
            strays += add_room(draft, chamber, str(key), tuple(areas), bleed)
        else:
            strays += 1
    return strays


def _areas_by_id(file: File) -> dict[int, list[Area]]:
    """A cave's bounds are unreliable, so its shape comes from the number in each square."""
    mask = file.cell_bit.room_id
    lowest_bit = mask & -mask
    areas: dict[int, list[Area]] = defaultdict(list)
    for y, row in enumerate(file.cells):
        x = 0
        for number, run in groupby(row, mask.__and__):
            width = len(list(run))
            if number:
                areas[number // lowest_bit].append((x, y, width, 1))
            x += width
    return areas


def _add_features(draft: Draft, file: File) -> int:
    """Corridor traps and scenery. Returns how many lie in rock."""
    features = file.corridor_features
    strays = 0
    for feature in features.values() if isinstance(features, dict) else features:
        words = " ".join(texts(feature.detail) or texts(feature.summary))
        marked: list[Square] = [mark.square(0) for mark in feature.marks]  # these need no bleed
        places = list(filter(draft.is_floor, marked))
        strays += len(marked) - len(places)
        if is_trap(words):
            draft.traps += [Mention(at, words) for at in places]
        elif found := feature_in(joined(words)):
            draft.fittings += [Fitting(at, joined(words), found) for at in places[:1]]
        else:
            told = joined(*(sight for sight in sights(words) if not is_secret(sight)))
            draft.sights |= dict.fromkeys(places if told else (), told)
            draft.note = joined(draft.note, *filter(is_secret, sights(words)))
    return strays
