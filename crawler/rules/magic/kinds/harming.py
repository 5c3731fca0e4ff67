"""Spells that wound at once."""

from collections.abc import Sequence

from crawler.model.content import Spell
from crawler.model.creatures import Creature, Foe, Hero
from crawler.model.events.fights import Hurt
from crawler.model.events.heroes import SpellWasted
from crawler.rules.combat import numbers
from crawler.rules.core.referee import Referee
from crawler.rules.magic.marks import Working
from crawler.rules.party import restoring, wounds


def hurt(ref: Referee, target: Creature, damage: int, name: str, by: Creature | None = None) -> None:
    ref.emit(Hurt(target.id, max(damage, 1), name))
    wounds.after_wound(ref, target, by.kind if isinstance(by, Foe) else name, by.id if by else "")


def hurt_by_dice(ref: Referee, foe: Foe, name: str, spell: Spell) -> None:
    """By a spell of the party's that is still at work."""
    hurt(ref, foe, ref.roll("spell.damage", spell.dice, mods=tuple(numbers.rest_penalty(ref.known))), name)


def _damage(it: Working) -> int:
    mods = tuple(numbers.rest_penalty(it.ref.known)) if isinstance(it.caster, Hero) else ()
    return it.ref.roll("spell.damage", it.spell.dice, it.caster.id, mods=mods)


def harm(it: Working, target: Creature, halved: bool = False) -> None:
    damage = _damage(it)
    hurt(it.ref, target, damage // 2 if halved else damage, it.name, it.caster)


def drain(it: Working, target: Creature) -> None:
    """What the foe loses goes to the worst hurt of those on their feet."""
    had = target.hp
    harm(it, target)
    if hero := restoring.worst_hurt(it.ref.known):
        restoring.hit_points(it.ref, hero, had - target.hp)


def chain(it: Working, targets: Sequence[Creature]) -> None:
    """What is left over from each kill leaps to the next."""
    left = max(_damage(it), 1)
    for target in targets:
        if left:
            spent = min(left, target.hp)
            hurt(it.ref, target, spent, it.name, it.caster)
            left -= spent


def slay(it: Working, target: Creature) -> None:
    """All or nothing."""
    if _damage(it) >= target.hp:
        hurt(it.ref, target, target.hp, it.name, it.caster)
    else:
        it.ref.emit(SpellWasted(it.name, "resisted", target.id))
