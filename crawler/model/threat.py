"""A threat is what a foe shows that it will do as the next round ends. Each class has an answer."""

from typing import Literal

from crawler.model.ids import PersonId, SpellId
from crawler.model.record import Fixed

# The last two are abilities' own, which carry them out.
ThreatKind = Literal["crush", "rush", "volley", "spell", "snuff", "grasp", "call", "steal", "beam", "sweep"]
UNAIMED: tuple[ThreatKind, ...] = ("volley", "call", "steal", "sweep")  # at no one hero
Answer = Literal["cover", "pin", "backstab", "break", "turn"]


class Threat(Fixed, frozen=True):
    kind: ThreatKind
    target: PersonId = ""
    spell: SpellId = ""
    stopped: bool = False  # by an answer, earlier in the round
