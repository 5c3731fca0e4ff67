"""Which parts of the campaign a run has."""

from crawler.model.knowledge import Knowledge
from crawler.model.setup import FOLLOWER, LAST_DEPTH, PRIZE_DEPTH

DESCENTS = 6
USUAL_PARTY = 4


def usual_descents(first_depth: int) -> int:
    """For generated depths. Veterans who start below the Lamp get one for each depth that they must cross."""
    return DESCENTS if first_depth <= PRIZE_DEPTH else LAST_DEPTH - first_depth + 1


def is_campaign(known: Knowledge) -> bool:
    """Generated depths, but for those of runs begun before the Lamp had anything to follow it."""
    return not known.title and FOLLOWER in known.content.monsters


def is_last_descent(known: Knowledge) -> bool:
    return 0 < known.options.descents <= known.descent


def in_proportion(known: Knowledge, kinds: tuple[str, ...]) -> tuple[str, ...]:
    """party.size: a larger party is heard sooner, and more come to meet it. A leader stays one."""
    extra = len(known.party.order) - USUAL_PARTY if is_campaign(known) else 0
    return kinds + kinds[-1:] * max((len(kinds) * extra + USUAL_PARTY // 2) // USUAL_PARTY, 0)
