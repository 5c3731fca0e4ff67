"""Descents, winches, tolls, and the flight with the Lamp."""

from crawler.model.chart import KnownChest
from crawler.model.events.base import Event
from crawler.model.ids import ItemId, MonsterId, PersonId
from crawler.model.knowledge import Pursuit, Toll
from crawler.model.squares import Square
from crawler.model.world import Follower, LairChange, World


class DescentBegan(Event, tag="descent-began"):
    number: int
    of: int = 0  # with no limit, 0

    def apply(self, world: World) -> None:
        world.known.descent = self.number


class DescentEnded(Event, tag="descent-ended"):
    light: int  # turns of it that were left

    def apply(self, world: World) -> None:
        world.known.came_up = world.known.day


class WinchFreed(Event, tag="winch-freed"):
    at: Square

    def apply(self, world: World) -> None:
        world.known.winches[world.known.depth] = self.at


class LightConjured(Event, tag="light-conjured"):
    def apply(self, world: World) -> None:
        world.known.conjured = world.known.descent


class LightRanOut(Event, tag="light-ran-out"):
    """In a challenge, for the first time."""

    def apply(self, world: World) -> None:
        world.known.benighted = True


class DepthVisited(Event, tag="depth-visited"):
    """For the first time in this descent."""

    again: bool = False
    heroes: int = 0

    def apply(self, world: World) -> None:
        world.here.descent, world.here.heroes = world.known.descent, max(world.here.heroes, self.heroes)


class PileStolen(Event, tag="pile-stolen"):
    at: Square
    left: tuple[ItemId, ...] = ()

    def apply(self, world: World) -> None:
        here, chests = world.here, world.known.chart.chests
        del here.piles[self.at]
        if self.left:
            here.piles[self.at] = self.left
        elif chests[self.at].loose and (self.at not in here.chests or self.at in here.hidden):
            del chests[self.at]


class LairMoved(Event, tag="lair-moved"):
    """A band makes its home on another square, and goes by that from now on."""

    secret = True
    band: int
    to: Square

    def apply(self, world: World) -> None:
        band = world.here.bands[self.band]
        world.here.remove_band(self.band)
        band.id, band.at, band.aim, band.route = self.to, self.to, "lair", []
        world.here.bands[self.to] = band


class LairChanged(Event, tag="lair-changed"):
    """While the party was in town. It learns of it when it next sees the band."""

    secret = True
    band: int
    how: LairChange

    def apply(self, world: World) -> None:
        world.here.unnoticed[self.band] = self.how


class LairChangeSeen(Event, tag="lair-change-seen"):
    band: int
    how: LairChange
    kinds: tuple[MonsterId, ...]

    def apply(self, world: World) -> None:
        del world.here.unnoticed[self.band]


class LampFelt(Event, tag="lamp-felt"):
    """The party knows where the Lamp's chest is, though not the way to it."""

    at: Square
    felt_from: Square

    def apply(self, world: World) -> None:
        world.known.lamp = self.at
        world.known.chart.chests.setdefault(self.at, KnownChest())


class Ambushed(Event, tag="ambushed"):
    """The foes were heard, and are caught at home."""

    def apply(self, world: World) -> None:
        assert world.known.encounter
        world.known.encounter.ambushed = True


class StillOffGuard(Event, tag="still-off-guard"):
    """Ambushed foes lose the coming round too."""

    def apply(self, world: World) -> None:
        assert world.known.encounter
        world.known.encounter.surprised = ("foes",)


class TollAsked(Event, tag="toll-asked"):
    toll: Toll

    def apply(self, world: World) -> None:
        assert world.known.encounter
        world.known.encounter.toll = self.toll


class TollPaid(Event, tag="toll-paid"):
    toll: Toll


class FollowerMoved(Event, tag="follower-moved"):
    secret = True
    follower: Follower

    def apply(self, world: World) -> None:
        world.follower = self.follower


class FollowerSensed(Event, tag="follower-sensed"):
    pursuit: Pursuit
    before: int | None = None  # how many turns behind it was; none as the Lamp is taken

    def apply(self, world: World) -> None:
        world.known.pursuit = self.pursuit


class Seized(Event, tag="seized"):
    """The follower reaches for a hero."""

    who: PersonId
    escaped: bool = False
