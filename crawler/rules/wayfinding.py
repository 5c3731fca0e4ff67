"""The shortest way across a chart, remembered so that a long journey is worked out once and not every turn.

Of equally short ways a flood always finds the same one, and the rest of that way is what it would find from
any square along it. So the memory changes no result.
"""

from collections import deque
from collections.abc import Container, Set
from dataclasses import dataclass
from itertools import chain

from crawler.model.chart import Chart
from crawler.model.squares import ROW, Flood, Square


@dataclass(slots=True)
class _Search:
    chart: Chart
    question: object
    path: list[Square] | None
    holds_from: Container[Square]


WORTH_KEEPING = 60  # squares flooded

# Kept apart, so that a journey outlasts the vain searches for a better way that come before it each turn.
_journeys: deque[_Search] = deque(maxlen=32)
_in_vain: deque[_Search] = deque(maxlen=4)


def nearest(
    chart: Chart, start: Square, blocked: Set[Square], goals: Set[Square], or_edge: bool = False
) -> list[Square] | None:
    """The steps to the nearest goal, or if asked to an edge of the chart that is nearer still."""
    if start in goals:
        return []
    # A chart only grows, so its size tells whether the floor has changed. More rock seen opens no new edge.
    question = (len(chart.floor), or_edge, goals, blocked)
    for search in chain(_in_vain, _journeys) if start not in blocked else ():
        if search.chart is chart and start in search.holds_from and search.question == question:
            if search.path is None:
                return None
            if search.path[-1] in goals or _is_edge(chart, search.path[-1]):
                return search.path[search.path.index(start) + 1 :]
    flood = Flood(start, chart.floor, blocked)
    goal = _first_edge(chart, flood, goals) if or_edge else flood.first_of(goals)
    path = None if goal is None else [start, *flood.back_from(goal)]
    if len(flood.came_from) >= WORTH_KEEPING:
        memory, holds_from = (_journeys, set(path[:-1])) if path else (_in_vain, flood.came_from.keys())
        memory.appendleft(_Search(chart, question, path, holds_from))
    return path and path[1:]


def _first_edge(chart: Chart, flood: Flood, goals: Set[Square]) -> Square | None:
    for ring in flood:
        for at in ring:
            if (at in goals or _is_edge(chart, at)) and at not in flood.blocked and at != flood.start:
                return at
    return None


def _is_edge(chart: Chart, at: Square) -> bool:
    seen = chart.seen
    return not (at - 1 in seen and at + 1 in seen and at - ROW in seen and at + ROW in seen)
