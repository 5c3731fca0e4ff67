"""The little that the bot keeps from one command to the next."""

from collections import defaultdict

from crawler.model.chart import Chart
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.squares import Square, beside

FLIGHTS = 2  # from one band; after that it is plainly in the way
JOURNEYS = 8
RESOLVE = 4  # turns


class Edges:
    """Where a chart's floor ends. It could be worked out afresh each turn, but a chart mostly grows."""

    def __init__(self, chart: Chart) -> None:
        self.chart, self.corrections = chart, chart.corrections
        self.frontier: set[Square] = set()  # beside the unseen
        self.dead_ends: set[Square] = set()  # of passages
        self._floor: set[Square] = set()
        self._revision = -1

    def brought_up_to_date(self) -> "Edges":
        chart = self.chart
        if self._revision != chart.cache.revision:
            doubtful = (chart.floor - self._floor) | self.frontier | self.dead_ends
            self._revision, self._floor = chart.cache.revision, set(chart.floor)
            self.frontier = {at for at in doubtful if not chart.seen.issuperset(beside(at))}
            passages = [
                at for at in doubtful - self.frontier if at not in chart.room_of and at not in chart.scenery
            ]
            self.dead_ends = {at for at in passages if len(chart.floor.intersection(beside(at))) == 1}
        return self


class Memory:
    def __init__(self) -> None:
        self._flights: dict[tuple[int, int, int], set[int]] = defaultdict(set)
        self._edges: dict[int, Edges] = {}
        self.homeward: dict[int, str] = {}  # descent -> why the party has turned for home
        self._resolved_until = -1
        self._journeys: dict[tuple[int, Square, Square], set[int]] = defaultdict(set)
        self._in_vain: dict[int, set[Square]] = defaultdict(set)
        self._charted = 0

    def set_out(self, known: Knowledge, goal: Square) -> None:
        """To keep setting out from one square for another, and see nothing new, is to go in circles."""
        charted = sum(len(chart.seen) + chart.corrections for chart in known.charts.values())
        if self._charted != charted:
            self._charted = charted
            self._journeys.clear()
            self._in_vain.clear()
        turns = self._journeys[known.depth, known.at, goal]
        turns.add(known.turn)
        if len(turns) > JOURNEYS:
            self._in_vain[known.depth].add(goal)

    def in_vain(self, known: Knowledge) -> set[Square]:
        return self._in_vain[known.depth]

    def resolve(self, known: Knowledge) -> None:
        """The party is going to face what is too strong for it, for want of another way."""
        self._resolved_until = known.turn + RESOLVE

    def is_resolved(self, known: Knowledge) -> bool:
        return known.turn <= self._resolved_until

    def may_flee(self, known: Knowledge, encounter: Encounter) -> bool:
        """Notes the wish to. The count starts afresh whenever somebody gains a level."""
        turns = self._flights[known.depth, encounter.band, sum(hero.level for hero in known.heroes)]
        turns.add(known.turn)
        return len(turns) <= FLIGHTS

    def edges(self, known: Knowledge) -> Edges:
        edges = self._edges.get(known.depth)
        if not edges or edges.chart is not known.chart or edges.corrections != known.chart.corrections:
            edges = self._edges[known.depth] = Edges(known.chart)
        return edges.brought_up_to_date()
