"""Doors and locks."""

from typing import Literal

from crawler.model.chart import Lock
from crawler.model.events.base import Event
from crawler.model.ids import CreatureId, ItemId, MonsterId
from crawler.model.squares import Square
from crawler.model.world import World


class DoorOpened(Event, tag="door-opened"):
    """By the party."""

    at: Square
    how: Literal["pushed", "stride", "forced", "unbarred"] = "pushed"
    who: CreatureId = ""

    def apply(self, world: World) -> None:
        here = world.here
        here.open[self.at] = world.known.turn
        here.stuck.discard(self.at)
        here.barred.discard(self.at)
        here.battered.discard(self.at)
        if self.how == "forced":
            here.forced.add(self.at)
        here.sealed.pop(self.at, None)
        world.known.chart.mark_door(self.at, open=True, lock="free", sealed=False, heard=None)


class DoorHeld(Event, tag="door-held"):
    """The party learns why a door or a lid will not open."""

    at: Square
    lock: Lock
    who: CreatureId = ""  # failed to force it
    key: ItemId = ""
    bar_side: Square | None = None

    def apply(self, world: World) -> None:
        chart = world.known.chart
        if self.at in chart.doors:
            chart.mark_door(self.at, lock=self.lock, key=self.key, bar_side=self.bar_side)
            if self.who:
                world.here.battered.add(self.at)
        else:
            chart.chests[self.at].locked, chart.chests[self.at].key = True, self.key


class Unlocked(Event, tag="unlocked"):
    at: Square
    how: Literal["key", "pick", "spell"]
    who: CreatureId = ""
    key: ItemId = ""

    def apply(self, world: World) -> None:
        world.here.locked.discard(self.at)
        chart = world.known.chart
        if self.at in chart.doors:
            chart.mark_door(self.at, lock="free")
        else:
            chart.chests[self.at].locked = False


class PickFailed(Event, tag="pick-failed"):
    at: Square
    who: CreatureId
    locked: bool = True  # or there was no lock to pick


class DoorSwung(Event, tag="door-swung"):
    """By itself or by monsters; the party knows only once it sees."""

    secret = True
    at: Square
    open: bool = False
    sticks: bool = False
    keeps_lock: bool = False
    depth: int = 0  # if not the party's

    def apply(self, world: World) -> None:
        here = world.depths[self.depth or world.known.depth]
        if self.open:
            here.open[self.at] = world.known.turn
            if not self.keeps_lock:
                here.locked.discard(self.at)
        else:
            del here.open[self.at]
            here.forced.discard(self.at)
        if self.sticks:
            here.stuck.add(self.at)


class DoorSeen(Event, tag="door-seen"):
    at: Square
    open: bool = False
    passed: bool = False  # the party goes through, and what it had heard there is no longer news

    def apply(self, world: World) -> None:
        chart = world.known.chart
        chart.mark_door(self.at, open=self.open)
        if self.passed:
            chart.mark_door(self.at, heard=None)
        if self.open and chart.doors[self.at].lock in ("locked", "untried"):
            chart.mark_door(self.at, lock="free")


class Spiked(Event, tag="spiked"):
    at: Square
    open: bool = False

    def apply(self, world: World) -> None:
        world.here.spiked.add(self.at)
        world.known.chart.mark_door(self.at, spiked=True)


class DoorShut(Event, tag="door-shut"):
    """By the party. It only tells: the door's swinging, and the sight of it, are events of their own."""

    at: Square


class SpikePulled(Event, tag="spike-pulled"):
    at: Square

    def apply(self, world: World) -> None:
        world.here.spiked.remove(self.at)
        world.known.chart.mark_door(self.at, spiked=False)


class Sealed(Event, tag="sealed"):
    """Locked by magic until the end of a turn; with none, the spell has run out."""

    at: Square
    until: int | None = None
    depth: int = 0  # if not the party's

    def apply(self, world: World) -> None:
        depth = self.depth or world.known.depth
        if self.until is None:
            del world.depths[depth].sealed[self.at]
        else:
            world.depths[depth].sealed[self.at] = self.until
        world.known.charts[depth].mark_door(self.at, sealed=self.until is not None)


class Listened(Event, tag="listened"):
    at: Square
    who: tuple[CreatureId, ...]
    heard: tuple[MonsterId, ...] = ()  # monster kinds
    by: CreatureId = ""
    spoiled: bool = False

    def apply(self, world: World) -> None:
        chart = world.known.chart
        chart.mark_door(self.at, heard=self.heard or chart.doors[self.at].heard or ())


class DoorRattled(Event, tag="door-rattled"):
    """Something that cannot get through is heard trying."""

    at: Square
