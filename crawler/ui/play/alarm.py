"""What a player would want to answer: it stops a journey, fighting on, and a key that is held down."""

from crawler.model.events.exploring import Arrived, TrapSprung
from crawler.model.events.fights import (
    Afflicted,
    EncounterBegan,
    EncounterEnded,
    HeroDied,
    Hurt,
    Pilfered,
    Struck,
)
from crawler.model.events.house import ArmDisabled, DogFed, DogLost
from crawler.model.events.time import Ate, LightOut, RunEnded
from crawler.model.knowledge import Knowledge
from crawler.rules.core import chances
from crawler.runs.lines import Line

_DANGERS = (EncounterBegan, EncounterEnded, TrapSprung, HeroDied, DogLost, LightOut, Pilfered, RunEnded)


class Alarm:
    """Give it each line once, in order."""

    def __init__(self, known: Knowledge) -> None:
        self.known, self._lit = known, chances.has_light(known)

    def is_raised_by(self, line: Line) -> bool:
        known, was_lit, self._lit = self.known, self._lit, chances.has_light(self.known)
        wounded, disabled = set(), set()
        for event in line.events:
            if isinstance(event, _DANGERS) or (isinstance(event, Arrived) and not event.depth):
                return True
            if (isinstance(event, Ate) and event.hungry) or (isinstance(event, DogFed) and not event.fed):
                return True
            if isinstance(event, Struck) and event.damage:
                wounded.add(event.target)
            elif isinstance(event, Hurt):
                wounded.add(event.who)
            elif isinstance(event, Afflicted | ArmDisabled):
                disabled.add(event.who)
        return (was_lit and not self._lit) or any(
            one.id in disabled or (one.id in wounded and 5 * one.hp <= 2 * one.max_hp)
            for one in known.company
        )
