"""One look over a depth's chart: the nearest job of each urgency, and the way to it."""

from crawler.bot.choice import Choice, Choices, say
from crawler.bot.jobs import EXPLORING, Job, Jobs, When
from crawler.model.commands import Command
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.plan import DOWN, PILLAR, UP
from crawler.model.squares import ROW, STEPS, Flood, Square
from crawler.rules import figures, routes


class Survey:
    """It keeps clear of all that `go` does, so that the party walks the way that it has measured."""

    def __init__(self, known: Knowledge, careful: bool) -> None:
        self.known, self.jobs = known, Jobs(known, careful)
        self.blocked = _obstacles(known) | self.jobs.perilous
        self.flood = Flood(known.at, known.chart.floor, self.blocked)
        self.found: dict[When, Job] = {}
        self._look()

    def _look(self) -> None:
        chart, jobs, found = self.known.chart, self.jobs, self.found
        seen, floor, rooms, doors = chart.seen, chart.floor, chart.room_of, chart.doors
        places = jobs.places() | self.blocked
        for ring in self.flood:
            for at in ring:
                job = jobs.at(at) if at in places else None
                if not job and at not in doors:
                    west, east, north, south = at - 1, at + 1, at - ROW, at + ROW
                    if not (west in seen and east in seen and north in seen and south in seen):
                        job = Job(at, EXPLORING)
                    elif at not in rooms and at not in chart.scenery:
                        ways = (west in floor) + (east in floor) + (north in floor) + (south in floor)
                        if ways == 1:
                            job = jobs.search(at, N_("Nobody digs a passage to nowhere: searching its end."))
                elif not job and doors[at].open and not seen.issuperset([at + step for step in STEPS]):
                    job = Job(at, EXPLORING)
                if job:
                    found.setdefault(job.when, job)
                    if job.when == When.NOW:
                        return

    def job(self, latest: When) -> Job | None:
        return next((self.found[when] for when in sorted(self.found) if when <= latest), None)

    def leads_down(self) -> bool:
        """To be asked once there is no job for now, when the whole depth has been gone over."""
        return any(
            at in self.flood.came_from and at not in self.blocked for at in self.known.chart.stairs(DOWN)
        )

    def wall_to_search(self) -> Job | None:
        """The nearest wall with the unknown behind it."""
        chart = self.known.chart
        for at in self.flood.came_from:
            for step in STEPS:
                wall = at + step not in chart.floor and chart.scenery.get(at + step) != PILLAR
                if wall and at + 2 * step not in chart.seen and at not in self.blocked:
                    if job := self.jobs.search(at, N_("There is no other way on: searching the walls.")):
                        return job
                    break
        return None

    def towards(self, job: Job) -> Choices:
        """Do a job, or take this turn's part of the way to it."""
        known, path = self.known, self.flood.back_from(job.at)
        if job.command:
            if len(path) <= figures.REACH and job.at in routes.nearby(known).came_from:
                yield Choice(job.command, job.why)
                return
            path.pop()
        elif job.why == EXPLORING and len(path) > 1 and self._is_next_to_explore(job.at, len(path)):
            yield say(EXPLORING, "explore")
        if path:
            why = N_("On the way to the next thing to try.") if job.command else job.why
            yield from self._walk(path, why)

    def _is_next_to_explore(self, at: Square, far: int) -> bool:
        """`explore` goes on past its goal, and so wastes no movement; but it may have another in mind."""
        if far > routes.allowance(self.known) or self.jobs.perilous:
            return False
        theirs = routes.to_unexplored(self.known, self.known.at)
        return bool(theirs) and theirs is not None and theirs[-1] == at

    def _walk(self, path: list[Square], why: str) -> Choices:
        known = self.known
        for at in path[: figures.REACH]:
            if (door := known.chart.doors.get(at)) and not door.open:
                if not routes.in_stride(door):
                    yield Choice(Command.at(self.jobs.verb(door), at), N_("The door has stuck again."))
                break
        yield Choice(Command.at("go", _waypoint(known, path, self.jobs.perilous)), why, sure=True)


def _waypoint(known: Knowledge, path: list[Square], perilous: set[Square]) -> Square:
    """As far along as a turn goes; less far if `go` would cut a corner in sight of danger."""
    ahead = path[: routes.allowance(known)]
    while (
        perilous and len(ahead) > 1 and not perilous.isdisjoint((routes.route(known, ahead[-1:]) or ())[:-1])
    ):
        ahead = ahead[: len(ahead) // 2]
    return ahead[-1]


def to_stairs(known: Knowledge, way: str, why: str) -> Choices:
    """`go up` or `go down`, unless there is danger to go round."""
    if known.chart.bands and (perilous := Jobs(known, careful=False).perilous):
        flood = Flood(known.at, known.chart.floor, _obstacles(known) | perilous)
        stairs = set(known.chart.stairs(UP if way == "up" else DOWN)) - perilous
        found = next((at for ring in flood for at in ring if at in stairs), None)
        if found is not None and len(path := flood.back_from(found)) > figures.REACH:
            yield Choice(Command.at("go", _waypoint(known, path, perilous)), why)
    yield say(why, "go", way)


def _obstacles(known: Knowledge) -> set[Square]:
    chart = known.chart
    return routes.obstacles(known)[0] | {at for at in chart.awkward if chart.doors[at].lock == "untried"}
