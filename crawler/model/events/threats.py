"""What a foe shows that it is about to do, and what comes of it."""

from msgspec.structs import replace

from crawler.model.events.base import Event
from crawler.model.ids import CreatureId, PersonId
from crawler.model.threat import Answer, Threat
from crawler.model.world import World


class Threatened(Event, tag="threatened"):
    """For the end of the next round."""

    who: CreatureId
    threat: Threat

    def apply(self, world: World) -> None:
        encounter = world.known.encounter
        assert encounter
        encounter.threats[self.who] = self.threat
        encounter.called = encounter.called or self.threat.kind == "call"


class Answered(Event, tag="answered"):
    who: PersonId
    answer: Answer
    foe: CreatureId
    stopped: tuple[CreatureId, ...] = ()  # the foes whose threats come to nothing
    mags: int = 0

    def apply(self, world: World) -> None:
        assert world.known.encounter
        threats = world.known.encounter.threats
        world.known.people[self.who].mags -= self.mags
        for foe in self.stopped:
            threats[foe] = replace(threats[foe], stopped=True)


class ThreatEnded(Event, tag="threat-ended"):
    who: CreatureId
    carried_out: Threat | None = None  # what it does is in the events that follow

    def apply(self, world: World) -> None:
        assert world.known.encounter
        del world.known.encounter.threats[self.who]
