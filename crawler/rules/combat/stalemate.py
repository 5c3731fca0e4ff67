"""A fight in which neither side can hurt the other ends with the monsters losing interest."""

from crawler import abilities
from crawler.model.creatures import Foe
from crawler.model.knowledge import Encounter, Knowledge
from crawler.rules import figures
from crawler.rules.combat import odds, ranks

NEGLIGIBLE = 0.05  # hit points a round


def is_reached(known: Knowledge, encounter: Encounter) -> bool:
    if encounter.round < figures.FUTILE_ROUNDS:
        return False
    return all(_is_harmless(known, foe) and _is_proof(known, foe) for foe in encounter.present)


def _is_harmless(known: Knowledge, foe: Foe) -> bool:
    return all(odds.blow(known, foe, hero).damage < NEGLIGIBLE for hero in known.heroes if hero.hp)


def _is_proof(known: Knowledge, foe: Foe) -> bool:
    """Against the party's weapons, or it heals as fast as they wound it."""
    dealt = sum(
        odds.blow(known, hero, foe, weapon).damage
        for hero in known.able
        if (weapon := ranks.weapon_now(known, hero)) is not None
    )
    return dealt < abilities.healing(known.lore.monsters[foe.kind]) + NEGLIGIBLE
