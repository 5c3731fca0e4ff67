"""xp.award: for monsters overcome by any means, and for treasure brought to town."""

from crawler.model.creatures import Hero
from crawler.model.events.heroes import XpGained
from crawler.parties.advancement import xp_for_next
from crawler.rules.referee import Referee


def award(ref: Referee, xp: int) -> int:
    """Returns each hero's share."""
    if each := xp // len(ref.known.party.order):
        give(ref, ref.known.heroes, each)
    return each


def give(ref: Referee, heroes: list[Hero], xp: int) -> None:
    """To each."""
    ready = [hero for hero in heroes if hero.xp < (xp_for_next(ref.known.lore, hero) or 0) <= hero.xp + xp]
    ref.emit(XpGained(tuple(hero.id for hero in heroes), xp, tuple(hero.id for hero in ready)))
