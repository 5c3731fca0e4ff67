"""The truth: what the referee knows, with the party's knowledge inside it."""

from collections.abc import Collection, Container, Iterable
from functools import cached_property
from typing import Literal

from crawler.model.cache import Cache
from crawler.model.chart import Mood
from crawler.model.creatures import Foe
from crawler.model.depth_map import ChangedGround, Chest, DepthMap, Material, Person, Terrain
from crawler.model.knowledge import Knowledge
from crawler.model.party import Party
from crawler.model.record import Fixed, Record, clone
from crawler.model.setup import LAST_DEPTH, PRIZE, PRIZE_DEPTH, Setup
from crawler.model.squares import Square

Stance = Literal[
    "",
    "stalked", "lured", "baited", "smoked",  # by a plan of the party's
    "bloodied", "waiting", "reinforced",  # after a fight that was broken off
    "fetched", "coming",  # to the help of another band
]  # fmt: skip


class Band(Record):
    """Monsters that move as one. A lair's band goes by its square, wanderers by a negative number."""

    id: int
    at: Square
    kinds: tuple[str, ...] = ()  # one for each member
    foes: list[Foe] = []  # once their hit points are rolled; lent to the encounter while it lasts
    aim: Literal["lair", "hunt", "peace"] = "lair"
    route: list[Square] = []  # what is left of its way to the party
    since: int = 0  # the turn in which it appeared
    shut_out: int = 0  # turns
    alert: bool = False  # cannot be surprised
    heard: bool = False  # cannot surprise
    mood: Mood | None = None
    talks: int = 0
    overcome: bool = False  # its XP has been given
    stance: Stance = ""  # until it is next met
    stance_since: int = 0  # on the clock
    placed: bool = False  # The map has no lair there, so it always counts as roaming


LairChange = Literal["refilled", "guards", "moved", "healed"]


class DepthCache(Cache):
    """The index of a changed depth is kept up to date square by square, so it outlasts a revision."""

    terrain: ChangedGround | None = None


class Depth(Record, dict=True):
    """What has changed, or can, on one depth."""

    secret: set[Square]
    stuck: set[Square]
    locked: set[Square]  # doors and chests
    barred: set[Square]
    traps: dict[Square, str]  # armed
    chests: dict[Square, Chest]  # not yet emptied
    hidden: set[Square]  # chests
    people: dict[Square, Person]
    open: dict[Square, int] = {}  # door -> the turn in which it opened
    forced: set[Square] = set()  # open doors that may stick again
    battered: set[Square] = set()  # stuck doors that have held against a shoulder
    spiked: set[Square] = set()
    sealed: dict[Square, int] = {}  # door -> the last turn that the spell holds
    piles: dict[Square, tuple[str, ...]] = {}  # what the party has dropped
    descent: int = 0  # the last in which the party was here
    heroes: int = 0  # the most that have come in one descent
    bands: dict[int, Band] = {}
    joined: dict[int, Band] = {}  # those that fight in another band's encounter
    unnoticed: dict[int, LairChange] = {}  # band -> what it did while the party was in town
    roaming: set[int] = set()  # bands that have stirred from a lair, or have none
    changed: dict[Square, Material] = {}  # squares that have ever changed, as they are now
    concealed: set[Square] = set()  # features that are hidden, or have a hidden choice
    sprung: set[int] = set()  # triggers
    past_events: set[int] = set()  # of the wandering table
    event_due: int | None = None

    @cached_property
    def cache(self) -> DepthCache:
        return DepthCache()

    @classmethod
    def untouched(cls, depth_map: DepthMap) -> "Depth":
        def doors(*states: str) -> set[Square]:
            return {door.at for door in depth_map.doors if door.state in states}

        gates = {door.at for door in depth_map.doors if door.is_gate}
        return cls(
            secret={door.at for door in depth_map.doors if door.secret},
            stuck=doors("stuck", "portcullis") - gates,
            locked=doors("locked") | {chest.at for chest in depth_map.chests if chest.locked},
            barred=doors("barred") | gates,
            traps={trap.at: trap.kind for trap in depth_map.traps},
            chests={chest.at: chest for chest in depth_map.chests},
            hidden={chest.at for chest in depth_map.chests if chest.hidden},
            people={person.at: person for person in depth_map.people},
            concealed={feature.at for feature in depth_map.features if feature.conceals},
        )

    def bands_on(self, squares: Collection[Square]) -> list[Band]:
        return self.bands_within(squares, squares)

    def bands_within(self, area: Container[Square], lairs: Iterable[Square]) -> list[Band]:
        """A band that is not roaming stands on the square that it is named for, so no others are looked at.

        `lairs` is the part of the area that may hold one.
        """
        bands, roaming, found = self.bands, self.roaming, []
        for name in lairs:
            if name in bands and name not in roaming:
                found.append(name)
        for name in roaming:
            if bands[name].at in area:
                found.append(name)
        return [*map(bands.__getitem__, sorted(found))] if found else []

    def roaming_bands(self) -> list[Band]:
        return [self.bands[name] for name in sorted(self.roaming)] if self.roaming else []

    def remove_band(self, name: int) -> None:
        del self.bands[name]
        self.roaming.discard(name)


class Follower(Fixed, frozen=True):
    depth: int
    at: Square
    delay: int = 0  # movement, in squares, that it must use up before its next step
    away: bool = False  # off the map for that long: it has yet to rise, or has just struck


class World(Record):
    setup: Setup
    known: Knowledge
    dice_seed: str
    counters: dict[str, int] = {}  # stream -> dice rolled
    loaded: dict[str, list[int]] = {}  # rule, or "" for any -> faces that a person has given
    depth_maps: dict[int, DepthMap] = {}
    depths: dict[int, Depth] = {}
    wanderers: int = 0  # bands so far
    follower: Follower | None = None
    skip_check: bool = False  # the referee leaves out the next wandering check
    next_reaction: Mood | None = None  # the referee's, for the next monsters that are met

    @classmethod
    def at_start(cls, setup: Setup) -> "World":
        company, dungeon = clone(setup.company), setup.dungeon
        dog = company.dog if setup.options.dog else None
        for_the_lamp = setup.depth <= PRIZE_DEPTH and not setup.challenge
        known = Knowledge(
            content=setup.content,
            options=setup.options,
            title=dungeon.name if dungeon else "",
            goal=dungeon.goal if dungeon else PRIZE if for_the_lamp else "",
            first_depth=setup.depth,
            last_depth=len(dungeon.depths) if dungeon else setup.depth if setup.challenge else LAST_DEPTH,
            party=Party([hero.id for hero in company.heroes], dog, company.pack, company.gold),
            people={hero.id: hero for hero in company.heroes},
            descent=0 if setup.in_town else 1,
            challenge=setup.challenge,
        )
        return cls(setup, known, setup.seed)

    @property
    def here(self) -> Depth:
        return self.depths[self.known.depth]

    @property
    def depth_map(self) -> DepthMap:
        return self.depth_maps[self.known.depth]

    @property
    def follower_square(self) -> Square | None:
        """If it stands on the party's depth."""
        it = self.follower
        return it.at if it and it.depth == self.known.depth and not it.away else None

    @property
    def terrain(self) -> Terrain:
        return self.terrain_of(self.known.depth)

    def terrain_of(self, depth: int) -> Terrain:
        """As it is now. Ask again after a change: it may be another object."""
        return self._changed_ground(depth) if self.depths[depth].changed else self.depth_maps[depth].terrain

    def is_misdrawn(self, at: Square) -> bool:
        """Whether a square of the party's depth has changed since it was charted."""
        changed, chart = self.here.changed, self.known.chart
        return at in changed and at in chart.seen and chart.mark(at) != changed[at]

    def change_squares(self, depth: int, squares: Iterable[Square], into: Material) -> None:
        there, terrain = self.depths[depth], self._changed_ground(depth)
        for at in squares:
            there.changed[at] = into
            terrain.change(at, into)
        there.cache.revise()

    def _changed_ground(self, depth: int) -> ChangedGround:
        there = self.depths[depth]
        if there.cache.terrain is None:
            there.cache.terrain = ChangedGround(self.depth_maps[depth], there.changed.items())
        return there.cache.terrain
