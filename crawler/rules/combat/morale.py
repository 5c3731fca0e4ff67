"""encounter.morale: checked at the first death and at half strength."""

from typing import Literal

from crawler.model.events.fights import MoraleChecked
from crawler.model.knowledge import Encounter
from crawler.rules.combat.ranks import engaged
from crawler.rules.referee import Referee

FEARLESS = 12


def check_losses(ref: Referee, encounter: Encounter) -> None:
    foes, done = encounter.foes, encounter.morale_checks
    dead = sum(foe.hp == 0 for foe in foes)
    if dead and "first death" not in done:
        check(ref, encounter, "first death")
    halved = 2 * len(encounter.present) <= len(foes) if len(foes) > 1 else 2 * foes[0].hp <= foes[0].max_hp
    if halved and "half strength" not in done:
        check(ref, encounter, "half strength")


def check(ref: Referee, encounter: Encounter, why: Literal["first death", "half strength", "fright"]) -> None:
    """2d6 over the bravest one's score, and they run; or yield, if they can talk and are at arm's length."""
    monsters = [ref.known.lore.monsters[foe.kind] for foe in encounter.present if not foe.conditions]
    score = max((monster.morale for monster in monsters), default=FEARLESS)
    if score >= FEARLESS:
        return
    if ref.check("encounter.morale", score, "2d6", "foes", hidden=True).success:
        ref.emit(MoraleChecked(why))
    else:
        yields = engaged(ref.known, encounter) and any("talker" in monster.traits for monster in monsters)
        ref.emit(MoraleChecked(why, "yield" if yields else "flee"))
