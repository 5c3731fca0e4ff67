"""xp.award: for monsters overcome by any means, and for treasure brought to town."""

from crawler.model.events.heroes import XpGained
from crawler.rules.referee import Referee


def award(ref: Referee, xp: int) -> int:
    """Returns each hero's share."""
    order = ref.known.party.order
    if each := xp // len(order):
        ref.emit(XpGained(tuple(order), each))
    return each
