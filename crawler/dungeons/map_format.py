"""What a map file may say, key by key. The reader and the writer both go through these records."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from crawler import abilities
from crawler.dungeons.feature_format import EventEntry, FeatureEntry, TriggerEntry
from crawler.model.ability import Quality
from crawler.model.content import Amount, Content, Item, Level, Spell, TrapKind
from crawler.model.depth_map import Chest, Door, Group, Sex, Side, Trap
from crawler.model.setup import LAST_DEPTH

MAX_THINGS = 50_000  # entries of one sort on a depth
MAX_KINDS = 1_000  # of the map's own, in each table
MAX_ROOM_AREA = 4_000_000  # squares in all the rectangles of a depth
BARE_TRAP, BARE_GOLD = "pit", 50

# What each glyph stands for until an entry says more.
GLYPHS: dict[str, Door | Trap | Chest] = {
    "+": Door(0),
    "%": Door(0, "stuck"),
    "L": Door(0, "locked"),
    "=": Door(0, "portcullis"),
    "S": Door(0, secret=True),
    "^": Trap(0, BARE_TRAP),
    "$": Chest(0, BARE_GOLD),
}

Position = tuple[Side, Side]
Many = Meta(max_length=MAX_THINGS)


class RoomEntry(Struct):
    key: str = ""
    name: str = ""
    at: Position | None = None
    areas: tuple[tuple[Side, Side, Side, Side], ...] = ()
    text: tuple[str, ...] = ()
    note: str = ""


class DoorEntry(Struct):
    at: Position
    state: Literal["shut", "stuck", "locked", "barred", "portcullis", "gate"] | None = None
    secret: bool | None = None
    key: str = ""
    bar_side: Literal["north", "south", "west", "east"] | None = None
    sign: str = ""
    sign_side: Literal["north", "south", "west", "east"] | None = None
    trap: str = ""
    note: str = ""


class TrapEntry(Struct):
    at: Position
    kind: str = BARE_TRAP
    note: str = ""


class ChestEntry(Struct):
    at: Position
    gold: Amount | None = None
    items: Annotated[tuple[str, ...], Many] = ()
    locked: bool | None = None
    key: str = ""
    hidden: bool = False
    loose: bool = False
    trap: str = ""
    text: str = ""
    note: str = ""


class ClueEntry(Struct):
    at: Position
    text: str


class LairEntry(Struct):
    at: Position
    monsters: Annotated[tuple[str, ...], Meta(min_length=1, max_length=100)]
    note: str = ""


class PersonEntry(Struct):
    at: Position
    name: str
    role: Literal["captive", "rival", "hermit"] = "captive"
    calling: str = field(default="warrior", name="class")
    race: str = "human"
    sex: Sex = "female"
    level: Level = 1
    text: str = ""


class DepthEntry(Struct, kw_only=True):
    name: str | None = None
    text: str = ""
    note: str = ""
    theme: Literal["halls", "crypt", "caves", "flooded", "temple", "mines", "forge"] = "halls"
    wandering: Annotated[tuple[str, ...], Meta(max_length=MAX_KINDS)] | None = None
    entrance: Position | None = None
    grid: str | None = None
    room: Annotated[tuple[RoomEntry, ...], Many] = ()
    door: Annotated[tuple[DoorEntry, ...], Many] = ()
    trap: Annotated[tuple[TrapEntry, ...], Many] = ()
    chest: Annotated[tuple[ChestEntry, ...], Many] = ()
    clue: Annotated[tuple[ClueEntry, ...], Many] = ()
    lair: Annotated[tuple[LairEntry, ...], Many] = ()
    person: Annotated[tuple[PersonEntry, ...], Many] = ()
    feature: Annotated[tuple[FeatureEntry, ...], Meta(max_length=MAX_KINDS)] = ()
    trigger: Annotated[tuple[TriggerEntry, ...], Meta(max_length=MAX_KINDS)] = ()
    event: Annotated[tuple[EventEntry, ...], Meta(max_length=MAX_KINDS)] = ()


class OwnContent(Struct, frozen=True):
    monsters: dict[str, Any] = {}  # each is a `Monster`, or has `stats` for the keys that it lacks
    traps: dict[str, TrapKind] = {}
    items: dict[str, Item] = {}
    spells: dict[str, Spell] = {}


class MapFile(DepthEntry, kw_only=True):
    """A map of one depth may describe it at the top, where name, text and note are the whole map's."""

    goal: str = ""
    options: dict[str, Any] = {}
    content: OwnContent = field(default=OwnContent(), name="lore")
    depth: Annotated[tuple[DepthEntry, ...], Meta(max_length=LAST_DEPTH)] = ()


def usual_wanderers(content: Content, depth: int) -> tuple[Group, ...]:
    """The table of a depth that has none of its own."""
    natives = [name for name, it in content.monsters.items() if it.depths[0] <= depth <= it.depths[1]]
    return wanderers_among(content, natives)


def wanderers_among(content: Content, kinds: list[str]) -> tuple[Group, ...]:
    return tuple(
        Group(name, monster.number)
        for name in kinds
        if (monster := content.monsters[name]).speed and not abilities.has(monster, Quality.STAYS_IN_LAIR)
    )
