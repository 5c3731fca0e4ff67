"""xp.award: for monsters overcome by any means, and for treasure brought to town."""

from crawler.model.creatures import Hero
from crawler.model.events.heroes import XpGained
from crawler.model.knowledge import Knowledge
from crawler.parties.advancement import xp_for_next
from crawler.rules.core.referee import Referee


def share(known: Knowledge, xp: int) -> int:
    return xp // len(known.party.order)


def award(ref: Referee, xp: int) -> None:
    if each := share(ref.known, xp):
        give(ref, ref.known.heroes, each)


def give(ref: Referee, heroes: list[Hero], xp: int) -> None:
    """To each."""
    ready = [hero for hero in heroes if hero.xp < (xp_for_next(ref.known.content, hero) or 0) <= hero.xp + xp]
    ref.emit(XpGained(tuple(hero.id for hero in heroes), xp, tuple(hero.id for hero in ready)))
