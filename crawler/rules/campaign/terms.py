"""Which parts of the campaign a run has."""

from crawler.content.factions import is_member
from crawler.model.depth_map import MOST_IN_A_BAND
from crawler.model.knowledge import Knowledge
from crawler.model.party import MAX_HEROES
from crawler.model.setup import FOLLOWER, LAST_DEPTH, PRIZE_DEPTH

DESCENTS = 6
USUAL_PARTY = 4


def usual_descents(first_depth: int) -> int:
    """For generated depths. Veterans who start below the Lamp get one for each depth that they must cross."""
    return DESCENTS if first_depth <= PRIZE_DEPTH else LAST_DEPTH - first_depth + 1


def is_campaign(known: Knowledge) -> bool:
    """Generated depths, but for those of runs begun before the Lamp had anything to follow it."""
    return not known.title and FOLLOWER in known.content.monsters


def has_descents(known: Knowledge) -> bool:
    """Whether they are numbered, with a limit or without. A map may set a limit too."""
    return is_campaign(known) or bool(known.options.descents)


def descent_at_hand(known: Knowledge) -> int:
    """The one under way; in town, the next."""
    return known.descent + (not known.depth)


def is_last_visit(known: Knowledge) -> bool:
    """Asked in town: whether only one descent is left."""
    return descent_at_hand(known) == known.options.descents


def is_last_descent(known: Knowledge) -> bool:
    return 0 < known.options.descents <= known.descent


def is_last_chance(known: Knowledge) -> bool:
    """Whether going up without the goal is giving up. A challenge is scored by going up."""
    return is_last_descent(known) and not known.challenge


def rank_and_file(known: Knowledge, kinds: tuple[str, ...]) -> tuple[str, ...]:
    """Those of a band of whom there can be more. One that is at home on no depth is the only one."""
    return tuple(kind for kind in kinds if any(known.content.monsters[kind].depths) or is_member(kind))


def _counted(heroes: int) -> int:
    """A sixth counts as two: with bands only in proportion, six strong heroes win far more than four."""
    return heroes + (heroes == MAX_HEROES)


def in_proportion(known: Knowledge, kinds: tuple[str, ...], meant_for: int = USUAL_PARTY) -> tuple[str, ...]:
    """party.size: a larger party is heard sooner, and more come to meet it."""
    usual = _counted(meant_for)
    extra = _counted(len(known.party.order)) - usual
    if extra <= 0 or not is_campaign(known):
        return kinds
    more = (len(kinds) * extra + usual // 2) // usual
    return (kinds + rank_and_file(known, kinds)[-1:] * more)[:MOST_IN_A_BAND]
