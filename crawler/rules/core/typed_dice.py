"""What the people at the table may do to the dice."""

from crawler.model.errors import Refused
from crawler.model.events.time import DiceCleared, DieLoaded, Reseeded
from crawler.model.knowledge import Knowledge
from crawler.rules.core import arguments
from crawler.rules.core.referee import Intent, freely


def plan_die(known: Knowledge, said: arguments.Words) -> Intent:
    """`die [RULE] FACE…` gives coming dice as rolled at a real table, and `die clear` takes them back."""
    if said == ("clear",):
        return freely(DiceCleared())
    rule = said[0] if said and not said[0].isdecimal() else ""
    faces = [arguments.number(text, 1, 100) for text in said[bool(rule) :] or ("",)]
    return freely(*(DieLoaded(face, rule) for face in faces))


def plan_reseed(known: Knowledge, said: arguments.Words) -> Intent:
    """Fresh dice from here on. The depths still come from the run's own seed."""
    if not said:
        raise Refused("Fresh dice need a seed.")
    return freely(Reseeded(" ".join(said)))
