"""Spells that come between the party and its foes."""

from collections.abc import Sequence

from crawler.model.creatures import Creature, Foe
from crawler.model.events.bands import BandMoved
from crawler.model.events.fights import FoesMoved
from crawler.model.events.spells import SpellWorked
from crawler.model.squares import FEET, apart, beside
from crawler.rules.core import arguments, chances, hooks
from crawler.rules.core.referee import Referee
from crawler.rules.magic import marks
from crawler.rules.magic.kinds.harming import hurt, hurt_by_dice
from crawler.rules.magic.marks import Working
from crawler.rules.monsters import wandering
from crawler.rules.seeing import field_of_view

DRIVEN_TO = 3  # squares from the party, by a wall


def wall(it: Working, targets: Sequence[Creature]) -> None:
    """It drives the whole band back as far as there is room in sight, and they can come no nearer."""
    ref, known = it.ref, it.ref.known
    encounter, here, terrain = arguments.encounter(known), ref.world.here, ref.world.terrain
    view = field_of_view.view(ref.world, chances.has_light(known), known.at)
    at = here.bands[encounter.band].at
    for _step in range(DRIVEN_TO if wandering.speed_of(ref, [foe.kind for foe in encounter.present]) else 0):
        room = [
            to
            for to in beside(at)
            if to in view and to in terrain.floor and (to in here.open or to not in terrain.doors)
            if apart(known.at, at) <= apart(known.at, to) <= DRIVEN_TO and not here.bands_on({to})
        ]
        at = max([at, *room], key=lambda to: apart(known.at, to))
    ref.emit(SpellWorked(it.name))
    if at != encounter.at:
        ref.emit(BandMoved(encounter.band, at))
        ref.emit(FoesMoved(at, max(apart(at, known.at), 1) * FEET))
    marks.begin(it)


@hooks.WARDED.register()
def _turn_aside(ref: Referee, attacker: Creature, defender: Creature, missile: bool) -> bool | None:
    known = ref.known
    if not isinstance(attacker, Foe):
        return None
    name = marks.on_party(known, "screen") if missile else ""
    for mark in marks.of(known, "sanctuary", defender.id):
        name = name or mark.name
    for mark in marks.of(known, "decoy", defender.id):
        if not name:
            name = mark.name
            marks.lift(ref, mark)
    if not name:
        return None
    ref.emit(SpellWorked(name, attacker.id))
    return True


@hooks.BLOW_ENDED.register()
def _strike_back(ref: Referee, attacker: Creature, defender: Creature, missile: bool, damage: int) -> None:
    known = ref.known
    if not known.party.spells or not isinstance(attacker, Foe):
        return
    if attacker.hp and not missile and (name := marks.on_party(known, "thorns")):
        hurt_by_dice(ref, attacker, name, known.content.spells[name])
    if attacker.hp and damage and (name := marks.on_party(known, "mirror")):
        hurt(ref, attacker, damage, name)
