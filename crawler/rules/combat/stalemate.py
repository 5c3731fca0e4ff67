"""A fight in which neither side can hurt the other ends with the monsters losing interest."""

from crawler.model.knowledge import Encounter, Knowledge
from crawler.rules import figures
from crawler.rules.combat.estimate import NEGLIGIBLE, Estimate


def is_reached(known: Knowledge, encounter: Encounter) -> bool:
    if encounter.round < figures.FUTILE_ROUNDS:
        return False
    estimate = Estimate(known)
    return all(
        estimate.is_harmless(foe) and estimate.against(foe.kind).dealt < NEGLIGIBLE
        for foe in encounter.present
    )
