"""Descents, winches, tolls, and the flight with the Lamp."""

from crawler.model.events.base import Event
from crawler.model.ids import PersonId
from crawler.model.knowledge import Pursuit, Toll
from crawler.model.squares import Square
from crawler.model.world import Follower, World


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


class DepthVisited(Event, tag="depth-visited"):
    """For the first time in this descent."""

    again: bool = False

    def apply(self, world: World) -> None:
        world.here.descent = world.known.descent


class PileStolen(Event, tag="pile-stolen"):
    at: Square

    def apply(self, world: World) -> None:
        del world.here.piles[self.at]
        if self.at not in world.here.chests and world.known.chart.chests[self.at].loose:
            del world.known.chart.chests[self.at]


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
