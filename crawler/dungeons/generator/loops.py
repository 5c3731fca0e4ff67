"""Passages between places that are near through the rock and far apart on foot."""

from typing import NamedTuple

from crawler.dungeons.generator.digging import carve_passage, is_wall_of
from crawler.dungeons.generator.site import Place, Site
from crawler.model.squares import Flood, Square, beside

REACH = 4  # squares that each side may tunnel before the two meet
LEAST_DETOUR = 5  # rooms and passages that the old way round must cross
LEAST_SAVING = 6  # squares that a shortcut takes off the way between the stairs


class Join(NamedTuple):
    start: Place
    end: Place
    path: list[Square]


def possible_joins(site: Site) -> list[Join]:
    """Tunnel straight out of every free wall, and note where two tunnels would meet."""
    joins: list[Join] = []
    reached: dict[Square, list[tuple[Place, Square, int]]] = {}  # whose tunnel, from which wall, which way
    walls: dict[tuple[Square, int], Place] = {}
    for place in site.open_places():
        for wall, step in place.exits:
            walls[wall, step] = place
            if other := walls.get((wall, -step)):
                joins.append(Join(place, other, [wall]))
            if other := walls.get((wall + step, -step)):
                joins.append(Join(place, other, [wall, wall + step]))
            at = wall
            for _ in range(REACH):
                if (at := at + step) not in site.solid:
                    break
                met = reached.setdefault(at, [])
                for other, its_wall, its_step in met:
                    if other is not place:
                        back = range(at, its_wall - its_step, -its_step)
                        joins.append(Join(place, other, [*range(wall, at, step), *back]))
                met.append((place, wall, step))
    return sorted(joins, key=lambda join: len(join.path))


def add_loop(site: Site, joins: list[Join], role: str = "") -> Place | None:
    """Dig the join that saves the longest way round for the least digging."""
    detours: dict[Place, dict[Place, int]] = {}
    best, best_worth = None, 0
    for join in joins:
        if join.start not in detours:
            detours[join.start] = hops_from(join.start)
        detour = detours[join.start][join.end]
        worth = 3 * detour + 2 * REACH - len(join.path)
        if detour >= LEAST_DETOUR and worth > best_worth and _is_clear(site, join):
            best, best_worth = join, worth
    return carve_passage(site, best.path, [best.start, best.end], role) if best else None


def still_clear(site: Site, joins: list[Join]) -> list[Join]:
    return [join for join in joins if _is_clear(site, join)]


def add_shortcut(site: Site, joins: list[Join], route: list[Square]) -> Place | None:
    """Dig the clear join that most shortens the way between the stairs, for the flight with the Lamp."""
    ground = site.open_ground()
    from_up, from_down = (Flood(at, ground).within(len(ground)) for at in (route[0], route[-1]))

    def saving(join: Join) -> int:
        start, end = (
            next(at for at in beside(mouth) if at in place.floor)
            for mouth, place in ((join.path[0], join.start), (join.path[-1], join.end))
        )
        outside = min(from_up[start] + from_down[end], from_up[end] + from_down[start])
        return len(route) - 1 - (outside + len(join.path) + 1)

    best = max(joins, key=saving, default=None)
    if not best or saving(best) < LEAST_SAVING:
        return None
    return carve_passage(site, best.path, [best.start, best.end], "shortcut")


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
    start, end, path = join
    if len(path) == 1:
        return is_wall_of(site, path[0], start, end)
    return (
        is_wall_of(site, path[0], start)
        and is_wall_of(site, path[-1], end)
        and site.solid.issuperset(path[1:-1])
    )
