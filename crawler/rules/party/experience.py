"""xp.award: for monsters overcome by any means, and for treasure brought to town."""

from collections.abc import Iterable

from crawler.model.creatures import Foe, Hero
from crawler.model.events.heroes import XpGained
from crawler.model.knowledge import Knowledge
from crawler.parties.advancement import xp_for_next
from crawler.rules.campaign import terms
from crawler.rules.core.referee import Referee

SLIGHT = 5  # in the campaign, wanderers and those who are talked round are worth this many times less
A_GOLD_PIECE = 2  # XP in the campaign, where there is time to gather only part of a depth's treasure


def of_treasure(known: Knowledge, gold: int) -> int:
    return gold * (A_GOLD_PIECE if terms.is_campaign(known) else 1)


def worth(known: Knowledge, foes: Iterable[Foe], wandering: bool, talked_round: bool) -> int:
    xp = sum(known.content.monsters[foe.kind].xp for foe in foes)
    return xp // SLIGHT if (wandering or talked_round) and terms.is_campaign(known) else xp


def share(known: Knowledge, xp: int) -> int:
    return xp // len(known.party.order)


def award(ref: Referee, xp: int) -> None:
    if each := share(ref.known, xp):
        give(ref, ref.known.heroes, each)


def give(ref: Referee, heroes: list[Hero], xp: int) -> None:
    """To each."""
    ready = [hero for hero in heroes if hero.xp < (xp_for_next(ref.known.content, hero) or 0) <= hero.xp + xp]
    ref.emit(XpGained(tuple(hero.id for hero in heroes), xp, tuple(hero.id for hero in ready)))
