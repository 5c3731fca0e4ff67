"""What is learned of the factions, and the party's dealings with them."""

from typing import Literal

from crawler.model.events.base import Event
from crawler.model.ids import MonsterId
from crawler.model.standing import Regard, Standing
from crawler.model.world import World

Source = Literal["meeting", "tavern", "marks"]


class FactionLearned(Event, tag="faction-learned"):
    faction: str
    source: Source
    depths: tuple[int, ...]
    court: int
    rival: str

    def apply(self, world: World) -> None:
        world.known.factions[self.faction] = Standing(self.depths, self.court, self.rival)


class RegardChanged(Event, tag="regard-changed"):
    """Every band made up of `kinds`, on any depth, is at peace from now on, or is so no longer."""

    faction: str
    regard: Regard
    kinds: tuple[MonsterId, ...] = ()

    def apply(self, world: World) -> None:
        standing = world.known.factions[self.faction]
        standing.regard = self.regard
        peace, kinds = standing.at_peace, set(self.kinds)
        for depth in world.depths.values():
            for band in depth.bands.values():
                if kinds.issuperset(band.kinds):
                    band.aim, band.mood = ("peace", "indifferent") if peace else ("lair", "attack")


class FactionHelped(Event, tag="faction-helped"):
    faction: str
    depth: int

    def apply(self, world: World) -> None:
        world.known.factions[self.faction].helped.append(self.depth)


class HeartLost(Event, tag="heart-lost"):
    """The band that has just been met has no leader to fight for."""

    faction: str
