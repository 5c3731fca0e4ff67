"""One depth of a map file: its grid, and the entries that say more about its squares."""

import re
from collections.abc import Iterator, Sequence
from typing import Protocol, TypeVar

from msgspec.structs import asdict, replace

from crawler.content.reading.positions import KeyPath
from crawler.content.reading.shaping import tidy_dice
from crawler.content.reading.spelling import excerpt
from crawler.dungeons import map_format
from crawler.dungeons.feature_format import FeatureEntry
from crawler.dungeons.feature_reader import FeatureReader
from crawler.dungeons.grid import Grid
from crawler.dungeons.map_format import GLYPHS, ChestEntry, DepthEntry, DoorEntry, LairEntry, Position
from crawler.dungeons.room_reader import read_rooms
from crawler.model.content import Content
from crawler.model.depth_map import (
    MOST_IN_A_BAND,
    WAYS_OUT,
    Chest,
    Clue,
    DepthMap,
    Door,
    Group,
    Lair,
    Person,
    Trap,
)
from crawler.model.dice import highest, parse_dice
from crawler.model.errors import N_
from crawler.model.features import Feature
from crawler.model.squares import DIRECTIONS, Square, square, xy

_GROUP = re.compile(r"(\d*[dk]\d+(?: ?[+−–-] ?\d+)?|\d+)(?: ?[x×])? (.+)", re.IGNORECASE)  # "1d4+1 goblin"
_NOWHERE = square(0, 0)  # stands in for a square that is wrong


class _Placed(Protocol):
    at: Position


Entry = TypeVar("Entry", bound=_Placed)
Thing = TypeVar("Thing")


class DepthReader:
    def __init__(self, grid: Grid, content: Content) -> None:
        self.grid, self.content, self.document = grid, content, grid.document
        self.glyphs = grid.find("".join(GLYPHS))
        self.doors, self.chests, self.traps = self._drawn(Door), self._drawn(Chest), self._drawn(Trap)
        self._bands: dict[tuple[str, ...], tuple[Group, ...]] = {}  # those read without a fault, as written

    def read(self, depth: DepthEntry, name: str, number: int) -> DepthMap:
        entrance = self.grid.entrance(depth.entrance)
        for trail, at, trap in self._each("trap", depth.trap):
            if self.glyphs.get(at) == "^":
                self.traps.pop(at, None)
            self._set_trap((*trail, "kind"), at, trap.kind, trap.note)
        for trail, at, door in self._each("door", depth.door):
            self.doors[at] = self._door(trail, at, door)
        for trail, at, chest in self._each("chest", depth.chest):
            self.chests[at] = self._chest(trail, at, chest)
        clues = {at: Clue(at, clue.text) for _, at, clue in self._each("clue", depth.clue)}
        lairs = {at: self._lair(trail, at, lair) for trail, at, lair in self._each("lair", depth.lair)}
        people = {
            at: self._person(trail, at, person) for trail, at, person in self._each("person", depth.person)
        }
        top = self.grid.depth
        placed = _NOWHERE not in lairs or self.document.is_sound(top, "lair")
        reader = FeatureReader(self.grid, self.content, set(lairs) if placed else None)
        features = {
            at: self._feature(reader, trail, at, entry)
            for trail, at, entry in self._each("feature", depth.feature)
        }
        if depth.wandering is None:
            wandering = map_format.usual_wanderers(self.content, number)
        else:
            wandering = self._groups((*self.grid.depth, "wandering"), depth.wandering)
        return DepthMap(
            name=name,
            rows=self.grid.rows,
            entrance=entrance,
            theme=depth.theme,
            text=depth.text,
            rooms=read_rooms(self.grid, self.doors.keys(), depth.room),
            doors=_in_order(self.doors),
            traps=_in_order(self.traps),
            chests=_in_order(self.chests),
            clues=_in_order(clues),
            lairs=_in_order(lairs),
            people=_in_order(people),
            wandering=wandering,
            note=depth.note,
            features=_in_order(features),
            triggers=tuple(reader.trigger((*top, "trigger", n), it) for n, it in enumerate(depth.trigger)),
            events=tuple(reader.event((*top, "event", n), it) for n, it in enumerate(depth.event)),
        )

    def _drawn(self, kind: type[Thing]) -> dict[Square, Thing]:
        drawn = {glyph: thing for glyph, thing in GLYPHS.items() if isinstance(thing, kind)}
        return {at: replace(drawn[glyph], at=at) for at, glyph in self.glyphs.items() if glyph in drawn}

    def _each(self, key: str, entries: Sequence[Entry]) -> Iterator[tuple[KeyPath, Square, Entry]]:
        seen = set()
        for index, entry in enumerate(entries):
            trail = (*self.grid.depth, key, index)
            at = self.grid.floor_at((*trail, "at"), entry.at)
            if not self.document.is_sound(trail, "at"):
                at = _NOWHERE
            elif at in seen:
                message = N_("There is already a “{key}” entry for {x}, {y}.")
                self.document.complain((*trail, "at"), message, key=key, x=entry.at[0], y=entry.at[1])
            seen.add(at)
            yield trail, at, entry

    def _agree(self, trail: KeyPath, at: Square, agrees: bool) -> None:
        if not agrees and self.document.is_sound(trail[:-1], "at", "state", "sign", "key"):
            message = N_("This contradicts what the grid or another key says of {x}, {y}.")
            x, y = xy(at)
            self.document.complain(trail, message, x=x, y=y)

    def _set_trap(self, trail: KeyPath, at: Square, kind: str, note: str = "") -> None:
        self._agree(trail, at, at not in self.traps)
        self.traps[at] = Trap(at, self.document.kind(trail, kind, self.content.traps), note)

    def _fittings(self, trail: KeyPath, at: Square, entry: DoorEntry | ChestEntry) -> str:
        """What doors and chests share: sets its trap, and returns its key."""
        self._agree((*trail, "at"), at, self.glyphs.get(at) != "^")
        if entry.trap:
            self._set_trap((*trail, "trap"), at, entry.trap)
        return entry.key and self.document.kind((*trail, "key"), entry.key, self.content.items)

    def _door(self, trail: KeyPath, at: Square, entry: DoorEntry) -> Door:
        drawn = self.doors.get(at, Door(at))
        implied = "locked" if entry.key else "barred" if entry.bar_side else drawn.state
        written = "portcullis" if entry.state == "gate" else entry.state
        state = written or (implied if drawn.state == "shut" else drawn.state)
        self._agree((*trail, "at"), at, at not in self.chests)
        self._agree((*trail, "state"), at, drawn.state in ("shut", state))
        self._agree((*trail, "secret"), at, entry.secret is not False or not drawn.secret)
        self._agree((*trail, "key"), at, not entry.key or state == "locked")
        self._agree((*trail, "bar_side"), at, not entry.bar_side or state == "barred")
        side = at if entry.state == "gate" else None
        placed = self.document.is_sound(trail, "at")
        if entry.bar_side and placed:
            side = self.grid.floor_at((*trail, "bar_side"), xy(at + DIRECTIONS[entry.bar_side]))
        self._agree((*trail, "sign_side"), at, not entry.sign_side or bool(entry.sign))
        sign_side = None
        if entry.sign_side and placed:
            sign_side = self.grid.floor_at((*trail, "sign_side"), xy(at + DIRECTIONS[entry.sign_side]))
        key = self._fittings(trail, at, entry)
        secret = entry.secret or drawn.secret
        return Door(at, state, secret, key, side, entry.note, sign=entry.sign, sign_side=sign_side)

    def _chest(self, trail: KeyPath, at: Square, entry: ChestEntry) -> Chest:
        locked = bool(entry.locked or entry.key)
        self._agree((*trail, "at"), at, at not in self.doors)
        self._agree((*trail, "locked"), at, entry.locked is not False or not locked)
        self._agree((*trail, "loose"), at, not (entry.loose and locked))
        items = tuple(
            self.document.kind((*trail, "items", index), item, self.content.items)
            for index, item in enumerate(entry.items)
        )
        gold = entry.gold if entry.gold is not None else 0 if items else map_format.BARE_GOLD
        return Chest(
            at,
            gold,
            items,
            locked,
            self._fittings(trail, at, entry),
            entry.hidden,
            entry.loose,
            entry.note,
            entry.text,
        )

    def _feature(self, reader: FeatureReader, trail: KeyPath, at: Square, entry: FeatureEntry) -> Feature:
        x, y = xy(at)
        free = at not in self.doors and at not in self.chests and self.grid.rows[y][x] not in WAYS_OUT
        self._agree((*trail, "at"), at, free)
        return reader.feature(trail, at, entry)

    def _person(self, trail: KeyPath, at: Square, entry: map_format.PersonEntry) -> Person:
        if not entry.name.strip():
            self.document.complain((*trail, "name"), N_("“{key}” cannot be empty."), key="name")
        calling = self.document.kind((*trail, "class"), entry.calling, self.content.callings)
        race = self.document.kind((*trail, "race"), entry.race, self.content.races)
        return replace(Person(**asdict(entry)), at=at, calling=calling, race=race)

    def _lair(self, trail: KeyPath, at: Square, entry: LairEntry) -> Lair:
        x, y = xy(at)
        self._agree((*trail, "at"), at, at not in self.doors and self.grid.rows[y][x] not in WAYS_OUT)
        if not (groups := self._bands.get(entry.monsters, ())):
            groups = self._groups((*trail, "monsters"), entry.monsters)
            if self.document.is_sound(trail, "monsters"):
                self._count((*trail, "monsters"), groups)
            if not self.document.faults:
                self._bands[entry.monsters] = groups
        return Lair(at, groups, entry.note)

    def _count(self, trail: KeyPath, groups: Sequence[Group]) -> None:
        if not 1 <= sum(highest(group.number) for group in groups) <= MOST_IN_A_BAND:
            self.document.complain(trail, N_("A band has from 1 to {limit} monsters."), limit=MOST_IN_A_BAND)

    def _groups(self, trail: KeyPath, written: Sequence[str]) -> tuple[Group, ...]:
        return tuple(self._group((*trail, index), text) for index, text in enumerate(written))

    def _group(self, trail: KeyPath, text: str) -> Group:
        counted = _GROUP.fullmatch(" ".join(text.split()))
        number, monster = (tidy_dice(counted[1]), counted[2]) if counted else ("1", text)
        try:
            parse_dice(number)
        except ValueError:
            message = N_("“{value}” is not a number or dice such as 2d6+1.")
            self.document.complain(trail, message, value=excerpt(number))
            number = "1"
        group = Group(self.document.kind(trail, monster, self.content.monsters), number)
        self._count(trail, [group])
        return group


def _in_order(things: dict[Square, Thing]) -> tuple[Thing, ...]:
    return tuple(things[at] for at in sorted(things))
