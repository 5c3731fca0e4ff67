"""Spells that take a foe out of the fight, or turn it on its fellows."""

from crawler.model.creatures import Condition, Creature
from crawler.model.events.fights import Afflicted
from crawler.model.events.spells import SpellWorked
from crawler.rules.core import arguments, constants, hooks
from crawler.rules.core.referee import Referee
from crawler.rules.magic import marks
from crawler.rules.magic.kinds.harming import hurt
from crawler.rules.magic.marks import Working

CONDITIONS: dict[str, Condition] = {"sleep": "asleep", "hold": "held", "charm": "held", "fear": "gone"}


def disable(it: Working, target: Creature) -> None:
    spell = it.spell
    rounds = spell.duration * (constants.ROUNDS_A_TURN if spell.unit == "turns" else 1) + 1
    it.ref.emit(Afflicted(target.id, CONDITIONS[spell.effect], rounds, it.name))


def charm(it: Working, target: Creature) -> None:
    disable(it, target)
    marks.lay(it, target)


@hooks.PARTY_ACTED.register()
def _turn_on_fellows(ref: Referee, fought: bool) -> None:
    for mark in marks.of(ref.known, "charm"):
        present = arguments.encounter(ref.known).present
        charmed = next((foe for foe in present if foe.id == mark.who), None)
        others = [foe for foe in present if foe is not charmed]
        if charmed and others:
            strength = (("spell.cast", ref.known.content.monsters[charmed.kind].vitality),)
            ref.emit(SpellWorked(mark.name, charmed.id))
            damage = ref.roll("spell.damage", mark.spell.dice, charmed.id, mods=strength)
            hurt(ref, min(others, key=lambda foe: foe.hp), damage, mark.name)
