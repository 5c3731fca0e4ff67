"""encounter.morale: checked at the first death and at half strength."""

from typing import Literal

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.content import Monster
from crawler.model.events.fights import MoraleChecked
from crawler.model.knowledge import Encounter
from crawler.rules.combat.ranks import engaged
from crawler.rules.core.referee import Referee

FEARLESS = 12


def check_losses(ref: Referee, encounter: Encounter) -> None:
    foes, done = encounter.foes, encounter.morale_checks
    if "first death" not in done and not all(foe.hp for foe in foes):
        check(ref, encounter, "first death")
    if "half strength" not in done and _halved(encounter):
        check(ref, encounter, "half strength")


def _halved(encounter: Encounter) -> bool:
    """In number; or, for a monster on its own, in hit points."""
    foes = encounter.foes
    return 2 * len(encounter.present) <= len(foes) if len(foes) > 1 else 2 * foes[0].hp <= foes[0].max_hp


def score_of(monster: Monster) -> int:
    return FEARLESS if abilities.has(monster, Quality.FEARLESS) or not monster.speed else monster.morale


def check(ref: Referee, encounter: Encounter, why: Literal["first death", "half strength", "fright"]) -> None:
    """2d6 over the bravest one's score, and they run; or yield, if they can talk and are at arm's length."""
    monsters = [ref.known.content.monsters[foe.kind] for foe in encounter.present if not foe.conditions]
    score = max(map(score_of, monsters), default=FEARLESS)
    if score >= FEARLESS:
        return
    if ref.check("encounter.morale", score, "2d6", "foes", hidden=True).success:
        ref.emit(MoraleChecked(why))
    elif engaged(ref.known, encounter) and abilities.any_has(monsters, Quality.TALKS):
        ref.emit(MoraleChecked(why, "yield", tuple(foe.id for foe in encounter.present)))
    else:  # sleepers are left behind
        ref.emit(MoraleChecked(why, "flee", tuple(foe.id for foe in encounter.present if not foe.conditions)))
