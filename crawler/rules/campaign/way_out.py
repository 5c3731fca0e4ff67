"""The nearest way to town that the party knows, and how many turns it takes."""

from typing import NamedTuple

from msgspec.structs import replace

from crawler.model.depth_map import UP, WINCH
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square
from crawler.rules.moving import routes
from crawler.rules.time import light


class WayOut(NamedTuple):
    at: Square  # the stairs or the winch on this depth
    turns: int  # all the way to town, without the rests


def nearest(known: Knowledge, full: int = 0) -> WayOut | None:
    """A turn's `full` allowance is the same on every depth."""
    ways, peace = [], replace(known, encounter=None) if known.encounter else known
    full = full or routes.allowance(peace)
    if not known.pursuit and (winch := _leg(peace, WINCH, full)):
        ways.append(winch._replace(turns=winch.turns + (known.winches.get(known.depth) != winch.at)))
    stairs = _leg(peace, UP, full)
    if stairs and known.depth == known.first_depth:
        ways.append(stairs)
    elif stairs and (not ways or stairs.turns < ways[0].turns):
        left_by = known.charts[known.depth - 1].left_by
        if above := left_by is not None and nearest(replace(known, depth=known.depth - 1, at=left_by), full):
            ways.append(stairs._replace(turns=stairs.turns + above.turns))
    return min(ways, key=lambda way: way.turns, default=None)


def _leg(known: Knowledge, mark: str, full: int) -> WayOut | None:
    """The walk, a turn for each door that does not open in stride, and the turn in which the way is taken."""
    path = routes.route(known, known.chart.stairs(mark))
    if path is None:
        return None
    doors, way = known.chart.doors, path[: -routes.steps_in_reach(known, path, full=full)]
    walk = len(routes.by_turns(known, way, full)) if way else 0
    stops = sum(not routes.in_stride(doors[at]) for at in doors.keys() & path)
    return WayOut(path[-1] if path else known.at, walk + stops + 1)


def with_rests(known: Knowledge, turns: int) -> int:
    return turns + (known.party.active + turns - 1) // known.options.rest_after if turns else 0


def light_to_spare(known: Knowledge) -> int | None:
    """Turns of light beyond what the way out takes, rests included. None if no way out is known."""
    way = nearest(known)
    return light.turns_of_light(known) - with_rests(known, way.turns) if way else None
