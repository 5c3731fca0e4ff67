"""What the referee says and decides by hand, and what the party does that no rule covers."""

from typing import Annotated

from msgspec import Meta

from crawler.model.chart import Mood
from crawler.model.events.base import Event
from crawler.model.ids import CreatureId, ItemId, MonsterId
from crawler.model.squares import Square
from crawler.model.world import Band, World


class RefereeSaid(Event, tag="referee-said"):
    text: str


class Attempted(Event, tag="attempted"):
    """`success` is None if nothing was rolled."""

    text: str
    success: bool | None = None


class CheckSkipped(Event, tag="check-skipped"):
    """The next wandering check is to be left out. Once it has been, that is no longer `due`."""

    secret = True
    due: bool = True

    def apply(self, world: World) -> None:
        world.skip_check = self.due


class ReactionSet(Event, tag="reaction-set"):
    """How the next monsters that are met will react. With no mood, it has been used or withdrawn."""

    secret = True
    mood: Mood | None = None

    def apply(self, world: World) -> None:
        world.next_reaction = self.mood


class BandPlaced(Event, tag="band-placed"):
    secret = True
    at: Square
    kinds: tuple[MonsterId, ...]

    def apply(self, world: World) -> None:
        world.here.bands[self.at] = Band(self.at, self.at, self.kinds, since=world.known.turn, placed=True)
        world.here.roaming.add(self.at)


class SprungOpen(Event, tag="sprung-open"):
    """A door opens, whatever held it. Of a chest, only the lock does."""

    at: Square
    chest: bool = False

    def apply(self, world: World) -> None:
        here, chart, at = world.here, world.known.chart, self.at
        for holding in (here.locked, here.barred, here.stuck, here.battered, here.spiked):
            holding.discard(at)
        if self.chest:
            chart.chests[at].locked = False
        else:
            here.sealed.pop(at, None)
            here.open[at] = world.known.turn
            chart.mark_door(at, open=True, lock="free", sealed=False, spiked=False, heard=None)


class FoesRemoved(Event, tag="foes-removed"):
    """They are out of the encounter, and count as neither slain nor driven off."""

    who: tuple[CreatureId, ...]

    def apply(self, world: World) -> None:
        assert world.known.encounter
        for foe in world.known.encounter.foes:
            if foe.id in self.who:
                foe.conditions, foe.left_behind = {"gone": 0}, True


class HitPointsSet(Event, tag="hit-points-set"):
    who: CreatureId
    hp: Annotated[int, Meta(ge=0)]
    was: int

    def apply(self, world: World) -> None:
        creature = world.known.creature(self.who)
        creature.hp = self.hp
        creature.fresh_wounds = min(creature.fresh_wounds, creature.max_hp - self.hp)


class LightSet(Event, tag="light-set"):
    """`turns` is all the light that the party has now, and `flame` the part that is burning."""

    turns: int
    flame: Annotated[int, Meta(ge=0, le=1000)]
    item: ItemId = ""

    def apply(self, world: World) -> None:
        party = world.known.party
        party.light, party.light_left = self.item, self.flame
