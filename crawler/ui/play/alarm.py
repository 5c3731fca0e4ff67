"""What a player would want to answer: it stops a journey, fighting on, and a key that is held down."""

from enum import IntEnum

from crawler.model.events.campaign import FollowerSensed, Seized
from crawler.model.events.exploring import Arrived, TrapSprung
from crawler.model.events.fights import (
    Afflicted,
    EncounterBegan,
    EncounterEnded,
    HeroDied,
    Hurt,
    Pilfered,
    RoundEnded,
    Struck,
)
from crawler.model.events.house import ArmDisabled, DogFed, DogLost
from crawler.model.events.lairs import BandJoined, FightChanged
from crawler.model.events.time import Ate, LightOut, RunEnded
from crawler.model.knowledge import Knowledge
from crawler.rules.combat.threats import pending
from crawler.rules.core import chances
from crawler.rules.time import light
from crawler.runs.lines import Line
from crawler.text.language import _
from crawler.text.narration.campaign import NEAR
from crawler.ui.paint import gauge

_DANGERS = (
    EncounterBegan,
    EncounterEnded,
    BandJoined,
    TrapSprung,
    HeroDied,
    DogLost,
    Pilfered,
    Seized,
    RunEnded,
)
MARGIN = 2  # turns to spare: one more turn away can lengthen the way back by a turn and a rest


class Shortage(IntEnum):
    """Of light, for the way out."""

    NONE = 0
    JUST_ENOUGH = 1
    TOO_LITTLE = 2

    @property
    def warning(self) -> str:
        if self is Shortage.JUST_ENOUGH:
            return _("There is only just light enough for the way out.")
        return _("The light will not last the way out.") if self else ""


def shortage(known: Knowledge) -> Shortage:
    out = None if known.pursuit or known.ending else gauge.turns_out(known)
    if out is None or (spare := light.turns_of_light(known) - out) > MARGIN:
        return Shortage.NONE
    return Shortage.JUST_ENOUGH if spare >= 0 else Shortage.TOO_LITTLE


class Alarm:
    """Give it each line once, in order. A party that is leaving need not be told to turn back."""

    def __init__(self, known: Knowledge, leaving: bool = False) -> None:
        self.known, self._lit, self._leaving = known, chances.has_light(known), leaving
        self.shortage = Shortage.NONE if leaving else shortage(known)

    def is_raised_by(self, line: Line) -> bool:
        known, was_lit, self._lit = self.known, self._lit, chances.has_light(self.known)
        if not (self._leaving or known.encounter):
            before, self.shortage = self.shortage, shortage(known)
            if self.shortage > before:
                return True
        if known.encounter and known.encounter.round in known.encounter.foiled.values():
            return True  # a foe's trick works again from the next round
        wounded, disabled = set(), set()
        for event in line.events:
            if isinstance(event, _DANGERS) or (isinstance(event, Arrived) and not event.depth):
                return True
            if (isinstance(event, Ate) and event.hungry) or (isinstance(event, DogFed) and not event.fed):
                return True
            if isinstance(event, LightOut) and event != LightOut(
                "spent"
            ):  # a spent torch is replaced at once
                return True
            if isinstance(event, RoundEnded) and pending.every(known):
                return True
            if isinstance(event, FightChanged) and event.how == "help heard":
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
