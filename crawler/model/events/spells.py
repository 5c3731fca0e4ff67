"""The spells that a caster may pick from, and those that lie on someone in a fight."""

from crawler.model.events.base import Event
from crawler.model.ids import CreatureId, PersonId, SpellId
from crawler.model.world import World


class SpellsOffered(Event, tag="spells-offered"):
    who: PersonId
    spells: tuple[SpellId, ...] = ()

    def apply(self, world: World) -> None:
        world.known.people[self.who].offered = self.spells


class Bespelled(Event, tag="bespelled"):
    """A spell lies on someone up to a round of the encounter; at 0, no longer."""

    who: CreatureId
    spell: SpellId
    until: int = 0

    def apply(self, world: World) -> None:
        assert world.known.encounter
        marks = world.known.encounter.marks
        if self.until:
            marks.setdefault(self.who, {})[self.spell] = self.until
        else:
            del marks[self.who][self.spell]
            if not marks[self.who]:
                del marks[self.who]


class SpellWorked(Event, tag="spell-worked"):
    """News of what a spell does. What it changes is in the events that follow."""

    spell: SpellId
    who: CreatureId = ""
