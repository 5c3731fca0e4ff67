"""The commands that move the party about a depth."""

from crawler.model.depth_map import DOWN, UP
from crawler.model.errors import Refused
from crawler.model.knowledge import Knowledge
from crawler.model.squares import DIRECTIONS, Square
from crawler.rules.campaign import way_out
from crawler.rules.core import arguments
from crawler.rules.core.referee import Intent
from crawler.rules.doors import opening
from crawler.rules.moving import routes, stairs
from crawler.rules.moving.targets import Target
from crawler.rules.moving.walking import ANY_NEWS, WARNINGS, walk


def plan_walk(direction: str, known: Knowledge, said: arguments.Words) -> Intent:
    arguments.nothing_more(said)
    step = DIRECTIONS[direction]
    course = routes.stride(known.chart, known.at, step)
    return _first_step(known, known.at + step) or Intent(lambda ref: walk(ref, course, ANY_NEWS), "run")


def plan_step(known: Knowledge, said: arguments.Words) -> Intent:
    if len(said) != 1 or said[0] not in DIRECTIONS:
        raise Refused("Step north, south, east or west.")
    return along(known, [known.at + DIRECTIONS[said[0]]], chests=True)


def plan_explore(known: Knowledge, said: arguments.Words) -> Intent:
    """`explore X Y` starts by way of that square."""
    path = _way_to(known, arguments.place(said)) if said else routes.to_unexplored(known, known.at)
    if not path:
        raise Refused("There is nothing left to explore that you can reach.")
    course = routes.exploring(known, path)
    return _first_step(known, path[0], chests=False) or Intent(lambda ref: walk(ref, course), "run")


def plan_go(known: Knowledge, said: arguments.Words) -> Intent:
    """`go X Y`; or `go up`, `go down` and `go out`, which take the stairs or the winch once within reach."""
    chart = known.chart
    if said in (("up",), ("down",)):
        if said == ("down",) and not chart.stairs(DOWN):
            raise Refused("You have not found the stairs down yet.")
        path = routes.route(known, chart.stairs(UP if said == ("up",) else DOWN))
        if path is None:
            raise Refused("You know no way to those stairs.")
        return _out_by(known, path)
    if said == ("out",):
        return _head_out(known)
    return along(known, _way_to(known, arguments.place(said)))


def _way_to(known: Knowledge, goal: Square) -> list[Square]:
    if goal == known.at:
        raise Refused("You are already there.")
    if goal not in known.chart.seen:
        raise Refused("You have not seen that square. Explore, or walk that way.")
    path = routes.route(known, (goal,)) if goal in known.chart.floor else None
    if not path:
        raise Refused("You know no way there.")
    return path


def _head_out(known: Knowledge) -> Intent:
    if not (way := way_out.nearest(known)):
        raise Refused("You know no way out.")
    return _out_by(known, routes.route(known, (way.at,)) or [])


def _out_by(known: Knowledge, path: list[Square]) -> Intent:
    """Along a path to stairs or a winch, which are taken once within reach."""
    in_reach = len(path) <= routes.steps_in_reach(known, path)
    found = stairs.at_squares(known, path[-1:] or [known.at]) if in_reach else []
    return stairs.taking(known, found) if found else along(known, path)


def along(known: Knowledge, path: list[Square], chests: bool = False) -> Intent:
    course = routes.follow(path)
    return _first_step(known, path[0], chests) or Intent(lambda ref: walk(ref, course, WARNINGS), "run")


def _first_step(known: Knowledge, to: Square, chests: bool = True) -> Intent | None:
    """Refuses a step into rock, and turns a step into a shut door or chest into opening it."""
    chart = known.chart
    if to not in chart.floor:
        raise Refused("There is no way through there.")
    if to in routes.held(known):
        raise Refused("They are in the way.")
    door = chart.doors.get(to)
    in_the_way = not routes.in_stride(door) if door else chests and opening.can_open(known, to)
    return opening.opening(known, Target(to, [])) if in_the_way else None
