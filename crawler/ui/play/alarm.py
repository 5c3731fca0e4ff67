"""What a player would want to answer: it stops a journey, fighting on, and a key that is held down."""

from crawler.model.events.campaign import FollowerSensed, Seized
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
from crawler.rules.campaign import way_out
from crawler.rules.core import chances
from crawler.runs.lines import Line

_DANGERS = (
    EncounterBegan,
    EncounterEnded,
    TrapSprung,
    HeroDied,
    DogLost,
    LightOut,
    Pilfered,
    Seized,
    RunEnded,
)
NEAR = 3  # turns behind, for what follows the Lamp


def is_short_of_light(known: Knowledge) -> bool:
    """Whether the way out takes all the light that is left, or would after one more turn."""
    spare = way_out.light_to_spare(known) if known.depth and not (known.pursuit or known.ending) else None
    return spare is not None and spare <= 1


class Alarm:
    """Give it each line once, in order."""

    def __init__(self, known: Knowledge) -> None:
        self.known, self._lit = known, chances.has_light(known)
        self._short = is_short_of_light(known)

    def is_raised_by(self, line: Line) -> bool:
        known, was_lit, self._lit = self.known, self._lit, chances.has_light(self.known)
        was_short, self._short = self._short, is_short_of_light(known)
        if self._short and not was_short:
            return True
        wounded, disabled = set(), set()
        for event in line.events:
            if isinstance(event, _DANGERS) or (isinstance(event, Arrived) and not event.depth):
                return True
            if (isinstance(event, Ate) and event.hungry) or (isinstance(event, DogFed) and not event.fed):
                return True
            if isinstance(event, FollowerSensed) and (
                event.before is None or event.pursuit.turns <= min(NEAR, event.before - 1)
            ):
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
