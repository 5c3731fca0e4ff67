"""Spells that wound later: round by round, all at once, or through another's wounds."""

from collections.abc import Sequence

from crawler.model.creatures import Creature
from crawler.model.events.heroes import SpellWasted
from crawler.model.events.spells import SpellWorked
from crawler.rules.core import arguments, hooks
from crawler.rules.core.referee import Referee
from crawler.rules.magic import marks
from crawler.rules.magic.kinds.harming import hurt, hurt_by_dice

SHARED = 2  # those who are linked take this many times less


def blast(it: marks.Working, foes: Sequence[Creature]) -> None:
    """On a foe that bears none yet, since laying it again would put the first one off."""
    bearers = {mark.who for mark in marks.of(it.ref.known, "blast") if mark.name == it.name}
    if free := [foe for foe in foes if foe.id not in bearers]:
        marks.lay(it, free[0])
    else:
        it.ref.emit(SpellWasted(it.name, "nothing"))


@hooks.PARTY_ACTED.register()
def _fester(ref: Referee, fought: bool) -> None:
    known, encounter = ref.known, ref.known.encounter
    if not encounter or not encounter.marks:
        return
    for mark in marks.of(known, "burn"):
        for foe in encounter.present:
            if foe.id == mark.who:
                hurt_by_dice(ref, foe, mark.name, mark.spell)
    for mark in marks.of(known, "blast"):
        if mark.until <= encounter.round and encounter.present:
            ref.emit(SpellWorked(mark.name))
            for foe in sorted(encounter.present, key=lambda foe: foe.id != mark.who)[: mark.spell.area or 1]:
                hurt_by_dice(ref, foe, mark.name, mark.spell)


@hooks.BLOW_ENDED.register()
def _share(ref: Referee, attacker: Creature, defender: Creature, missile: bool, damage: int) -> None:
    for struck in marks.of(ref.known, "link", defender.id) if damage else ():
        linked = {mark.who for mark in marks.of(ref.known, "link")} - {defender.id}
        for foe in arguments.encounter(ref.known).present:
            if foe.id in linked:
                hurt(ref, foe, damage // SHARED, struck.name)
