"""A dungeon as drawn, before anyone has set foot in it."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from crawler.model.dice import Dice
from crawler.model.ids import CallingId, ItemId, MonsterId, RaceId, TrapId
from crawler.model.lore import Amount, Level, Lore
from crawler.model.record import Fixed
from crawler.model.squares import MAX_SIDE, ROW, Square

ROCK, FLOOR, UP, DOWN, WATER, RUBBLE, MOSS, PILLAR = "#", ".", "<", ">", "~", ",", '"', "O"
WALKABLE = FLOOR + UP + DOWN + WATER + RUBBLE + MOSS

MOST_IN_A_BAND = 30

Side = Annotated[int, Meta(ge=0, le=MAX_SIDE)]
Row = Annotated[str, Meta(max_length=MAX_SIDE, pattern=r'^[#.<>~,"O]*$')]
Sex = Literal["female", "male"]


class Door(Fixed, frozen=True):
    at: Square
    state: Literal["shut", "stuck", "locked", "barred", "portcullis"] = "shut"
    secret: bool = False
    key: ItemId = ""  # the item that opens its lock
    bar_side: Square | None = None  # the square from which a bar lifts
    note: str = ""  # every `note` is for the referee alone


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


class Clue(Fixed, frozen=True):
    at: Square
    text: str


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


class Room(Fixed, frozen=True):
    areas: tuple[tuple[Side, Side, Side, Side], ...]  # x, y, width, height; only the floor in them counts
    key: str = ""  # its number on the referee's map
    name: str = ""
    text: tuple[str, ...] = ()  # sentences read out on entering
    note: str = ""


class Plan(Fixed, frozen=True, dict=True):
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

    @cached_property
    def ground(self) -> "Ground":
        return Ground(self)


class Dungeon(Fixed, frozen=True):
    """A supplied map. Without a goal, it is won by taking its last stairs down."""

    name: str
    depths: Annotated[tuple[Plan, ...], Meta(min_length=1)]
    text: str = ""
    goal: ItemId = ""  # the item to bring out
    lore: Lore = Lore()  # its own monsters, traps and items
    options: dict[str, bool | int | str] = {}
    note: str = ""


class Ground:
    """A plan indexed by square."""

    def __init__(self, plan: Plan) -> None:
        self.rows = plan.rows
        marks = {
            y * ROW + x: mark for y, row in enumerate(plan.rows) for x, mark in enumerate(row) if mark != ROCK
        }
        self.scenery = {at: mark for at, mark in marks.items() if mark != FLOOR}
        self.floor = marks.keys() - {at for at, mark in self.scenery.items() if mark == PILLAR}
        self.doors = {door.at: door for door in plan.doors}
        self.door_squares = frozenset(self.doors)
        self.clues = {clue.at: clue.text for clue in plan.clues}
        self.chest_squares = frozenset(chest.at for chest in plan.chests)
        stairs = [at for at, mark in self.scenery.items() if mark in (UP, DOWN)]
        dwellers = [*(person.at for person in plan.people), *(lair.at for lair in plan.lairs)]
        self.features = frozenset((*self.doors, *self.chest_squares, *self.clues, *stairs, *dwellers))
        # A room goes by its first square, so that rooms nobody has found shift no other room's id.
        self.rooms: dict[Square, Room] = {}
        self.room_squares: dict[Square, set[Square]] = {}
        self.room_of: dict[Square, Square] = {}
        for room in plan.rooms:
            inside: set[Square] = set()
            for x, y, width, height in room.areas:
                for start in range(y * ROW + x, (y + height) * ROW + x, ROW):
                    inside.update(range(start, start + width))
            if inside := (inside & self.floor) - self.door_squares:
                first = min(inside)
                self.rooms[first], self.room_squares[first] = room, inside
                self.room_of.update(dict.fromkeys(inside, first))
