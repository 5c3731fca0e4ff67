"""Where to go next: a job on this depth, another depth, or town."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from crawler.bot import needs
from crawler.bot.choice import Choices
from crawler.bot.jobs import Job, When
from crawler.bot.survey import Survey, to_stairs
from crawler.model.errors import N_
from crawler.model.knowledge import TOWN, Knowledge
from crawler.model.plan import UP
from crawler.model.world import PRIZE, PRIZE_DEPTH


class Aim(NamedTuple):
    depth: int
    why: str
    job: Job | None = None  # if it is on this depth


class Expedition:
    """The order of preference is the same wherever the party stands, so it never doubles back in doubt."""

    def __init__(self, known: Knowledge, careful: bool) -> None:
        self.known, self.careful = known, careful
        self._surveys: dict[int, Survey] = {}

    def choices(self) -> Choices:
        known = self.known
        aim = self.aim() or Aim(TOWN, N_("There is nothing left that we can do here."))
        if aim.job:
            yield from self._survey(known.depth).towards(aim.job)
        else:
            yield from to_stairs(known, "down" if aim.depth > known.depth else "up", aim.why)
        # A map need not have a way back.
        if job := self._survey(known.depth).job(When.DESPERATE):
            yield from self._survey(known.depth).towards(job)

    def aim(self) -> Aim | None:
        known = self.known
        has_goal, prize = known.goal in known.party.pack, N_("We have what we came for: now to carry it out.")
        if has_goal and known.goal == PRIZE:
            return Aim(TOWN, prize)
        if why := needs.urgent(known):
            return Aim(TOWN, why)

        def work(survey: Survey) -> Job | None:
            return survey.job(When.LATER)

        if aim := self._first(work, self._depths(shallower=False)):
            return aim
        onward = Aim(known.deepest + 1, N_("This depth is done: on to the stairs down."))
        leads_down = self._survey(known.deepest).leads_down()
        bottom = min(PRIZE_DEPTH, known.last_depth) if known.goal == PRIZE else known.last_depth
        if leads_down and known.deepest < bottom:
            return self._trial(onward)
        if aim := self._first(work, self._depths()):
            return aim
        if has_goal:
            return Aim(TOWN, prize)
        if leads_down and not known.goal:
            return onward
        if aim := self._first(lambda survey: survey.job(When.DESPERATE), self._depths()):
            return self._trial(aim)
        return self._first(Survey.wall_to_search, iter([known.deepest]))

    def _trial(self, aim: Aim) -> Aim:
        why = needs.before_a_trial(self.known)
        return Aim(TOWN, why) if why else aim

    def _depths(self, shallower: bool = True) -> Iterator[int]:
        """This one, then the deepest; the others are seen to in passing, or when all else is done."""
        known = self.known
        yield known.depth or known.deepest
        yield from range(known.deepest, known.first_depth - 1, -1) if shallower else [known.deepest]

    def _first(self, job_of: Callable[[Survey], Job | None], depths: Iterator[int]) -> Aim | None:
        for depth in depths:
            if job := job_of(self._survey(depth)):
                here = depth == self.known.depth
                return Aim(depth, N_("Going back to what we left unfinished."), job if here else None)
        return None

    def _survey(self, depth: int) -> Survey:
        if depth not in self._surveys:
            known, chart = self.known, self.known.charts[depth]
            if depth != known.depth:
                landing = chart.left_by or min(
                    chart.familiar.intersection(chart.stairs(UP)) or chart.familiar
                )
                known = replace(known, depth=depth, at=landing)
            self._surveys[depth] = Survey(known, self.careful)
        return self._surveys[depth]
