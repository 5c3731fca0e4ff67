"""Runs side by side: whether they were the same game, where each went, and where they first part."""

from itertools import combinations, zip_longest
from pathlib import Path
from typing import NamedTuple

from crawler.model.events.exploring import Arrived, Walked
from crawler.model.knowledge import Knowledge
from crawler.model.setup import Setup
from crawler.model.squares import Square
from crawler.model.world import World
from crawler.runs import disclosure
from crawler.runs.lines import Line
from crawler.runs.reading import RunReader, no_collecting
from crawler.runs.verify import Verdict, verifying
from crawler.runs.work import Work, part

Place = tuple[int, Square]  # a depth, and a square of it

_VERIFYING = 0.7  # of the work on each run
_SETUP = {
    "seed": ("seed",),
    "dungeon": ("dungeon", "depth", "challenge"),
    "party": ("company", "in_town"),
    "options": ("options",),
    "content": ("content",),
}


class Entrant(NamedTuple):
    name: str
    verdict: Verdict
    marks: set[str]
    world: World  # at its end
    lines: list[Line]  # the live ones as the players saw them, without the opening
    places: list[Place]  # where the party stood before each, and at the end
    routes: dict[int, set[Square]]  # by depth

    @property
    def known(self) -> Knowledge:
        return self.world.known

    @property
    def setup(self) -> Setup:
        return self.world.setup


class Parting(NamedTuple):
    turn: int
    place: Place
    commands: list[str | None]  # what each run did there; none if it goes no further


class Comparison(NamedTuple):
    runs: list[Entrant]
    unlike: list[str]  # the parts of the setup that differ
    parting: Parting | None  # of runs with the same setup

    @property
    def first_difference(self) -> int | None:
        return 0 if self.unlike else self.parting.turn if self.parting else None

    def shared_depths(self) -> list[int]:
        """Those that someone reached, and that are the same place for all who did."""
        if "dungeon" in self.unlike or ("seed" in self.unlike and not self.runs[0].setup.dungeon):
            return []
        return [depth for depth in _reached(self.runs) if _is_shared(self.runs, depth)]


def comparing(paths: list[tuple[str, Path]]) -> Work[Comparison]:
    runs = []
    with no_collecting():
        for index, (name, path) in enumerate(paths):
            runs.append((yield from part(_entrant(name, path), index / len(paths), (index + 1) / len(paths))))
    unlike = [
        aspect
        for aspect, fields in _SETUP.items()
        if any(getattr(run.setup, it) != getattr(runs[0].setup, it) for run in runs for it in fields)
    ]
    if not unlike and not all(_is_shared(runs, depth) for depth in _reached(runs)):
        unlike.append("depths")
    return Comparison(runs, unlike, None if unlike else _parting(runs))


def _entrant(name: str, path: Path) -> Work[Entrant]:
    verdict = yield from part(verifying(path), 0, _VERIFYING)
    reader = RunReader(path)
    known = reader.world.known
    depth, lines, places = known.depth, [], [(known.depth, known.at)]
    routes = {depth: {known.at}}

    def take_in(_text: bytes, line: Line) -> None:
        nonlocal depth
        known = reader.world.known
        lines.append(line.as_seen())
        places.append((known.depth, known.at))
        for event in line.events:
            if isinstance(event, Arrived):
                depth = event.depth
                routes.setdefault(depth, set()).add(event.at)
            elif isinstance(event, Walked):
                routes[depth].update(event.path)

    yield from part(reader.reading(take_in), _VERIFYING, 1)
    known = reader.world.known
    marks = reader.marks | ({"overlay"} if not known.ending and disclosure.is_recorded(path) else set())
    return Entrant(name, verdict, marks, reader.world, lines, places, routes)


def _reached(runs: list[Entrant]) -> list[int]:
    return sorted({depth for run in runs for depth in run.known.charts})


def _is_shared(runs: list[Entrant], depth: int) -> bool:
    maps = [run.world.depth_maps[depth] for run in runs if depth in run.world.depth_maps]
    return all(one == other for one, other in combinations(maps, 2))


def _parting(runs: list[Entrant]) -> Parting | None:
    """Two spellings of one command are no difference, and one command with two outcomes is.

    Other rules tell even one outcome in other events, so then only where it leaves the party counts.
    """
    other_rules = any(run.verdict.outcome == "other rules" for run in runs)
    for position, lines in enumerate(zip_longest(*(run.lines for run in runs))):
        played = [line for line in lines if line]
        commands = [line.command if line else None for line in lines]
        if other_rules and len(set(commands)) == 1 and len({run.places[position + 1] for run in runs}) == 1:
            continue
        if len(played) < len(runs) or any(line.events != played[0].events for line in played):
            return Parting(played[0].turn, runs[0].places[position], commands)
    return None
