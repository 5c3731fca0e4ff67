"""What is learned of the Lamp's keeper, and the state of a trick in a fight."""

from typing import Literal

from crawler.model.events.base import Event
from crawler.model.ids import CreatureId, MonsterId, PersonId
from crawler.model.knowledge import Fact, Note
from crawler.model.world import World

Source = Literal["room", "person", "tavern", "meeting"]


class KeeperLearned(Event, tag="keeper-learned"):
    fact: Fact
    note: Note
    source: Source
    who: PersonId = ""  # who told it
    keeper: MonsterId = ""  # with its name

    def apply(self, world: World) -> None:
        known = world.known
        known.keeper_notes[self.fact] = self.note
        known.keeper = self.keeper or known.keeper


class Foiled(Event, tag="foiled"):
    """A foe's trick is stopped up to the end of a round, or with none for the rest of the fight."""

    who: CreatureId
    until: int | None = None

    def apply(self, world: World) -> None:
        assert world.known.encounter
        world.known.encounter.foiled[self.who] = self.until


class Aimed(Event, tag="aimed"):
    """A foe shows whom it will strike at the end of the next round; with no target, it aims no longer."""

    who: CreatureId
    target: PersonId = ""

    def apply(self, world: World) -> None:
        assert world.known.encounter
        world.known.encounter.aims[self.who] = self.target
