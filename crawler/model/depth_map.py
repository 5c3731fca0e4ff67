"""A dungeon as drawn, before anyone has set foot in it."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property
from typing import Annotated, Final, Literal

from msgspec import Meta, field

from crawler.model.content import Amount, Content, Level
from crawler.model.dice import Dice
from crawler.model.features import Choice, Feature, Trigger
from crawler.model.ids import CallingId, ItemId, MonsterId, RaceId, TrapId
from crawler.model.record import Fixed
from crawler.model.squares import MAX_SIDE, ROW, Square, xy

ROCK: Final = "#"
FLOOR: Final = "."
WATER: Final = "~"
RUBBLE: Final = ","
UP, DOWN, MOSS, PILLAR = "<", ">", '"', "O"
WINCH = "W"
WAYS_OUT = (UP, DOWN, WINCH)  # of a depth
WALKABLE = FLOOR + UP + DOWN + WINCH + WATER + RUBBLE + MOSS

MOST_IN_A_BAND = 30

Side = Annotated[int, Meta(ge=0, le=MAX_SIDE)]
Row = Annotated[str, Meta(max_length=MAX_SIDE, pattern=r'^[#.<>~,"OW]*$')]
Material = Literal["#", ".", "~", ",", '"', "O"]  # what a square can turn into: any mark but stairs
Sex = Literal["female", "male"]


class Door(Fixed, frozen=True):
    at: Square
    state: Literal["shut", "stuck", "locked", "barred", "portcullis"] = "shut"
    secret: bool = False
    key: ItemId = ""  # the item that opens its lock
    bar_side: Square | None = None  # the square from which a bar lifts
    note: str = ""  # every `note` is for the referee alone
    sign: str = ""  # of a lair behind it, true or stale
    sign_id: str = ""
    sign_side: Square | None = None  # the square from which it shows; with none, both

    @property
    def is_common(self) -> bool:
        """Whether anyone can pass it, without a find, a key or the side of the bar."""
        return not self.secret and self.state not in ("barred", "locked") and not self.is_gate

    @property
    def is_gate(self) -> bool:
        """A portcullis whose bar lifts from neither side, so that only a feature opens it."""
        return self.bar_side == self.at


class Trap(Fixed, frozen=True):
    """On a door's or a chest's square it is a treasure trap; anywhere else, a room trap."""

    at: Square
    kind: TrapId
    note: str = ""


class Chest(Fixed, frozen=True):
    at: Square
    gold: Amount = 0
    items: tuple[ItemId, ...] = ()
    locked: bool = False
    key: ItemId = ""
    hidden: bool = False  # found by searching its square, as a secret door is
    loose: bool = False  # no lid: picked up by walking over it
    note: str = ""
    text: str = ""  # read out when it is taken


class Clue(Fixed, frozen=True):
    at: Square
    text: str
    text_id: str = ""  # only the game's own words have ids: see content/texts.py


class Group(Fixed, frozen=True):
    monster: MonsterId
    number: Dice = "1"


class Lair(Fixed, frozen=True):
    at: Square
    groups: tuple[Group, ...]
    note: str = ""


class Person(Fixed, frozen=True):
    at: Square
    name: str
    role: Literal["captive", "rival", "hermit"] = "captive"
    calling: CallingId = "warrior"
    race: RaceId = "human"
    sex: Sex = "female"
    level: Level = 1
    text: str = ""  # what they say when first spoken to
    text_id: str = ""


class Room(Fixed, frozen=True):
    areas: tuple[tuple[Side, Side, Side, Side], ...]  # x, y, width, height; only the floor in them counts
    key: str = ""  # its number on the referee's map
    name: str = ""
    text: tuple[str, ...] = ()  # sentences read out on entering
    note: str = ""
    name_id: str = ""
    text_ids: tuple[str, ...] = ()

    def covered(self) -> set[Square]:
        """Its areas' squares, floor or not."""
        squares: set[Square] = set()
        for x, y, width, height in self.areas:
            for start in range(y * ROW + x, (y + height) * ROW + x, ROW):
                squares.update(range(start, start + width))
        return squares


class DepthMap(Fixed, frozen=True, dict=True):
    """One depth. Doors, traps and chests stand on floor squares of `rows`."""

    name: str
    rows: Annotated[tuple[Row, ...], Meta(min_length=1, max_length=MAX_SIDE)]
    entrance: Square
    theme: Literal["halls", "crypt", "caves", "flooded", "temple", "mines", "forge"] = "halls"
    text: str = ""
    rooms: tuple[Room, ...] = ()
    doors: tuple[Door, ...] = ()
    traps: tuple[Trap, ...] = ()
    chests: tuple[Chest, ...] = ()
    clues: tuple[Clue, ...] = ()
    lairs: tuple[Lair, ...] = ()
    people: tuple[Person, ...] = ()
    wandering: tuple[Group, ...] = ()  # one row is rolled; none means that nothing wanders
    note: str = ""
    name_id: str = ""
    text_id: str = ""
    features: tuple[Feature, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    events: tuple[Choice, ...] = ()  # further rows of the wandering table, each of which happens once

    @cached_property
    def terrain(self) -> "Terrain":
        """As drawn. In play, ask the world: squares may have changed."""
        return Terrain(self)

    @cached_property
    def rooms_over(self) -> dict[Square, tuple[tuple[Square, Room], ...]]:
        """The rooms, with their ids, that a square is part of whenever it is floor."""
        terrain = self.terrain
        over: dict[Square, tuple[tuple[Square, Room], ...]] = {}
        for room in self.rooms:
            if covered := room.covered() - terrain.door_squares:
                alone = ((min(covered & terrain.floor or covered), room),)
                over.update({at: over.get(at, ()) + alone for at in covered})
        return over


class Dungeon(Fixed, frozen=True):
    """A supplied map. Without a goal, it is won by taking its last stairs down."""

    name: str
    depths: Annotated[tuple[DepthMap, ...], Meta(min_length=1)]
    text: str = ""
    goal: ItemId = ""  # the item to bring out
    content: Content = field(default=Content(), name="lore")  # its own monsters, traps and items
    options: dict[str, bool | int | str] = {}
    note: str = ""


class Terrain:
    """A plan indexed by square."""

    def __init__(self, depth_map: DepthMap) -> None:
        self.rows, self.width = list(depth_map.rows), max(map(len, depth_map.rows))
        marks = {
            y * ROW + x: mark
            for y, row in enumerate(depth_map.rows)
            for x, mark in enumerate(row)
            if mark != ROCK
        }
        self.scenery = {at: mark for at, mark in marks.items() if mark != FLOOR}
        self.floor = marks.keys() - {at for at, mark in self.scenery.items() if mark == PILLAR}
        self.doors = {door.at: door for door in depth_map.doors}
        self.door_squares = frozenset(self.doors)
        self.clues = {clue.at: clue for clue in depth_map.clues}
        self.chest_squares = frozenset(chest.at for chest in depth_map.chests)
        stairs = [at for at, mark in self.scenery.items() if mark in WAYS_OUT]
        dwellers = [*(person.at for person in depth_map.people), *(lair.at for lair in depth_map.lairs)]
        self.fixtures = {feature.at: feature for feature in depth_map.features}
        self.features = frozenset(
            (*self.doors, *self.chest_squares, *self.clues, *self.fixtures, *stairs, *dwellers)
        )
        self.triggers: dict[Square, list[int]] = {}
        for index, trigger in enumerate(depth_map.triggers):
            for at in trigger.squares:
                self.triggers.setdefault(at, []).append(index)
        # A room goes by its first square, so that rooms nobody has found shift no other room's id.
        self.rooms: dict[Square, Room] = {}
        self.room_squares: dict[Square, set[Square]] = {}
        self.room_of: dict[Square, Square] = {}
        for room in depth_map.rooms:
            if inside := (room.covered() & self.floor) - self.door_squares:
                first = min(inside)
                self.rooms[first], self.room_squares[first] = room, inside
                self.room_of.update(dict.fromkeys(inside, first))

    def covers(self, at: Square) -> bool:
        x, y = xy(at)
        return 0 <= x < self.width and 0 <= y < len(self.rows)

    def mark(self, at: Square) -> str:
        return self.scenery.get(at) or (FLOOR if at in self.floor else ROCK)


class ChangedGround(Terrain):
    """One run's own copy of a plan's index, which other runs may share."""

    def __init__(self, depth_map: DepthMap, changes: Iterable[tuple[Square, Material]]) -> None:
        vars(self).update({name: copy(part) for name, part in vars(depth_map.terrain).items()})
        self.room_squares = {first: set(inside) for first, inside in self.room_squares.items()}
        self._rooms_over = depth_map.rooms_over
        for at, into in changes:
            self.change(at, into)

    def change(self, at: Square, into: Material) -> None:
        x, y = xy(at)
        row = self.rows[y].ljust(x, ROCK)
        self.rows[y] = row[:x] + into + row[x + 1 :]
        self.scenery.pop(at, None)
        if into not in (ROCK, FLOOR):
            self.scenery[at] = into
        if into in WALKABLE:
            self._open(at)
        elif at in self.floor:
            self._fill(at)

    def _open(self, at: Square) -> None:
        self.floor.add(at)
        for first, room in self._rooms_over.get(at, ()):
            self.rooms[first], self.room_of[at] = room, first
            self.room_squares.setdefault(first, set()).add(at)

    def _fill(self, at: Square) -> None:
        """A room keeps its id even if its first square is filled, and is gone once all are."""
        self.floor.remove(at)
        self.room_of.pop(at, None)
        for first in {first for first, _ in self._rooms_over.get(at, ())} & self.rooms.keys():
            self.room_squares[first].discard(at)
            if not self.room_squares[first]:
                del self.rooms[first], self.room_squares[first]
