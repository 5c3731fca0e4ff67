"""Features, triggers and wandering events, and those of their effects that no other event tells."""

from typing import Literal

from msgspec.structs import replace

from crawler.model.events.base import Event
from crawler.model.features import Price
from crawler.model.ids import PersonId, SpellId
from crawler.model.squares import Square
from crawler.model.world import World

LairFate = Literal["wake", "destroy", "weaken", "pacify", "feud", "empty"]


class FeatureSeen(Event, tag="feature-seen"):
    at: Square
    name: str
    text: str = ""
    name_id: str = ""
    text_id: str = ""
    dressing: bool = False

    def apply(self, world: World) -> None:
        feature = world.terrain.fixtures[self.at]
        found = feature.conceals and self.at not in world.here.concealed
        world.known.chart.features[self.at] = feature.as_known(found)


class FeatureListened(Event, tag="feature-listened"):
    at: Square
    heard: bool = False


class FeatureUsed(Event, tag="feature-used"):
    """The price is only told here: events of their own take it."""

    at: Square
    choice: str
    paid: Price | None = None
    choice_id: str = ""

    def apply(self, world: World) -> None:
        features = world.known.chart.features
        features[self.at] = replace(features[self.at], choices=(), secret="")
        world.here.concealed.discard(self.at)


class TriggerSprung(Event, tag="trigger-sprung"):
    secret = True
    trigger: int  # its place in the depth's list

    def apply(self, world: World) -> None:
        world.here.sprung.add(self.trigger)


class EventRolled(Event, tag="event-rolled"):
    """The wandering table gave a row that is only an event, in step 1. In step 3 it is no longer `due`."""

    secret = True
    row: int
    due: bool = True

    def apply(self, world: World) -> None:
        world.here.event_due = self.row if self.due else None
        world.here.past_events.add(self.row)


class Happened(Event, tag="happened"):
    text: str = ""
    failed: bool = False
    text_id: str = ""


class NoiseMade(Event, tag="noise-made"):
    pass


class DoorReleased(Event, tag="door-released"):
    """Whatever locked, barred or jammed it has given, by a feature's doing."""

    at: Square

    def apply(self, world: World) -> None:
        here = world.here
        for holding in (here.locked, here.barred, here.stuck):
            holding.discard(self.at)
        world.known.chart.mark_door(self.at, lock="free")


class LairStruck(Event, tag="lair-struck"):
    """Only the news: what becomes of the band is told by its own events."""

    how: LairFate


class VigourChanged(Event, tag="vigour-changed"):
    """The most hit points of each, for good."""

    who: tuple[PersonId, ...]
    hp: int

    def apply(self, world: World) -> None:
        for hero in map(world.known.people.__getitem__, self.who):
            hero.max_hp += self.hp
            hero.hp = min(hero.hp + max(self.hp, 0), hero.max_hp)


class Blessed(Event, tag="blessed"):
    """Or cursed. It only tells: the spell lasts by its own event."""

    spell: SpellId


class Warded(Event, tag="warded"):
    """What follows the Lamp loses so many turns on this depth, or gains them if that is negative."""

    turns: int

    def apply(self, world: World) -> None:
        world.known.chart.ward += self.turns
