"""Spells that last for rounds or for turns."""

from crawler.model.events.heroes import SpellLasts
from crawler.rules.core.referee import Referee


def run_down(ref: Referee, unit: str) -> None:
    for spell, left in list(ref.known.party.spells.items()):
        if ref.known.content.spells[spell].unit == unit:
            ref.emit(SpellLasts(spell, left - 1))


def end_with_the_fight(ref: Referee) -> None:
    for spell in list(ref.known.party.spells):
        if ref.known.content.spells[spell].unit == "rounds":
            ref.emit(SpellLasts(spell, 0))
