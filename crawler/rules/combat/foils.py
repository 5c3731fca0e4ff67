"""Supplies used on a foe: to stop a keeper's trick (lamp.keeper), or else for their fire."""

from crawler.abilities import abilities_of
from crawler.model.creatures import Foe, Hero
from crawler.model.errors import Refused
from crawler.model.events.heroes import Goods
from crawler.model.knowledge import Knowledge
from crawler.rules.combat import ability_use, fire, ranks
from crawler.rules.core import arguments
from crawler.rules.core.referee import Referee


def foes_open_to(known: Knowledge, item: str) -> list[Foe]:
    """Those present on whom this item can be used."""
    return foiled_by(known, item) or (
        known.encounter.present if known.encounter and item in fire.ITEMS else []
    )


def foiled_by(known: Knowledge, item: str) -> list[Foe]:
    """Those present whose trick this item stops."""
    foes, monsters = known.encounter.present if known.encounter else [], known.content.monsters
    return [foe for foe in foes if any(it.foil == item for it in abilities_of(monsters[foe.kind]))]


def check(known: Knowledge, item: str) -> None:
    arguments.carried(known, item)
    encounter = arguments.encounter(known)
    if not foiled_by(known, item):
        fire.check(known, item)
        return
    if not ranks.engaged(known, encounter):
        raise Refused("That can be done only at arm's length.")
    if not _first_unfoiled(known, item, encounter.round + 1):
        raise Refused("It would do no good just now.")


def use(ref: Referee, hero: Hero, item: str) -> None:
    """Nothing is spent if another has done it first, or the foe has fallen."""
    known, encounter = ref.known, arguments.encounter(ref.known)
    if item in fire.ITEMS and not foiled_by(known, item):
        fire.use(ref, hero, item)
    elif ranks.engaged(known, encounter) and (foe := _first_unfoiled(known, item, encounter.round)):
        ref.emit(Goods("used", item, -1))
        ability_use.on_foil(ref, foe, hero, item)


def _first_unfoiled(known: Knowledge, item: str, round: int) -> Foe | None:
    foes = foiled_by(known, item)
    return next((foe for foe in foes if not ability_use.situation_of(known, foe).is_foiled(round)), None)
