"""One look over a depth's chart: the nearest job of each urgency."""

from math import inf

from crawler.bot.jobs import EXPLORING, Job, Jobs, When
from crawler.bot.memory import Edges
from crawler.model.depth_map import DOWN, PILLAR
from crawler.model.errors import N_
from crawler.model.setup import PRIZE_DEPTH
from crawler.model.squares import STEPS, Flood, Square, apart

CLUE_AT_HAND = 4  # steps
WINDING = 2.5  # steps of unknown ground for each square as the crow flies


class Survey:
    def __init__(self, jobs: Jobs, edges: Edges, in_vain: set[Square]) -> None:
        self.jobs, self.edges, self.chart = jobs, edges, jobs.chart
        self._found: dict[When, Job] = {}
        self.flood = self._new_flood()
        if (quarry := jobs.quarry()) and self.flood.path_to(quarry.at):
            self._found[When.NOW] = quarry
        else:
            self.flood = self._new_flood()
            self._look(in_vain)

    def _new_flood(self) -> Flood:
        return Flood(self.jobs.known.at, self.chart.floor, self.jobs.obstacles)

    def _look(self, in_vain: set[Square]) -> None:
        """Outwards from the party, as far as the first job that is for now.

        When only the Lamp matters, it is the job that leaves the least way to it.
        """
        jobs = self.jobs
        places = (jobs.places() | self.edges.frontier | self.edges.dead_ends) - in_vain
        lamp = jobs.known.lamp if jobs.budget.only_the_goal and jobs.known.depth == PRIZE_DEPTH else None
        least = inf
        for steps, ring in enumerate(self.flood):
            for at in () if places.isdisjoint(ring) else ring:
                if at in places and (job := jobs.at(at) or self._edge(at)):
                    self._found.setdefault(job.when, job)
                    if job.when != When.NOW:
                        continue
                    at_hand = at in self.chart.clues and steps <= CLUE_AT_HAND
                    searching = job.command is not None and job.command.verb == "search"
                    if lamp is None or at_hand or (searching and jobs.habits.searches == "always"):
                        self._found[When.NOW] = job
                        return
                    way = steps + WINDING * apart(at, lamp) + job.detour
                    if at not in self.chart.clues and way < least:
                        self._found[When.NOW], least = job, way

    def _edge(self, at: Square) -> Job | None:
        door = self.chart.doors.get(at)
        if at in self.edges.frontier and (not door or door.open):
            return Job(at, EXPLORING)
        if at in self.edges.dead_ends and self.jobs.has_time_for_a_dead_end:
            return self.jobs.search(at, N_("Nobody digs a passage to nowhere: searching its end."))
        return None

    def work(self) -> Job | None:
        return self._found.get(When.NOW) or self._found.get(When.LATER)

    def last_resort(self) -> Job | None:
        return self._found.get(When.DESPERATE)

    def leads_down(self) -> bool:
        """To be asked only when there is no work, and so the whole depth has been gone over."""
        return any(
            at in self.flood.came_from and at not in self.jobs.obstacles for at in self.chart.stairs(DOWN)
        )

    def wall_to_search(self) -> Job | None:
        """The nearest wall with the unknown behind it."""
        why = N_("There is no other way on: searching the walls.")
        for at in self.flood.came_from:
            if (
                at not in self.jobs.obstacles
                and (job := self.jobs.search(at, why))
                and self._hides_something(at)
            ):
                return job
        return None

    def _hides_something(self, at: Square) -> bool:
        chart = self.chart
        return any(
            at + step not in chart.floor
            and chart.scenery.get(at + step) != PILLAR
            and at + 2 * step not in chart.seen
            for step in STEPS
        )
