"""A fight in which neither side can hurt the other ends with the monsters losing interest."""

from crawler.model.knowledge import Encounter, Knowledge
from crawler.rules.combat.estimate import NEGLIGIBLE, Estimate
from crawler.rules.core import constants


def is_reached(known: Knowledge, encounter: Encounter) -> bool:
    if encounter.round < constants.FUTILE_ROUNDS:
        return False
    estimate = Estimate(known)
    return all(
        estimate.is_harmless(foe) and estimate.against(foe.kind).dealt < NEGLIGIBLE
        for foe in encounter.present
    )
