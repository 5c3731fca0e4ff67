"""combat.cover: nothing goes on being shot at from where it cannot answer."""

from crawler.model.events.lairs import FightChanged
from crawler.model.knowledge import Encounter
from crawler.rules.combat import ranks
from crawler.rules.core.referee import Referee

ROOTED_ROUNDS = 2  # for which what cannot move can be shot


def take(ref: Referee, encounter: Encounter) -> None:
    """At the end of a round."""
    if not encounter.blows or ranks.engaged(ref.known, encounter):
        return
    if "in cover" in encounter.changes or not encounter.present:
        return
    turned_tail = encounter.chase == 1
    if (turned_tail and "fell back" in encounter.changes) or _cannot_answer(ref, encounter):
        ref.emit(FightChanged("in cover"))
    elif turned_tail:
        ref.emit(FightChanged("fell back"))


def _cannot_answer(ref: Referee, encounter: Encounter) -> bool:
    monsters = [ref.known.content.monsters[foe.kind] for foe in encounter.present]
    if encounter.chase or all(it.range >= ranks.feet_apart(ref.known, encounter) for it in monsters):
        return False
    rooted = not all(it.speed for it in monsters) and encounter.round >= ROOTED_ROUNDS
    return rooted or bool(ref.world.here.bands[encounter.band].shut_out)
