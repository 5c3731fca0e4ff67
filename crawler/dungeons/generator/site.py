"""A depth while it is being made."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import TypeVar

from crawler.content.factions import on_depth
from crawler.dungeons.generator.recipes import Span
from crawler.dungeons.generator.shapes import AROUND, Exit, Shape
from crawler.dungeons.generator.themes import Setting
from crawler.model.content import Content
from crawler.model.depth_map import Chest, Clue, Door, Group, Lair, Person, Trap
from crawler.model.dice import Stream
from crawler.model.features import Feature
from crawler.model.squares import Square

T = TypeVar("T")


@dataclass(eq=False)
class Place:
    """A room or a passage.

    A place without a role is open ground: all of it can be walked with no key, search or luck. So are the
    rooms "up" and "down". Every other role is an extra, which nothing is ever dug onward from.
    """

    shape: Shape
    offset: int  # from the shape's own squares to the depth's
    role: str = ""
    path: list[Square] = field(default_factory=list)  # a passage's squares, from its first link to its last
    links: list["Place"] = field(default_factory=list)
    traces: list[str] = field(default_factory=list)  # what its description may mention, the best first

    @cached_property
    def floor(self) -> set[Square]:
        return {at + self.offset for at in self.shape.floor}

    @cached_property
    def exits(self) -> list[Exit]:
        return [(wall + self.offset, step) for wall, step in self.shape.exits]

    @cached_property
    def middle(self) -> list[Square]:
        """Squares with floor all round, where nothing can be in the way."""
        return [at + self.offset for at in self.shape.middle]

    @property
    def is_open(self) -> bool:
        return self.role in ("", "up", "down")

    def mouth(self, link: "Place") -> Square:
        """The end of this passage that meets one of its links."""
        return self.path[0 if link is self.links[0] else -1]


@dataclass
class Site:
    content: Content
    dice: Stream
    setting: Setting
    solid: set[Square]  # rock that touches nothing dug

    rooms: list[Place] = field(default_factory=list)
    passages: list[Place] = field(default_factory=list)
    floor: set[Square] = field(default_factory=set)
    touching: Counter[Square] = field(default_factory=Counter)  # how many places each square touches
    route: list[Square] = field(default_factory=list)  # the open way from the stairs up to the stairs down
    in_sight: set[Square] = field(default_factory=set)  # near enough to be seen from either stairs
    marks: dict[Square, str] = field(default_factory=dict)  # scenery and stairs
    taken: set[Square] = field(default_factory=set)  # holds something, or must stay clear

    lair_rooms: list[Place] = field(default_factory=list)
    guarded: Place | None = None  # a lair's room on the route, if one was wanted
    way_round: list[Square] = field(default_factory=list)  # from stairs to stairs, clear of it
    spare_keys: list[str] = field(default_factory=list)
    lost_keys: list[str] = field(default_factory=list)  # have a lock, and are yet to be put somewhere

    doors: dict[Square, Door] = field(default_factory=dict)
    lairs: list[Lair] = field(default_factory=list)
    wandering: list[Group] = field(default_factory=list)
    chests: list[Chest] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)
    traps: list[Trap] = field(default_factory=list)
    clues: dict[Square, Clue] = field(default_factory=dict)
    features: list[Feature] = field(default_factory=list)

    @cached_property
    def factions(self) -> list[str]:
        """The one that holds the depth, and then any with an outpost."""
        return on_depth(self.content, self.dice.seed, self.setting.depth)

    @cached_property
    def native_items(self) -> list[tuple[str, str]]:
        """Those that are found at this depth, each with its kind."""
        return [(name, it.kind) for name, it in self.content.items.items() if self.is_native(it.depths)]

    def likely(self, per_cent: int) -> bool:
        return self.dice.chance(per_cent, 100)

    def some(self, choices: Sequence[T], span: Span) -> list[T]:
        return self.dice.shuffled(choices)[: self.dice.between(*span)]

    def rooms_for(self, *roles: str) -> list[Place]:
        return [room for room in self.rooms if room.role in roles]

    def open_places(self) -> list[Place]:
        return [place for place in (*self.rooms, *self.passages) if place.is_open]

    def open_ground(self) -> set[Square]:
        return set[Square]().union(*[place.floor for place in self.open_places()])

    def is_native(self, depths: Span) -> bool:
        return depths[0] <= self.setting.depth <= depths[1]

    def new_key(self) -> str:
        self.lost_keys.append(self.spare_keys.pop())
        return self.lost_keys[-1]

    def claim(self, squares: Sequence[Square]) -> Square | None:
        """Take one of these squares that is still free."""
        free = [at for at in squares if at not in self.taken]
        if not free:
            return None
        self.taken.add(at := self.dice.pick(free))
        return at

    def out_of_sight(self, room: Place) -> list[Square]:
        """The squares of a room, clear of its walls, that are too far to be seen from either stairs."""
        squares = room.middle or sorted(room.floor)
        return [at for at in squares if at not in self.in_sight and at not in self.taken]

    def nooks(self, room: Place) -> list[Square]:
        """Squares against one stretch of wall, so that there is a way round whatever stands there."""
        edge, floor = sorted(room.floor.difference(room.middle)), self.floor
        return [at for at in edge if _is_a_nook(*[at + step in floor for step in AROUND])]


@cache
def _is_a_nook(*ring: bool) -> bool:
    """By which of the squares round it are floor."""
    return sum(ring[turn] and not ring[turn - 1] for turn in range(len(ring))) == 1 and sum(ring) <= 5
