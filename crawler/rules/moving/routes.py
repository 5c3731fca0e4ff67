"""Ways across the party's own chart. Nothing here sees the truth, so no route gives a secret away."""

from collections.abc import Generator, Iterable
from functools import partial
from itertools import takewhile

from crawler.model.chart import Chart, KnownDoor
from crawler.model.depth_map import WINCH
from crawler.model.events.exploring import Stop
from crawler.model.knowledge import Knowledge
from crawler.model.squares import FEET, ROW, Flood, Square, apart, beside
from crawler.rules.core import constants
from crawler.rules.core.chances import has_light, rate
from crawler.rules.moving.shortest_path import nearest

# Squares to step on, each worked out from the chart as it then stands; it returns why it ended.
Course = Generator[Square, None, Stop]

DETOUR = 12  # steps within which exploring goes to a chest or a pile before any edge of the chart


def in_stride(door: KnownDoor) -> bool:
    """Whether the party expects to walk through without stopping."""
    return door.open or (door.lock == "free" and not (door.spiked or door.sealed))


def bars_the_way(known: Knowledge, door: KnownDoor) -> bool:
    return not door.open and (
        door.lock == "barred" or (door.lock == "locked" and door.key not in known.party.pack)
    )


def allowance(known: Knowledge) -> int:
    """A turn's or a round's movement, in known squares."""
    squares = rate(known) // FEET
    if known.encounter:
        squares = max(squares // constants.ROUND_SHARE, 1)
    return squares * known.options.known_speed


def cost(known: Knowledge, at: Square) -> int:
    """Known ground is no quicker in a round: everyone is already running."""
    return 1 if at in known.chart.familiar and not known.encounter else known.options.known_speed


def by_turns(known: Knowledge, path: Iterable[Square], full: int = 0) -> list[list[Square]]:
    """A path cut into what each turn would cover. What is fresh now is known by the time the first begins.

    Whoever cuts several paths may work out the `full` allowance once.
    """
    full = left = full or allowance(known)
    turns: list[list[Square]] = [[]]
    fresh = () if known.encounter else known.chart.fresh
    for at in path:
        price = 1 if at in fresh else cost(known, at)
        if price > left:
            turns.append([])
            left = full
        left -= price
        turns[-1].append(at)
    return turns


def follow(path: Iterable[Square], then: Stop = "arrived") -> Course:
    yield from path
    return then


def stride(chart: Chart, here: Square, step: int) -> Course:
    """An arrow key's walk: on round bends, until there is something to decide."""
    while True:
        before, here = here, here + step
        yield here
        if here in chart.stairways:
            return "winch" if chart.stairways[here] == WINCH else "stairs"
        if (room := chart.room_of.get(here)) is not None:
            if chart.room_of.get(before) != room:
                return "threshold"
            if _level_with_exit(chart, here, step):
                return "exit"
            if here + step not in chart.floor:
                return "wall"
            if chart.room_of.get(here + step) != room and here + step not in chart.doors:
                return "threshold"
        else:
            ways = [at for at in beside(here) if at != before and at in chart.floor]
            if len(ways) != 1:
                return "wall" if not ways else "door" if any(at in chart.doors for at in ways) else "junction"
            step = ways[0] - here
        if here + step in chart.doors:
            return "door"
        if is_shut_chest(chart, here + step):
            return "chest"


def is_shut_chest(chart: Chart, at: Square) -> bool:
    chest = chart.chests.get(at)
    return chest is not None and not (chest.open or chest.loose)


def _level_with_exit(chart: Chart, here: Square, step: int) -> bool:
    room, across = chart.room_of[here], ROW if abs(step) == 1 else 1
    for side in (across, -across):
        at = here + side
        while chart.room_of.get(at) == room:
            if at in chart.stairways:
                return True
            at += side
        if at in chart.floor:
            return True
    return False


def held(known: Knowledge) -> set[Square]:
    """In an encounter: the foes' square, and those of other bands that are seen to hem the party in."""
    if not known.encounter:
        return set()
    others = known.chart.bands.values() if has_light(known) else ()
    return {known.encounter.at, *(it.at for it in others if not it.peaceful and apart(it.at, known.at) == 1)}


def hides(chart: Chart, door: Square, unseen: Square) -> bool:
    """Whether a square that is not on the chart seems to lie just behind this door."""
    far = apart(unseen, door)
    return far <= constants.EARSHOT and all(
        far < apart(unseen, side) for side in beside(door) if side in chart.floor
    )


def obstacles(known: Knowledge) -> list[set[Square]]:
    """What to keep clear of: first all that is doubtful or dangerous, then only what cannot be passed."""
    chart = known.chart
    barred, doubtful = set(), set()
    for at in chart.obstructing - chart.untouched:
        door = chart.doors[at]
        if bars_the_way(known, door):
            barred.add(at)
        elif door.heard or door.spiked or door.sealed:
            doubtful.add(at)
    for band in chart.bands.values():
        if not band.peaceful:
            room = chart.room_of.get(band.at)
            doubtful.add(band.at)
            if room is not None and room != chart.room_of.get(known.at):
                doubtful |= chart.room_floor[room]
            elif band.at not in chart.floor:
                doubtful.update(at for at in chart.untouched if hides(chart, at, band.at))
    return [barred | doubtful, barred] if doubtful else [barred]


def route(known: Knowledge, goals: Iterable[Square]) -> list[Square] | None:
    """The way to the nearest of some squares, by doors already tried if there is one."""
    if not (ends := set(goals)):
        return None
    chart, tiers = known.chart, obstacles(known)
    for blocked in (chart.untouched | tiers[0], *tiers) if chart.untouched else tiers:
        if (path := nearest(chart, known.at, blocked, ends)) is not None:
            return path
    return None


def to_unexplored(known: Knowledge, start: Square) -> list[Square] | None:
    """The way to the nearest edge of the chart, or to a chest or a pile that nobody has been to."""
    chart = known.chart
    wanted = {at for at, chest in chart.chests.items() if not chest.visited and at != start}
    tiers = obstacles(known)
    if any(apart(at, start) <= DETOUR for at in wanted):
        flood = Flood(start, chart.floor, tiers[0] | chart.obstructing)
        for at in flood.spread(DETOUR).came_from:
            if at in wanted and at not in tiers[0]:
                return flood.back_from(at)
    for blocked in tiers:
        if path := nearest(chart, start, blocked, wanted, or_edge=True):
            return path
    return None


def exploring(known: Knowledge, path: list[Square] | None) -> Course:
    chart, here = known.chart, known.at
    passed_over = path[-1] if path and len(path) <= constants.REACH else None  # it could have been opened
    while path:
        goal = path[-1]
        for_the_edge = not chart.seen.issuperset(beside(goal))
        for_a_chest = goal in chart.chests and not chart.chests[goal].visited
        for ahead in path:
            if ahead == goal and for_a_chest and is_shut_chest(chart, ahead):
                if goal != passed_over or not chart.chests[goal].visited:
                    return "chest"
                break
            yield (here := ahead)
            if for_the_edge and not for_a_chest and chart.seen.issuperset(beside(goal)):
                break
        path = to_unexplored(known, here)
    return "arrived"


def nearby(known: Knowledge, reach: int = constants.REACH) -> Flood:
    """Known floor within reach, as far as shut doors. Its `came_from` lists the nearest first."""
    chart = known.chart
    return Flood(known.at, chart.floor, chart.doors, lambda at: chart.doors[at].open).spread(reach)


def _reach(known: Knowledge, passing: bool, full: int = 0) -> int:
    """In known squares. To take stairs is only movement, so a whole turn's walk may end with it."""
    speed = known.options.known_speed
    return max(constants.REACH * speed, (full or allowance(known)) - speed if passing else 0)


def in_reach(known: Knowledge, passing: bool = False, only: Square | None = None) -> Flood:
    """Where an action can take the party: 30 ft, or out of a fight what that is worth on known ground.

    For whoever asks about `only` one square, it goes no farther than that.
    """
    chart, flood = known.chart, nearby(known)
    if not known.encounter and only not in flood.came_from:
        farther = Flood(known.at, chart.floor, chart.floor, partial(_is_quick, chart))
        farther.spread(_reach(known, passing), only)
        flood.came_from |= farther.came_from | flood.came_from
    return flood


def steps_in_reach(known: Knowledge, path: list[Square], passing: bool = True, full: int = 0) -> int:
    """How many of a path's last steps are taken as part of an action at its end."""
    if known.encounter or len(path) <= constants.REACH:
        return constants.REACH
    before_it = path[-2 : -_reach(known, passing, full) - 1 : -1]
    return max(sum(1 for _ in takewhile(partial(_is_quick, known.chart), before_it)) + 1, constants.REACH)


def _is_quick(chart: Chart, at: Square) -> bool:
    return (at in chart.familiar or at in chart.fresh) and at not in chart.obstructing
