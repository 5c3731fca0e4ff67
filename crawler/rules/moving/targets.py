"""Door and chest actions reach 30 ft, and a square that is named farther over known ground."""

from collections.abc import Callable
from typing import NamedTuple

from crawler.model.errors import Refused
from crawler.model.knowledge import Knowledge
from crawler.model.squares import DIRECTIONS, Flood, Square, bearing
from crawler.rules.core import arguments, constants
from crawler.rules.moving import routes

Suits = Callable[[Knowledge, Square], bool]


class Target(NamedTuple):
    at: Square
    approach: list[Square]  # ends beside it


def targets(known: Knowledge, suits: Suits, reach: int = constants.REACH) -> list[Target]:
    """Nearest first; of two as near, the one ahead."""
    return _among(known, suits, routes.nearby(known, reach))


def in_reach(known: Knowledge, suits: Suits, passing: bool = False) -> list[Target]:
    """The same, and those farther over known ground, which a command must name by their squares."""
    return _among(known, suits, routes.in_reach(known, passing))


def at_square(
    known: Knowledge, at: Square, suits: Suits, passing: bool = False, reach: int = constants.REACH
) -> list[Target]:
    """The one on a square that is named, if it suits and is in reach."""
    flood = routes.nearby(known, reach)
    if at not in flood.came_from:
        flood = routes.in_reach(known, passing, only=at)
    return [Target(at, flood.back_from(at)[:-1])] if at in flood.came_from and suits(known, at) else []


def farther(known: Knowledge, suits: Suits, passing: bool) -> list[Square]:
    """Those worth offering from beyond 30 ft, which a door that the party has been through is not."""
    chart = known.chart
    return [
        it.at
        for it in in_reach(known, suits, passing)
        if len(it.approach) >= constants.REACH and (it.at in chart.obstructing or it.at not in chart.doors)
    ]


def _among(known: Knowledge, suits: Suits, flood: Flood) -> list[Target]:
    found = [Target(at, flood.back_from(at)[:-1]) for at in flood.came_from if suits(known, at)]
    return sorted(found, key=lambda target: (len(target.approach), target.at - known.at != known.facing))


def choose(
    known: Knowledge, said: arguments.Words, suits: Suits, none: Refused, reach: int = constants.REACH
) -> Target:
    """The words may be a square or a direction. With none, the nearest is meant."""
    if not said:
        found = targets(known, suits, reach)
    elif len(said) == 1 and said[0] in DIRECTIONS:
        near = targets(known, suits, reach)
        found = [it for it in near if it.at != known.at and bearing(known.at, it.at) == said[0]]
    else:
        found = at_square(known, arguments.place(said), suits, reach=reach)
    if not found:
        raise none
    return found[0]
