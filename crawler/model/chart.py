"""The party's own map of one depth: what it has seen and tried, true or out of date."""

from functools import cached_property
from typing import Literal

from msgspec.structs import replace

from crawler.model.cache import Cache
from crawler.model.depth_map import FLOOR, ROCK
from crawler.model.features import Feature
from crawler.model.ids import MonsterId
from crawler.model.record import Fixed, Record
from crawler.model.squares import Square

Lock = Literal["untried", "free", "stuck", "locked", "barred"]
Mood = Literal["attack", "hostile", "unsure", "indifferent", "friendly"]


class KnownDoor(Record):
    open: bool = False
    lock: Lock = "untried"
    key: str = ""  # the key that its lock takes
    portcullis: bool = False
    secret: bool = False
    spiked: bool = False
    sealed: bool = False
    bar_side: Square | None = None
    heard: tuple[str, ...] | None = None  # monster kinds; empty after listening in vain
    warned: bool = False  # a plan has put those behind it on their guard
    sign: str = ""  # of a lair behind it
    sign_id: str = ""


class KnownChest(Record):
    loose: bool = False
    open: bool = False
    locked: bool = False
    key: str = ""
    visited: bool = False  # exploring no longer heads for it


class Sighting(Fixed, frozen=True):
    at: Square
    kinds: tuple[MonsterId, ...]  # one for each member
    peaceful: bool = False


class KnownRoom(Fixed, frozen=True):
    name: str = ""
    text: tuple[str, ...] = ()
    name_id: str = ""
    text_ids: tuple[str, ...] = ()


class Chart(Record, dict=True):
    name: str
    theme: str
    name_id: str = ""
    seen: set[Square] = set()
    floor: set[Square] = set()  # seen and walkable, doors included
    scenery: dict[Square, str] = {}
    stairways: dict[Square, str] = {}  # the part of the scenery that leads up or down
    room_of: dict[Square, Square] = {}
    room_floor: dict[Square, set[Square]] = {}  # the same, by room
    entered: dict[Square, KnownRoom] = {}
    familiar: set[Square] = set()  # known ground, where walking is faster
    fresh: set[Square] = set()  # familiar from the next turn
    doors: dict[Square, KnownDoor] = {}
    obstructing: set[Square] = (
        set()
    )  # doors that a route must think about: all but the open and the merely shut
    untouched: set[Square] = set()  # the obstructing doors of which nothing at all is known
    chests: dict[Square, KnownChest] = {}
    traps: dict[Square, str] = {}  # known and still armed
    spent_traps: dict[Square, str] = {}  # treasure traps, sprung or disarmed
    clues: dict[Square, str] = {}
    clue_ids: dict[Square, str] = {}
    solved: set[Square] = set()  # clues that led to a find
    people: dict[Square, str] = {}
    bands: dict[int, Sighting] = {}  # as last seen
    parleys: dict[int, tuple[Mood, int]] = {}  # band -> its mood when last met, and the talks it has had
    tried: dict[str, dict[Square, list[str]]] = {}  # rule -> place -> who has had their try
    left_by: Square | None = None  # the stairs last taken down
    corrections: int = 0  # how often squares on it were found to have changed; otherwise it only grows
    features: dict[Square, Feature] = {}  # as far as they are known; a spent one has no choices
    ward: int = 0  # turns that what follows the Lamp loses on this depth

    @cached_property
    def cache(self) -> Cache:
        """Revised whenever a square is put on the chart."""
        return Cache()

    def mark(self, at: Square) -> str:
        return self.scenery.get(at) or (FLOOR if at in self.floor else ROCK)

    def erase(self, squares: list[Square], walkable: bool) -> None:
        """Before they are charted anew. Ground that can still be walked on stays known."""
        self.corrections += 1
        self.floor.difference_update(squares)
        for at in squares:
            self.scenery.pop(at, None)
            if (room := self.room_of.pop(at, None)) is not None:
                self.room_floor[room].discard(at)
        if not walkable:
            self.familiar.difference_update(squares)
            self.fresh.difference_update(squares)

    def has_tried(self, rule: str, at: Square) -> list[str]:
        places = self.tried.get(rule)
        return places.get(at, []) if places else []

    def mark_door(self, at: Square, **learned: object) -> None:
        """The one way to put a door on the chart or to change it, so that its sets stay true."""
        door = self.doors[at] = replace(self.doors.get(at) or KnownDoor(), **learned)
        plain = not (door.heard or door.spiked or door.sealed)
        self.obstructing.discard(at)
        self.untouched.discard(at)
        if not door.open and not (plain and door.lock == "free"):
            self.obstructing.add(at)
            if plain and door.lock == "untried":
                self.untouched.add(at)

    def stairs(self, mark: str) -> list[Square]:
        return sorted(at for at, scenery in self.stairways.items() if scenery == mark)
