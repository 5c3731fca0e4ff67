"""hero.perks: choosing one of two, and who can call on one. What each does is in `perk_effects`."""

from typing import Literal

from crawler.model.creatures import Creature, Hero
from crawler.model.errors import Refused
from crawler.model.events.lives import PerkChosen, PerkUsed
from crawler.model.knowledge import DAY, Knowledge
from crawler.parties.advancement import perks_on_offer
from crawler.rules.core import arguments
from crawler.rules.core.referee import Intent, Referee, freely

HOUR = 6  # turns

Span = Literal["", "round", "fight", "hour", "day"]


def plan_perk(known: Knowledge, said: arguments.Words) -> Intent:
    """`perk HERO PERK`"""
    hero, perk = arguments.hero(known, arguments.word(said, 0)), arguments.word(said, 1)
    arguments.nothing_more(said[2:])
    if not (offered := perks_on_offer(known.content, hero)):
        raise Refused("{who} has no perk to choose.", who=hero.id)
    if perk not in offered:
        raise Refused("{who} can choose from: {perks}.", who=hero.id, perks=tuple(offered))
    return freely(PerkChosen(hero.id, perk))


def has(known: Knowledge, hero: Creature, perk: str, once_a: Span = "") -> bool:
    """Whether they have it, can act, and have not used it within that span."""
    if not isinstance(hero, Hero) or perk not in hero.perks or hero.conditions or hero.role != "hero":
        return False
    if not once_a or perk not in hero.perks_used:
        return True
    clock, round = hero.perks_used[perk]
    if once_a == "fight":
        return not known.encounter or (hero.id, perk) not in known.encounter.perks_used
    if once_a == "round":
        return (clock, round) != (known.clock, known.rounds)
    return known.clock >= clock + HOUR if once_a == "hour" else clock // DAY != known.clock // DAY


def holders(known: Knowledge, perk: str, once_a: Span = "") -> list[Hero]:
    return [hero for hero in known.heroes if perk in hero.perks and has(known, hero, perk, once_a)]


def use(ref: Referee, hero: Creature, perk: str) -> None:
    ref.emit(PerkUsed(hero.id, perk))


def amount(known: Knowledge, perk: str) -> int:
    return known.content.perks[perk].amount
