"""One room of a donjon JSON: its doors and what is in it."""

import re
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from crawler.dungeons.importers.draft import Draft, Fitting, Hoard, Mention
from crawler.dungeons.importers.fixtures import feature_in
from crawler.dungeons.importers.wording import is_secret, joined, sights, texts, unquoted
from crawler.model.depth_map import Door, Room
from crawler.model.squares import MAX_SIDE, Square, square

Area = tuple[int, int, int, int]
Index = Annotated[int, Meta(ge=-50, le=MAX_SIDE)]

_DIVIDER = "--"
_TRAP = re.compile(
    r"\btrap\b(?! ?door)|\bDC \d+|\b\d+d\d+\b|to find|to disable|\b(?:concealed|camouflaged|covered) pit\b",
    re.I,
)
_TREASURE = re.compile(r"treasure:", re.I)


class Cell(Struct):
    row: Index
    col: Index

    def square(self, bleed: int) -> Square:
        return square(self.col + bleed, self.row + bleed)


class Doorway(Cell):
    type: str = ""
    desc: object = ""
    trap: object = ""
    secret: object = ""


class Contents(Struct):
    summary: object = ""
    inhabited: object = ""
    detail: dict[str, object] | list[object] | str = ""


class Chamber(Struct):
    id: int | None = None
    north: Index | None = None
    south: Index | None = None
    west: Index | None = None
    east: Index | None = None
    composite: object = None
    blocks: object = None
    doors: dict[str, list[Doorway]] | list[Doorway] = []
    contents: Contents = field(default_factory=Contents)

    def box(self, bleed: int) -> Area | None:
        """Its rectangle, unless it is a cave."""
        if self.north is None or self.south is None or self.west is None or self.east is None:
            return None
        x, y, width, height = self.west, self.north, self.east - self.west + 1, self.south - self.north + 1
        area = x + bleed, y + bleed, width, height
        return None if self.composite or self.blocks or not 0 <= min(area) <= max(area) <= MAX_SIDE else area


def is_trap(words: str) -> bool:
    """Only the prose tells a corridor's trap from its scenery."""
    return bool(_TRAP.search(unquoted(words)) or _is_trap_name(words))


def _is_trap_name(words: str) -> bool:
    return all(word[0].isupper() or word == "of" for word in words.split()) and bool(words)


def add_room(draft: Draft, chamber: Chamber, key: str, areas: tuple[Area, ...], bleed: int) -> int:
    """Returns how many of its doors lie in rock."""
    contents = chamber.contents
    tables = contents.detail if isinstance(contents.detail, dict) else {"other": contents.detail}
    detail = {name: texts(value) for name, value in tables.items()}
    features, traps, monsters, treasure = (
        detail.pop(name, []) for name in ("room_features", "trap", "monster", "hidden_treasure")
    )
    seen = {sight: feature_in(sight) for sight in sights(" ".join(features))}
    told = tuple(sight for sight, found in seen.items() if not found and not is_secret(sight))
    kept = [sight for sight, found in seen.items() if not found and is_secret(sight)]
    room = Room(areas, key, text=told, note=joined(*kept, *texts(detail)))
    draft.rooms.append(room)
    draft.fittings += [Fitting(room, sight, found) for sight, found in seen.items() if found]
    draft.traps += [Mention(room, trap) for trap in traps if trap != _DIVIDER]
    _add_monsters(draft, room, monsters or texts(contents.inhabited))
    _add_treasure(draft, room, [line for line in treasure if line != _DIVIDER])
    doors = chamber.doors
    ways = [way for side in doors.values() for way in side] if isinstance(doors, dict) else doors
    on_floor = [way for way in ways if draft.is_floor(way.square(bleed))]
    for way in on_floor:
        _add_door(draft, way, way.square(bleed))
    return len(ways) - len(on_floor)


def _add_monsters(draft: Draft, room: Room, lines: list[str]) -> None:
    encounter = [line for line in lines if line != _DIVIDER and not _TREASURE.match(line)]
    if encounter:
        draft.monsters.append(Mention(room, joined(*encounter)))
    draft.hoards += [
        Hoard(room, line, _TREASURE.sub("", line).strip(), loose=True)
        for line in lines
        if _TREASURE.match(line)
    ]


def _add_treasure(draft: Draft, room: Room, lines: list[str]) -> None:
    if not lines:
        return
    container, *rest = lines
    trap = ""
    if _says(container, "trapped"):
        trap = rest.pop(0) if len(rest) > 1 else container
    hidden = _says(container, "hidden") or not _says(container, "chest")
    loot, locked = ", ".join(rest) or container, _says(container, "locked")
    draft.hoards.append(Hoard(room, joined(container, *rest), loot, locked, hidden, trap=trap))


def _add_door(draft: Draft, way: Doorway, at: Square) -> None:
    """Two rooms may list one door, and each may know something that the other does not."""
    description = " ".join(texts(way.desc))
    words = f"{way.type} {description}"
    if traps := texts(way.trap) or [""] * _says(words, "trapped"):
        draft.traps.append(Mention(at, joined(*traps)))
    if way.type.lower() == "arch" and at not in draft.doors:
        return
    door = draft.doors.get(at, Door(at))
    for state in ("stuck", "locked", "barred", "portcullis"):
        if _says(words, state):
            door = replace(door, state=state)
    if door.state == "barred":
        door = replace(door, bar_side=draft.side_of(at))
    note = max(door.note, joined(description, *texts(way.secret)), key=len)
    draft.doors[at] = replace(door, secret=door.secret or _says(words, "secret"), note=note)


def _says(text: str, word: str) -> bool:
    """A whole word, since “locked” is also the end of “Unlocked”."""
    return word in (text := text.lower()) and bool(re.search(rf"\b{word}\b", text))
