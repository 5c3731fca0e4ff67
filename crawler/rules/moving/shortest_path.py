"""The shortest way across a chart, remembered so that a long journey is worked out once and not every turn.

Of equally short ways a flood always finds the same one, and the rest of that way is what it would find from
any square along it. So the memory changes no result.
"""

from collections import deque
from collections.abc import Container, Iterator, Set
from dataclasses import dataclass
from itertools import chain, filterfalse

from crawler.model.chart import Chart
from crawler.model.squares import ROW, Flood, Square


@dataclass(slots=True)
class _Search:
    question: object
    path: list[Square] | None
    holds_from: Container[Square]


_Spreading = tuple[Flood, Iterator[list[Square]]]  # with the rings that are yet to come
WORTH_KEEPING = 60  # squares flooded


def _searches() -> tuple[deque[_Search], deque[_Search]]:
    """Kept apart, so that a journey outlasts the vain searches for a better way that precede it each turn."""
    return deque(maxlen=32), deque(maxlen=4)


def nearest(
    chart: Chart, start: Square, blocked: Set[Square], goals: Set[Square], or_edge: bool = False
) -> list[Square] | None:
    """The steps to the nearest goal, or if asked to an edge of the chart that is nearer still."""
    if start in goals:
        return []
    journeys, in_vain = chart.cache.get(_searches)
    question = (or_edge, goals, blocked)
    for search in chain(in_vain, journeys) if start not in blocked else ():
        if start in search.holds_from and search.question == question:
            return search.path and search.path[search.path.index(start) + 1 :]
    if or_edge:
        goal = _first_edge(chart, flood := Flood(start, chart.floor, blocked), goals)
    else:
        flood, rings = _under_way(chart, start, blocked)
        if flood.came_from.keys().isdisjoint(goals):
            next(filterfalse(goals.isdisjoint, rings), None)
        reached = flood.came_from.keys() & goals
        goal = next(filter(reached.__contains__, flood.came_from)) if reached else None
    path = None if goal is None else [start, *flood.back_from(goal)]
    if len(flood.came_from) >= WORTH_KEEPING:
        memory, holds_from = (journeys, set(path[:-1])) if path else (in_vain, flood.came_from.keys())
        memory.appendleft(_Search(question, path, holds_from))
    return path and path[1:]


def _floods() -> deque[_Spreading]:
    return deque(maxlen=3)  # as many as one route may need


def _under_way(chart: Chart, start: Square, blocked: Set[Square]) -> _Spreading:
    """The ways to the winch and to both stairs are asked for in turn, and one flood spreads to them all."""
    floods = chart.cache.get(_floods)
    for flood, rings in floods:
        if flood.start == start and flood.blocked == blocked:
            return flood, rings
    flood = Flood(start, chart.floor, blocked)
    floods.appendleft((flood, iter(flood)))
    return floods[0]


def _first_edge(chart: Chart, flood: Flood, goals: Set[Square]) -> Square | None:
    for ring in flood:
        for at in ring:
            if (at in goals or _is_edge(chart, at)) and at not in flood.blocked and at != flood.start:
                return at
    return None


def _is_edge(chart: Chart, at: Square) -> bool:
    seen = chart.seen
    return not (at - 1 in seen and at + 1 in seen and at - ROW in seen and at + ROW in seen)
