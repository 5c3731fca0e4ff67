"""Spells that lie on one creature for some rounds, and those in force on the whole party."""

from typing import NamedTuple

from crawler.model.content import Spell
from crawler.model.creatures import Creature
from crawler.model.events.base import Modifier
from crawler.model.events.heroes import SpellLasts
from crawler.model.events.spells import Bespelled
from crawler.model.knowledge import Knowledge
from crawler.rules.core import arguments, hooks
from crawler.rules.core.referee import Referee


class Working(NamedTuple):
    """A spell as it takes effect."""

    ref: Referee
    caster: Creature
    name: str
    spell: Spell
    target: str = ""  # a creature's id, or a square's number


class Mark(NamedTuple):
    who: str
    name: str
    spell: Spell
    until: int


def lay(it: Working, creature: Creature) -> None:
    """The round of casting is not one of the duration's."""
    it.ref.emit(Bespelled(creature.id, it.name, arguments.encounter(it.ref.known).round + it.spell.duration))


def lift(ref: Referee, mark: Mark) -> None:
    ref.emit(Bespelled(mark.who, mark.name))


def of(known: Knowledge, effect: str, who: str = "") -> list[Mark]:
    if not known.encounter or not known.encounter.marks:
        return []
    spells = known.content.spells
    return [
        Mark(bearer, name, spells[name], until)
        for bearer, laid in known.encounter.marks.items()
        for name, until in laid.items()
        if spells[name].effect == effect and who in ("", bearer)
    ]


def upon(known: Knowledge, who: str) -> list[Spell]:
    laid = known.encounter.marks.get(who, ()) if known.encounter else ()
    return [known.content.spells[name] for name in laid]


def begin(it: Working) -> bool:
    """On the whole party. The turn or round of casting is counted off as it ends, so it is added."""
    it.ref.emit(SpellLasts(it.name, max(it.spell.duration, 0) + 1))
    return True


def on_party(known: Knowledge, *effects: str) -> str:
    """The spell in force that has one of these effects, if there is one."""
    for name in known.party.spells:
        if known.content.spells[name].effect in effects:
            return name
    return ""


@hooks.ROUND_ENDED.register()
def _run_out(ref: Referee) -> None:
    encounter = arguments.encounter(ref.known)
    for who, laid in list(encounter.marks.items()):
        for name in [name for name, until in laid.items() if until <= encounter.round]:
            ref.emit(Bespelled(who, name))


def _curses(known: Knowledge, creature: Creature, rule: str) -> Modifier | None:
    total = 0
    for mark in of(known, "curse", creature.id):
        total += mark.spell.bonuses.get(rule, 0)
    return ("spell.cast", total) if total else None


@hooks.ATTACK.register()
def _cursed_attack(known: Knowledge, creature: Creature, weapon: str) -> Modifier | None:
    return _curses(known, creature, "combat.attack") if known.encounter and known.encounter.marks else None


@hooks.DEFENCE.register()
def _cursed_defence(known: Knowledge, creature: Creature) -> Modifier | None:
    return _curses(known, creature, "combat.defence") if known.encounter and known.encounter.marks else None
