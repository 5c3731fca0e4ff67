"""Where to go next: a job on this depth, another depth, or town."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from crawler.bot import needs, travel
from crawler.bot.budget import Budget
from crawler.bot.choice import Choices
from crawler.bot.habits import Habits
from crawler.bot.jobs import Job, Jobs, When
from crawler.bot.memory import Memory
from crawler.bot.survey import Survey
from crawler.model.depth_map import DOWN, UP
from crawler.model.errors import N_
from crawler.model.knowledge import TOWN, Knowledge
from crawler.model.setup import PRIZE
from crawler.rules.combat.estimate import Estimate
from crawler.rules.moving import routes

NOTHING_LEFT = N_("There is nothing left that we can do here.")
WORTH_GOING_DOWN = 20  # turns of light to spare


class Aim(NamedTuple):
    depth: int
    why: str
    job: Job | None = None  # if it is on this depth


class Expedition:
    """The order of preference is the same wherever the party stands, so it never doubles back in doubt."""

    def __init__(self, known: Knowledge, habits: Habits, memory: Memory) -> None:
        self.known, self.habits, self.memory = known, habits, memory
        self._estimate, self.budget = Estimate(known), Budget(known)
        self._surveys: dict[int, Survey] = {}

    def choices(self) -> Choices:
        depth = self.known.depth
        aim = self.aim() or Aim(TOWN, NOTHING_LEFT)
        if aim.job:
            if aim.job.when == When.DESPERATE:
                self.memory.resolve(self.known)
            for choice in travel.to_job(self._survey(depth), aim.job):
                if choice.command.verb in ("go", "explore"):
                    self.memory.set_out(self.known, aim.job.at)
                yield choice
        else:
            jobs = self._surveys[depth].jobs if depth in self._surveys else self._jobs(depth)
            yield from travel.to_stairs(
                jobs, "down" if aim.depth > depth else "up" if aim.depth else "out", aim.why
            )
        survey = self._survey(depth)  # there is no known way to those stairs
        if job := survey.work() or survey.last_resort() or survey.wall_to_search():
            yield from travel.to_job(survey, job)

    def aim(self) -> Aim | None:
        known = self.known
        has_goal, for_the_lamp = known.goal in known.party.pack, known.goal == PRIZE and not known.title
        out = Aim(TOWN, N_("We have what we came for: now to carry it out."))
        onward = Aim(known.deepest + 1, N_("This depth is done: on to the stairs down."))
        if has_goal and for_the_lamp:
            return out
        if known.options.descents and not has_goal:
            return self._for_this_descent(onward)
        if why := needs.urgent(known):
            return Aim(TOWN, why)
        # The depths between are seen to in passing, or when there is no way on.
        here = known.depth or known.deepest
        if aim := self._first(Survey.work, (here, known.deepest)):
            return aim
        leads_down = self._survey(known.deepest).leads_down()
        if leads_down and known.deepest < self.budget.bottom:
            return self._once_fresh(onward)
        everywhere = (here, *range(known.deepest, known.first_depth - 1, -1))
        if aim := self._first(Survey.work, everywhere):
            return aim
        if has_goal or (leads_down and not known.goal):
            return out if has_goal else onward
        # Monsters too strong for us are faced only where they may be in the way of the goal.
        if aim := self._first(Survey.last_resort, [known.deepest]):
            return self._once_fresh(aim)
        if aim := self._first(Survey.wall_to_search, [known.deepest]):
            return aim
        if aim := self._first(Survey.last_resort, everywhere):
            return self._once_fresh(aim)
        return self._first(Survey.wall_to_search, everywhere)

    def _for_this_descent(self, onward: Aim) -> Aim:
        """A party that has turned for home keeps going, however its light and its wounds stand then."""
        known, homeward = self.known, self.memory.homeward
        if known.depth and known.descent in homeward:
            return Aim(TOWN, homeward[known.descent])
        aim = self._within_the_descent(onward)
        if aim.depth == TOWN:
            homeward[known.descent] = aim.why
        return aim

    def _within_the_descent(self, onward: Aim) -> Aim:
        """Descents are too few to go back for anything, or to go home for less than need."""
        known, budget = self.known, self.budget
        if not known.depth:
            return onward
        if not budget.is_last and (why := needs.cannot_go_on(known, budget.spare)):
            return Aim(TOWN, why)
        survey = self._survey(known.depth)
        can_descend = known.depth < budget.bottom or not known.goal
        path = routes.route(known, known.chart.stairs(DOWN)) if can_descend else None
        time_for_more = budget.is_last or budget.spare >= WORTH_GOING_DOWN
        would_win = known.depth == known.last_depth
        if path is not None and (would_win or budget.is_last or (time_for_more and budget.is_behind)):
            return onward._replace(depth=known.depth + 1)
        if aim := self._first(Survey.work, [known.depth]):
            return aim
        home = Aim(TOWN, N_("This depth is done: back to town."))
        if path is not None:
            ready = time_for_more and needs.is_ready_for(known, known.depth + 1)
            return onward._replace(depth=known.depth + 1) if ready else home
        if not budget.is_last and needs.before_a_trial(known) and known.depth > budget.due_depth:
            return home
        job = survey.last_resort() or survey.wall_to_search()
        return Aim(known.depth, job.why, job) if job else home

    def _once_fresh(self, aim: Aim) -> Aim:
        why = needs.before_a_trial(self.known)
        return Aim(TOWN, why) if why else aim

    def _first(self, job_of: Callable[[Survey], Job | None], depths: Iterable[int]) -> Aim | None:
        for depth in depths:
            if job := job_of(self._survey(depth)):
                here = depth == self.known.depth
                return Aim(depth, N_("Going back to what we left unfinished."), job if here else None)
        return None

    def _survey(self, depth: int) -> Survey:
        if depth not in self._surveys:
            jobs = self._jobs(depth)
            self._surveys[depth] = Survey(
                jobs, self.memory.edges(jobs.known), self.memory.in_vain(jobs.known)
            )
        return self._surveys[depth]

    def _jobs(self, depth: int) -> Jobs:
        """Another depth is looked at as if the party had just come in by the stairs."""
        known, chart = self.known, self.known.charts[depth]
        if depth != known.depth:
            stairs_up = chart.familiar.intersection(chart.stairs(UP))
            known = replace(known, depth=depth, at=chart.left_by or min(stairs_up or chart.familiar))
        return Jobs(known, self.habits, self._estimate, self.budget)
