"""Turning a job or a staircase into this turn's command."""

from crawler.bot.choice import Choice, Choices, say
from crawler.bot.jobs import EXPLORING, Job, Jobs
from crawler.bot.survey import Survey
from crawler.model.commands import Command
from crawler.model.depth_map import DOWN, UP
from crawler.model.errors import N_
from crawler.model.squares import Flood, Square, apart
from crawler.rules.campaign import way_out
from crawler.rules.core import constants
from crawler.rules.moving import routes


def to_job(survey: Survey, job: Job) -> Choices:
    """Do it, or take this turn's part of the way to it."""
    jobs, path = survey.jobs, survey.flood.back_from(job.at)
    if job.command:
        if _is_in_reach(jobs, job.at, job.command, path):
            yield Choice(job.command, job.why)
        if len(path) > constants.REACH or (path[:-1] and job.at not in routes.nearby(jobs.known).came_from):
            yield from _walk(jobs, path[:-1], N_("On the way to the next thing to try."))
    elif path:
        if job.why == EXPLORING and _can_explore_on(jobs, path):
            yield Choice(Command.at("explore", job.at), EXPLORING, sure=True)
        yield from _walk(jobs, path, job.why)


def _is_in_reach(jobs: Jobs, at: Square, command: Command, path: list[Square]) -> bool:
    """Only a command that names its square takes the party there from farther than 30 ft."""
    known = jobs.known
    if len(path) <= constants.REACH and at in routes.nearby(known).came_from:
        return True
    passing = command.verb == "stairs"
    if (
        len(path) > routes.steps_in_reach(known, path, passing)
        or command.words[-2:] != Command.at("", at).words
    ):
        return False
    flood = routes.in_reach(known, passing, only=at)
    walks = command.verb not in ("cast", "use")
    return walks and at in flood.came_from and jobs.obstacles.isdisjoint(flood.back_from(at)[:-1])


def to_stairs(jobs: Jobs, way: str, why: str) -> Choices:
    """`go up` or `go down`, unless there is danger to go round."""
    if jobs.perilous:
        flood = Flood(jobs.known.at, jobs.chart.floor, jobs.obstacles)
        out = way_out.nearest(jobs.known) if way == "out" else None
        stairs = ({out.at} if out else set(jobs.chart.stairs(DOWN if way == "down" else UP))) - jobs.perilous
        found = flood.first_of(stairs)
        if found is not None and len(path := flood.back_from(found)) > constants.REACH:
            yield from _walk(jobs, path, why)
    yield say(why, "go", way)


def _can_explore_on(jobs: Jobs, path: list[Square]) -> bool:
    """`explore` goes on past its goal, and so wastes no movement; but it knows nothing of what sees it."""
    if len(path) > routes.allowance(jobs.known) or path[0] in jobs.chart.obstructing:
        return False
    return not jobs.perilous or (
        all(apart(path[-1], at) > constants.DIM for at in jobs.perilous)
        and jobs.perilous.isdisjoint(routes.route(jobs.known, path[-1:]) or path)
    )


def _walk(jobs: Jobs, path: list[Square], why: str) -> Choices:
    known = jobs.known
    for at in path[: constants.REACH]:
        if (door := jobs.chart.doors.get(at)) and not door.open:
            if not routes.in_stride(door):
                yield Choice(Command.at(jobs.verb(door), at), N_("The door has stuck again."))
            break
    ahead = path[: routes.allowance(known)]
    # `go` picks its own way, and knows nothing of what monsters can see.
    while (
        jobs.perilous
        and ahead[1:]
        and not jobs.perilous.isdisjoint((routes.route(known, ahead[-1:]) or [])[:-1])
    ):
        ahead = ahead[: len(ahead) // 2]
    yield Choice(Command.at("go", ahead[-1]), why, sure=True)
