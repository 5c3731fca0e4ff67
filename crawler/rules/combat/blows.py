"""One attack: attack number + d6 against defence number + d6, each 6 rolled again and added."""

from typing import NamedTuple

from crawler.model.ability import RULE as ABILITY_RULE
from crawler.model.creatures import Creature, Foe
from crawler.model.events.fights import Struck
from crawler.rules.combat import numbers
from crawler.rules.core import hooks
from crawler.rules.core.referee import Referee, total_of
from crawler.rules.party import wounds


class Force(NamedTuple):
    """What a rule adds to one blow."""

    rule: str = ""
    attack: int = 0
    defence: int = 0
    times: int = 1  # the damage


PLAIN = Force()


def strike(
    ref: Referee,
    attacker: Creature,
    defender: Creature,
    weapon: str = "",
    missile: bool = False,
    force: Force = PLAIN,
) -> int:
    """Returns the damage done; a tie misses."""
    known = ref.known
    if hooks.WARDED(known, ref, attacker, defender, missile):
        return 0
    attack, defence = numbers.attack(known, attacker, weapon), numbers.defence(known, defender)
    if force.attack:
        attack.append((force.rule, force.attack))
    if force.defence:
        defence.append((force.rule, force.defence))
    hooks.STRIKING(known, ref, attacker, defender, weapon)
    margin = ref.roll("combat.attack", who=attacker.id, mods=tuple(attack), open_ended=True)
    margin -= ref.roll("combat.defence", who=defender.id, mods=tuple(defence), open_ended=True)
    if margin <= 0:
        ref.emit(Struck(attacker.id, defender.id, missile=missile))
        hooks.BLOW_ENDED(known, ref, attacker, defender, missile, 0)
        return 0
    (_rule, edge), *mods = numbers.edge(known, attacker, weapon)
    abilities = numbers.abilities_of_defender(known, defender)
    damage, stopped = numbers.damage(margin + edge + total_of(mods), missile, abilities)
    if stopped:
        mods.append((ABILITY_RULE, -stopped))
    if force.times > 1:
        mods.append((force.rule, damage * (force.times - 1)))
        damage *= force.times
    ref.emit(Struck(attacker.id, defender.id, damage, margin, edge, tuple(mods), missile))
    if defender.hp:
        hooks.STRUCK(known, ref, defender, damage)
    wounds.after_wound(ref, defender, attacker.kind if isinstance(attacker, Foe) else "", attacker.id)
    hooks.BLOW_ENDED(known, ref, attacker, defender, missile, damage)
    return damage
