"""Each depth as the party charted it, with the way that it walked and the places of its story."""

from collections.abc import Iterator
from typing import NamedTuple

from crawler.model.depth_map import ROCK, WAYS_OUT
from crawler.model.knowledge import Knowledge
from crawler.model.squares import ROW, Square, square, xy
from crawler.model.world import World
from crawler.runs.story import Chapter, Passage
from crawler.runs.titles import depth_title

_AROUND = [down + across for down in (0, -ROW, ROW) for across in (0, -1, 1)]


class RouteMap(NamedTuple):
    depth: int
    title: str
    floor: set[Square]
    walls: set[Square]
    signs: dict[Square, str]
    walks: list[list[Square]]
    numbers: dict[Square, int]  # of passages

    def bounds(self) -> tuple[range, range]:
        xs, ys = zip(*map(xy, self.floor | self.walls), strict=True)
        return range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)

    def text(self) -> str:
        """Two columns to a square."""
        cells = dict.fromkeys(self.walls, "██") | {at: "• " for walk in self.walks for at in walk}
        cells |= {at: f"{sign:2}" for at, sign in self.signs.items()}
        cells |= {at: f"{number:<2}" for at, number in self.numbers.items() if number < 100}
        xs, ys = self.bounds()
        return "\n".join("".join(cells.get(square(x, y), "  ") for x in xs).rstrip() for y in ys)


def numbered(chapters: list[Chapter]) -> dict[Passage, int]:
    told = dict.fromkeys(it for chapter in chapters for it in chapter.passages if it.kind != "note")
    return {passage: number for number, passage in enumerate(told, 1)}


def route_maps(
    known: Knowledge, walks: dict[int, list[list[Square]]], numbers: dict[Passage, int]
) -> Iterator[RouteMap]:
    for depth in sorted(walks.keys() & known.charts.keys()):
        chart = known.charts[depth]
        floor = chart.floor.union(*walks[depth])
        signs = dict.fromkeys(chart.doors, "+") | dict.fromkeys(chart.traps, "^")
        signs |= {at: mark for at, mark in chart.scenery.items() if mark in WAYS_OUT}
        placed: dict[Square, int] = {}
        for passage, number in numbers.items():
            if passage.depth == depth and passage.kind != "depth":
                near = sorted((passage.at + step for step in _AROUND), key=lambda at: at not in floor)
                free = (
                    at for at in near if at not in signs and placed.keys().isdisjoint((at - 1, at, at + 1))
                )
                placed[next(free, passage.at)] = number
        walls = {at for at in chart.seen - floor if chart.mark(at) == ROCK}
        yield RouteMap(depth, depth_title(known, depth), floor, walls, signs, walks[depth], placed)


def with_secrets(route: RouteMap, world: World) -> RouteMap:
    """The whole depth, and what is still there to find."""
    here, floor = world.depths[route.depth], set(world.terrain_of(route.depth).floor)
    walls = {at + step for at in floor for step in _AROUND} - floor
    signs = dict.fromkeys(here.chests, "$") | dict.fromkeys(here.traps, "^") | dict.fromkeys(here.secret, "S")
    return route._replace(floor=floor, walls=walls, signs=route.signs | signs)
