"""What the footer's advice is made of, and what it is worked out from."""

from collections.abc import Container
from functools import cached_property
from typing import NamedTuple

from crawler.model.knowledge import Knowledge
from crawler.model.squares import Flood, Square, apart
from crawler.rules.core import chances, constants
from crawler.rules.doors import plans
from crawler.rules.finding import searching
from crawler.rules.moving import routes
from crawler.ui.actions import Action

PURSUIT = 12  # squares from a band that was fled, within which its doors are left alone


class Worded(NamedTuple):
    """A hint in other words than its actions' own."""

    actions: tuple[Action, ...]
    words: str


Hint = Action | Worded


class Advice(NamedTuple):
    hint: Hint | None
    odds: str = ""  # the line above the keys is the first that any advice has
    at: Square | None = None  # where the key's pointer starts


class Surroundings:
    """Each part is worked out once, and only if an adviser asks for it."""

    def __init__(
        self, known: Knowledge, looked_over: Container[tuple[int, Square]] = (), with_plans: bool = True
    ) -> None:
        self.with_plans = with_plans
        self.known, self.chart, self.looked_over = known, known.chart, looked_over
        self.near = list(routes.nearby(known).came_from)  # the nearest first

    @cached_property
    def things(self) -> list[Square]:
        """Doors and chests within 30 ft."""
        return [at for at in self.near if at in self.chart.doors or at in self.chart.chests]

    @cached_property
    def tasks(self) -> list[searching.Task]:
        return searching.tasks(self.known) if chances.has_light(self.known) else []

    @cached_property
    def promising(self) -> bool:
        """Whether a search here would cover a clue or a likely trap."""
        tasks = (task for task in self.tasks if task.at not in self.chart.spent_traps)
        return any(task.at in self.chart.clues or task.rule == searching.OBJECT for task in tasks)

    @cached_property
    def fled(self) -> list[Square]:
        """Where the bands nearby were last seen that the party got away from, and has not shut out."""
        chart = self.chart
        met = (band for number, band in chart.bands.items() if number in chart.parleys and not band.peaceful)
        near = [band.at for band in met if apart(band.at, self.known.at) <= PURSUIT]
        if not near:
            return []
        held = {at for at in chart.obstructing if chart.doors[at].spiked or chart.doors[at].sealed}
        open_to_them = Flood(self.known.at, chart.floor, held).spread(PURSUIT).came_from
        return [at for at in near if at in open_to_them or at not in chart.floor]

    def has_plans(self, at: Square) -> bool:
        return self.with_plans and plans.is_heard(self.known, at)

    def leads_back_to_foes(self, at: Square) -> bool:
        door = self.chart.doors.get(at)
        return door is not None and door.lock != "untried" and bool(self.fled)

    def is_worth_a_turn(self, at: Square) -> bool:
        """A door that the party has been through opens in its stride."""
        door = self.chart.doors.get(at)
        return door is None or not (door.lock == "free" or door.spiked or self.leads_back_to_foes(at))

    def farther(self, squares: set[Square]) -> list[Square]:
        """Those of them that an action reaches only over known ground, the nearest first."""
        most, here = constants.REACH * self.known.options.known_speed, self.known.at
        close = {at for at in squares.difference(self.near) if apart(at, here) <= most}
        return [at for at in self._in_reach if at in close] if close else []

    @cached_property
    def _in_reach(self) -> list[Square]:
        return list(routes.in_reach(self.known).came_from)
