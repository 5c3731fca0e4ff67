"""Walking, seeing and finding."""

from typing import Literal

from msgspec import field

from crawler.model.chart import Chart, KnownChest, KnownRoom
from crawler.model.depth_map import WAYS_OUT, Chest, DepthMap
from crawler.model.events.base import Event
from crawler.model.ids import CreatureId, ItemId, TrapId
from crawler.model.squares import Square, beside
from crawler.model.world import Depth, World

Stop = Literal[
    "rate", "wall", "junction", "door", "stuck", "threshold", "exit", "creature", "chest", "stairs", "clue",
    "person", "trap", "arrived", "blocked", "winch", "feature", "trigger",
]  # fmt: skip


def put_on_chart(world: World, squares: list[Square]) -> None:
    chart, terrain, secret = world.known.chart, world.terrain, world.here.secret
    floor, scenery, room_of = terrain.floor, terrain.scenery, terrain.room_of
    chart.seen.update(squares)
    chart.cache.revise()
    for at in squares:
        if at in secret:
            continue
        if at in scenery:
            chart.scenery[at] = scenery[at]
            if scenery[at] in WAYS_OUT:
                chart.stairways[at] = scenery[at]
        if at in floor:
            chart.floor.add(at)
            if at in room_of:
                room = chart.room_of[at] = room_of[at]
                chart.room_floor.setdefault(room, set()).add(at)
                if room in chart.entered:
                    chart.fresh.add(at)
            elif at in terrain.doors:
                portcullis = terrain.doors[at].state == "portcullis"
                chart.mark_door(at, portcullis=portcullis, lock="stuck" if portcullis else "untried")
                if terrain.doors[at].is_gate:
                    chart.mark_door(at, lock="barred", bar_side=at)


class DepthMade(Event, tag="depth-made"):
    secret = True
    depth: int
    depth_map: DepthMap | None = field(default=None, name="plan")  # a supplied map is in the run's header

    def apply(self, world: World) -> None:
        depth_map = self.depth_map
        if depth_map is None:
            assert world.setup.dungeon
            depth_map = world.setup.dungeon.depths[self.depth - 1]
        world.depth_maps[self.depth] = depth_map
        world.depths[self.depth] = Depth.untouched(depth_map)
        world.known.charts[self.depth] = Chart(depth_map.name, depth_map.theme, depth_map.name_id)


class Arrived(Event, tag="arrived"):
    """On a depth, or in town."""

    depth: int
    at: Square = 0
    text: str = ""  # read out on the first visit
    text_id: str = ""
    by_winch: bool = False

    def apply(self, world: World) -> None:
        known = world.known
        if known.depth:
            known.chart.familiar |= known.chart.fresh
            known.chart.fresh.clear()
            if self.depth > known.depth:
                known.chart.left_by = known.at
        known.depth, known.at = self.depth, self.at
        known.deepest = max(known.deepest, self.depth)
        if self.depth:
            known.chart.fresh.add(self.at)
        else:
            known.party.active = 0


class Walked(Event, tag="walked"):
    path: list[Square]
    seen: list[Square] = []  # for the first time

    def apply(self, world: World) -> None:
        known, path = world.known, self.path
        known.facing = path[-1] - (path[-2] if len(path) > 1 else known.at)
        known.at = path[-1]
        known.chart.fresh.update(path)
        if self.seen:
            put_on_chart(world, self.seen)


class Stopped(Event, tag="stopped"):
    why: Stop
    feet: int


class Seen(Event, tag="seen"):
    """Squares added to the chart without a step: through a door, by a spell, or from a tale."""

    squares: list[Square]

    def apply(self, world: World) -> None:
        put_on_chart(world, self.squares)


class RoomEntered(Event, tag="room-entered"):
    room: Square
    name: str = ""
    text: tuple[str, ...] = ()
    name_id: str = ""
    text_ids: tuple[str, ...] = ()

    def apply(self, world: World) -> None:
        chart = world.known.chart
        chart.entered[self.room] = KnownRoom(self.name, self.text, self.name_id, self.text_ids)
        chart.fresh |= chart.room_floor[self.room]


class ClueSeen(Event, tag="clue-seen"):
    at: Square
    text: str
    text_id: str = ""

    def apply(self, world: World) -> None:
        world.known.chart.clues[self.at] = self.text
        if self.text_id:
            world.known.chart.clue_ids[self.at] = self.text_id


class ChestSeen(Event, tag="chest-seen"):
    at: Square
    loose: bool = False

    def apply(self, world: World) -> None:
        world.known.chart.chests[self.at] = KnownChest(self.loose)


class ChestReached(Event, tag="chest-reached"):
    at: Square

    def apply(self, world: World) -> None:
        world.known.chart.chests[self.at].visited = True


class ChestOpened(Event, tag="chest-opened"):
    at: Square
    gold: int = 0
    items: tuple[ItemId, ...] = ()
    loose: bool = False
    dropped: bool = False  # the party's own pile
    text: str = ""

    def apply(self, world: World) -> None:
        known, here, at = world.known, world.here, self.at
        chests = known.chart.chests
        if self.dropped:
            del here.piles[at]
        else:
            del here.chests[at]
            here.traps.pop(at, None)
            known.chart.traps.pop(at, None)
        if not self.loose:
            chests[at] = KnownChest(open=True, visited=True)
        elif chests[at].loose and (at not in here.chests or at in here.hidden):
            del chests[at]
        known.party.gold += self.gold
        known.party.haul += self.gold
        for item in self.items:
            known.party.pack[item] = known.party.pack.get(item, 0) + 1


class PileLeft(Event, tag="pile-left"):
    """What the party drops lies where it can be picked up again. It is kept apart from any cache under it."""

    pile: Chest

    def apply(self, world: World) -> None:
        at, piles = self.pile.at, world.here.piles
        piles[at] = piles.get(at, ()) + self.pile.items
        world.known.chart.chests.setdefault(at, KnownChest(loose=True, visited=True))


class Tried(Event, tag="tried"):
    """Characters have used up their one try at a place."""

    rule: str
    at: Square
    who: tuple[str, ...]

    def apply(self, world: World) -> None:
        world.known.chart.tried.setdefault(self.rule, {}).setdefault(self.at, []).extend(self.who)


class Searched(Event, tag="searched"):
    squares: int
    objects: int = 0
    found: bool = False


class Found(Event, tag="found"):
    what: Literal["door", "trap", "cache", "feature"]
    at: Square
    who: CreatureId = ""  # nobody, if it was told or shown by magic
    kind: TrapId = ""  # of trap

    def apply(self, world: World) -> None:
        chart, here = world.known.chart, world.here
        chart.solved.update(at for at in (self.at, *beside(self.at)) if at in chart.clues)
        if self.what == "door":
            here.secret.remove(self.at)
            put_on_chart(world, [self.at])
            chart.mark_door(self.at, secret=True)
        elif self.what == "trap":
            chart.traps[self.at] = self.kind
        elif self.what == "feature":
            here.concealed.remove(self.at)
            if self.at in chart.features:
                chart.features[self.at] = world.terrain.fixtures[self.at].as_known(found=True)
        else:
            here.hidden.remove(self.at)
            chart.chests[self.at] = KnownChest(here.chests[self.at].loose)


class TrapSprung(Event, tag="trap-sprung"):
    at: Square
    kind: TrapId
    who: CreatureId
    spent: bool = False  # a treasure trap works once

    def apply(self, world: World) -> None:
        chart = world.known.chart
        if self.spent:
            _spend_trap(world, self.at)
        else:
            chart.traps[self.at] = self.kind
            chart.solved.update(at for at in (self.at, *beside(self.at)) if at in chart.clues)


class TrapDisarmed(Event, tag="trap-disarmed"):
    at: Square
    who: CreatureId
    success: bool

    def apply(self, world: World) -> None:
        if self.success:
            _spend_trap(world, self.at)


def _spend_trap(world: World, at: Square) -> None:
    world.known.chart.traps.pop(at, None)
    world.known.chart.spent_traps[at] = world.here.traps.pop(at)
