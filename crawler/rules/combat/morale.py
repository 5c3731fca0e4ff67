"""encounter.morale: checked at the first death and at half strength."""

from typing import Literal

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.content import Monster
from crawler.model.creatures import Foe
from crawler.model.events.fights import MoraleChecked
from crawler.model.knowledge import Encounter
from crawler.rules.combat.ranks import engaged
from crawler.rules.core.referee import Referee

FEARLESS = 12
Reason = Literal["first death", "half strength", "fright"]


def check_losses(ref: Referee, encounter: Encounter) -> None:
    """Each band in the fight by its own."""
    done = encounter.morale_checks
    for band in dict.fromkeys(foe.band for foe in encounter.foes):
        foes = [foe for foe in encounter.foes if foe.band == band]
        if MoraleChecked("first death", band=band).key not in done and not all(foe.hp for foe in foes):
            _check_band(ref, encounter, "first death", band)
        if MoraleChecked("half strength", band=band).key not in done and _halved(foes):
            _check_band(ref, encounter, "half strength", band)


def _halved(foes: list[Foe]) -> bool:
    """In number; or, for a monster on its own, in hit points."""
    left = sum(1 for foe in foes if foe.hp and "gone" not in foe.conditions)
    return 2 * left <= len(foes) if len(foes) > 1 else 2 * foes[0].hp <= foes[0].max_hp


def score_of(monster: Monster) -> int:
    return FEARLESS if abilities.has(monster, Quality.FEARLESS) or not monster.speed else monster.morale


def check(ref: Referee, encounter: Encounter, why: Reason) -> None:
    for band in dict.fromkeys(foe.band for foe in encounter.present):
        _check_band(ref, encounter, why, band)


def _check_band(ref: Referee, encounter: Encounter, why: Reason, band: int) -> None:
    """2d6 over the bravest one's score, and they run; or yield, if they can talk and are at arm's length."""
    foes = [foe for foe in encounter.present if foe.band == band]
    monsters = [ref.known.content.monsters[foe.kind] for foe in foes if not foe.conditions]
    score = max(map(score_of, monsters), default=FEARLESS)
    if score >= FEARLESS:
        return
    if ref.check("encounter.morale", score, "2d6", "foes", hidden=True).success:
        ref.emit(MoraleChecked(why, band=band))
    elif engaged(ref.known, encounter) and abilities.any_has(monsters, Quality.TALKS):
        ref.emit(MoraleChecked(why, "yield", tuple(foe.id for foe in foes), band))
    else:  # sleepers are left behind
        ref.emit(MoraleChecked(why, "flee", tuple(foe.id for foe in foes if not foe.conditions), band))
