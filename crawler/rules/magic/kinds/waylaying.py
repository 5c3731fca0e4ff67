"""Spells that wait for whatever comes after the party: to hide from it, hold it or lead it astray."""

from crawler.model.events.fights import Afflicted
from crawler.model.events.heroes import SpellLasts, SpellWasted
from crawler.model.events.spells import SpellWorked
from crawler.rules.campaign import follower
from crawler.rules.combat import ranks
from crawler.rules.core import arguments, hooks
from crawler.rules.core.referee import Referee
from crawler.rules.magic import marks
from crawler.rules.magic.kinds import helping
from crawler.rules.magic.marks import Working
from crawler.rules.monsters import wandering
from crawler.rules.party import wounds

SNARED_ROUNDS = 2
SNARE_FEET = 30


def camp(it: Working) -> bool:
    helping.heal_all(it)
    return marks.begin(it)


def delay(it: Working) -> bool:
    if not it.ref.world.follower:
        return False
    it.ref.emit(SpellWorked(it.name))
    follower.delay(it.ref, it.spell.duration)
    return True


@hooks.SIGHTED.register()
def _let_them_pass(ref: Referee) -> None:
    """The first wanderers to come near miss the party, unless it has the Lamp."""
    known = ref.known
    name = marks.on_party(known, "hide", "camp")
    for band in wandering.nearing(ref)[:1] if name and not known.pursuit else ():
        ref.emit(SpellWorked(name))
        wandering.remove(ref, band)
        ref.emit(SpellLasts(name, 0))


@hooks.ROUND_BEGAN.register()
def _spring(ref: Referee, fighting: bool) -> None:
    """Before initiative, in the first round in which foes who mean to attack are near."""
    known = ref.known
    if not (name := marks.on_party(known, "snare")):
        return
    spell, encounter = known.content.spells[name], arguments.encounter(known)
    if encounter.mood != "attack" or ranks.feet_apart(known, encounter) > SNARE_FEET:
        return
    ref.emit(SpellWorked(name))
    ref.emit(SpellLasts(name, 0))
    for foe in sorted(encounter.present, key=lambda foe: -foe.hp)[: spell.area or 1]:
        if wounds.save(ref, foe, "dexterity", spell.danger):
            ref.emit(SpellWasted(name, "resisted", foe.id))
        else:
            ref.emit(Afflicted(foe.id, "held", SNARED_ROUNDS, name))
