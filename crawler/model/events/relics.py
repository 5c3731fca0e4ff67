"""Relics, and the goods that the market has for one visit."""

from typing import Annotated

from msgspec import Meta

from crawler.model.events.base import Event
from crawler.model.ids import CreatureId, ItemId
from crawler.model.squares import Square
from crawler.model.world import World


class RelicActed(Event, tag="relic-acted"):
    """What it changes is in the events that follow."""

    relic: ItemId
    who: CreatureId = ""
    line: Annotated[int, Meta(ge=0)] = 0  # of its news; the first spends a charge

    def apply(self, world: World) -> None:
        known = world.known
        if known.content.items[self.relic].charges:
            known.relic_acts.setdefault(self.relic, []).append(self.line)
        if known.encounter and self.relic not in known.encounter.relics:
            known.encounter.relics.append(self.relic)


class RelicsRenewed(Event, tag="relics-renewed"):
    def apply(self, world: World) -> None:
        world.known.relic_acts.clear()


class ClueSettled(Event, tag="clue-settled"):
    """The party knows that it leads to nothing more."""

    at: Square

    def apply(self, world: World) -> None:
        world.known.chart.solved.add(self.at)


class WaresOffered(Event, tag="wares-offered"):
    """All that the market now has besides its staples."""

    wares: dict[ItemId, Annotated[int, Meta(ge=1)]]
    new: bool = False  # or else it is what a purchase has left

    def apply(self, world: World) -> None:
        world.known.wares = dict(self.wares)
