"""Passages between places that are near through the rock and far apart on foot."""

from itertools import combinations
from operator import itemgetter

from msgspec import Struct

from crawler.dungeons.generator.digging import carve_passage
from crawler.dungeons.generator.site import Place, Site
from crawler.model.squares import ROW, STEPS, Flood, Square

REACH = 4  # squares that each side may tunnel before the two meet
LEAST_DETOUR = 5  # rooms and passages that the old way round must cross
LEAST_SAVING = 6  # squares that a shortcut takes off the way between the stairs


class Tunnel(Struct, gc=False):
    """One that could be dug straight out through a wall."""

    number: int  # among all of them, to settle ties
    place: Place
    wall: Square
    step: int


class Join(Struct, gc=False):
    start: Tunnel
    end: Tunnel
    meeting: Square
    length: int

    def path(self) -> list[Square]:
        start, end = self.start, self.end
        back = range(self.meeting, end.wall - end.step, -end.step)
        return [*range(start.wall, self.meeting, start.step), *back]


Walls = dict[int, dict[Square, Tunnel]]  # by the way that they face
Meeting = tuple[Tunnel, Tunnel, Square]


def possible_joins(site: Site) -> list[Join]:
    """Wherever two tunnels would meet; the shortest first."""
    walls: Walls = {step: {} for step in STEPS}
    number, ranked = 0, []
    for place in site.open_places():
        for wall, step in place.shape.exits:
            wall += place.offset
            walls[step][wall] = Tunnel(number := number + 1, place, wall, step)
    for one, other, at in _back_to_back(walls) + _in_the_rock(site, walls):
        if one.place is not other.place:
            start, end = (one, other) if one.number > other.number else (other, one)
            out = (at - start.wall) // start.step
            length = out + (at - end.wall) // end.step + 1
            ranked.append(((length, start.number, out, end.number), Join(start, end, at, length)))
    return [join for _, join in sorted(ranked, key=itemgetter(0))]


def _back_to_back(walls: Walls) -> list[Meeting]:
    """Walls that two places share, or that have no rock between them."""
    meetings = []
    for step in (1, ROW):
        facing = walls[-step]
        for wall, tunnel in walls[step].items():
            if wall in facing:
                meetings.append((tunnel, facing[wall], wall))
            if wall + step in facing:
                meetings.append((tunnel, facing[wall + step], wall))
    return meetings


def _in_the_rock(site: Site, walls: Walls) -> list[Meeting]:
    """No two tunnels that run the same way reach the same square, since a wall is not solid rock."""
    solid, headings = site.solid, []
    for step, tunnels in walls.items():
        reached: dict[Square, Tunnel] = {}
        for at, tunnel in tunnels.items():
            if at + step in solid and site.touching[at] == 1:
                last = at + REACH * step
                while at != last and (at := at + step) in solid:
                    reached[at] = tunnel
        headings.append(reached)
    return [(one[at], other[at], at) for one, other in combinations(headings, 2) for at in one.keys() & other]


def add_loop(site: Site, joins: list[Join], role: str = "") -> Place | None:
    """Dig the join that saves the longest way round for the least digging."""
    detours: dict[Place, dict[Place, int]] = {}
    best, best_worth = None, 0
    for join in joins:
        start = join.start.place
        if start not in detours:
            detours[start] = hops_from(start)
        detour = detours[start][join.end.place]
        worth = 3 * detour + 2 * REACH - join.length
        if detour >= LEAST_DETOUR and worth > best_worth and _is_clear(site, join):
            best, best_worth = join, worth
    return _dig(site, best, role) if best else None


def still_clear(site: Site, joins: list[Join]) -> list[Join]:
    return [join for join in joins if _is_clear(site, join)]


def add_shortcut(
    site: Site, joins: list[Join], ground: set[Square], from_up: dict[Square, int], down: Square
) -> Place | None:
    """Dig the clear join that most shortens the way between the stairs, for the flight with the Lamp."""
    worth_a_look = []
    for join in joins:
        start, end = join.start.wall - join.start.step, join.end.wall - join.end.step
        near, far = (start, end) if from_up[start] < from_up[end] else (end, start)
        # It saves no more on the way to the stairs than on the way to its own far end.
        if from_up[far] - (there := from_up[near] + join.length + 1) >= LEAST_SAVING:
            worth_a_look.append((join, there, far))
    if not worth_a_look:
        return None
    longest = from_up[down] - LEAST_SAVING
    from_down = Flood(down, ground).within(max(longest - min(there for _, there, _ in worth_a_look), 0))
    ways = [(there + from_down[far], join) for join, there, far in worth_a_look if far in from_down]
    if not ways or (best := min(ways, key=itemgetter(0)))[0] > longest:
        return None
    return _dig(site, best[1], "shortcut")


def _dig(site: Site, join: Join, role: str) -> Place:
    return carve_passage(site, join.path(), [join.start.place, join.end.place], role)


def hops_from(start: Place) -> dict[Place, int]:
    """How many places away each other one is."""
    hops, queue = {start: 0}, [start]
    for place in queue:
        for link in place.links:
            if link not in hops:
                hops[link] = hops[place] + 1
                queue.append(link)
    return hops


def _is_clear(site: Site, join: Join) -> bool:
    """Whether its mouths touch nothing but its own two ends, and all between is solid rock."""
    if join.length == 1:
        return site.touching[join.meeting] == 2
    walls_are_free = site.touching[join.start.wall] == site.touching[join.end.wall] == 1
    return walls_are_free and site.solid.issuperset(join.path()[1:-1])
