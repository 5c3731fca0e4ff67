"""Door and chest actions reach any known one within 30 ft. This picks the one that a command means."""

from collections.abc import Callable
from typing import NamedTuple

from crawler.model.errors import Refused
from crawler.model.knowledge import Knowledge
from crawler.model.squares import DIRECTIONS, Square, bearing
from crawler.rules.core import arguments, constants
from crawler.rules.moving import routes

Suits = Callable[[Knowledge, Square], bool]


class Target(NamedTuple):
    at: Square
    approach: list[Square]  # ends beside it


def targets(known: Knowledge, suits: Suits, reach: int = constants.REACH) -> list[Target]:
    """Nearest first; of two as near, the one ahead."""
    flood = routes.nearby(known, reach)
    found = [Target(at, flood.back_from(at)[:-1]) for at in flood.came_from if suits(known, at)]
    return sorted(found, key=lambda target: (len(target.approach), target.at - known.at != known.facing))


def choose(
    known: Knowledge, said: arguments.Words, suits: Suits, none: Refused, reach: int = constants.REACH
) -> Target:
    """The words may be a square or a direction. With none, the nearest is meant."""
    found = targets(known, suits, reach)
    if len(said) == 1 and said[0] in DIRECTIONS:
        found = [
            target for target in found if target.at != known.at and bearing(known.at, target.at) == said[0]
        ]
    elif said:
        at = arguments.place(said)
        found = [target for target in found if target.at == at]
    if not found:
        raise none
    return found[0]
