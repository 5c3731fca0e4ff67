"""`map check`: what a map holds, and what its maker probably did not mean. Warnings do not stop play."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from crawler.content import loader
from crawler.dungeons.loading import Loaded
from crawler.dungeons.reachability import walk
from crawler.model import ways
from crawler.model.depth_map import DOWN, Chest, DepthMap, Door, Dungeon
from crawler.model.errors import N_, Problem
from crawler.model.features import Choice
from crawler.model.squares import Flood, Square, xy
from crawler.model.world import Depth

MAX_WARNINGS = 100
_BY_A_FEATURE = N_(
    "This lies behind a one-try roll, or behind a feature that has a price or can be spent on another choice."
)
_KEYS_TRACED = 12  # each costs a walk of the whole dungeon
_COLLAPSES_TRACED = 24  # on a depth, likewise


class Findings(NamedTuple):
    walkable: int
    secret_doors: int
    stuck_doors: int
    locked_doors: int
    warnings: list[Problem]


class _Doubt(NamedTuple):
    depth: int  # from 0
    at: Square | None  # none: about the map's goal
    problem: Problem


def check(loaded: Loaded) -> Findings:
    depth_maps = loaded.dungeon.depths
    doors = [door for depth_map in depth_maps for door in depth_map.doors]
    return Findings(
        walkable=sum(len(depth_map.terrain.floor) for depth_map in depth_maps),
        secret_doors=sum(door.secret for door in doors),
        stuck_doors=sum(door.state == "stuck" for door in doors),
        locked_doors=sum(door.state == "locked" for door in doors),
        warnings=[_placed(loaded, doubt) for doubt in islice(_Review(loaded.dungeon).doubts(), MAX_WARNINGS)],
    )


def _placed(loaded: Loaded, doubt: _Doubt) -> Problem:
    depth, at, problem = doubt
    if loaded.grids:
        grid = loaded.grids[depth]
        return (
            grid.document.error_at(grid.document.offset(("goal",)), problem)
            if at is None
            else grid.error(at, problem)
        )
    if at is None:
        return problem
    x, y = xy(at)
    return Problem(N_("Depth {depth}, x {x}, y {y}: {problem}"), depth=depth + 1, x=x, y=y, problem=problem)


def _choices_on(depth_map: DepthMap) -> Iterator[tuple[Square, Choice]]:
    yield from ((feature.at, choice) for feature in depth_map.features for choice in feature.choices)
    yield from ((trigger.squares[0], trigger.does) for trigger in depth_map.triggers)
    yield from ((depth_map.entrance, event) for event in depth_map.events)


def _hangs_on_a_feature(depth_map: DepthMap) -> bool:
    return any(choice.then.open or choice.then.give for _at, choice in _choices_on(depth_map))


def _items_on(depth_map: DepthMap) -> Iterator[tuple[Square, str]]:
    yield from ((chest.at, item) for chest in depth_map.chests for item in chest.items)
    yield from ((at, item) for at, it in _choices_on(depth_map) for item in it.then.give + it.otherwise.give)


class _Review:
    def __init__(self, dungeon: Dungeon) -> None:
        self.depth_maps, self.goal = dungeon.depths, dungeon.goal
        self.content = loader.content().extended(dungeon.content)
        self.sure, self.lucky = walk(self.depth_maps), walk(self.depth_maps, luck=True)
        self.stock = Counter(item for depth_map in self.depth_maps for _at, item in _items_on(depth_map))

    def doubts(self) -> Iterator[_Doubt]:
        yield from self._goal()
        yield from self._stairs()
        yield from self._keys()
        yield from self._traps()
        yield from self._gates()
        yield from self._collapses()
        yield from self._cut_off()

    def _holder(self, item: str) -> tuple[int, Square]:
        return next(
            (depth, at)
            for depth, depth_map in enumerate(self.depth_maps)
            for at, held in _items_on(depth_map)
            if held == item
        )

    def _goal(self) -> Iterator[_Doubt]:
        if not self.goal or self.goal in self.sure.items:
            return
        if self.goal not in self.stock:
            yield _Doubt(0, None, Problem(N_("The goal is nowhere. Put it among a chest's items.")))
        elif self.goal in self.lucky.items and any(map(_hangs_on_a_feature, self.depth_maps)):
            yield _Doubt(*self._holder(self.goal), Problem(_BY_A_FEATURE))
        elif self.goal in self.lucky.items:
            message = N_(
                "The goal lies behind a one-try roll: a secret door, a cache, or a lock with no key in reach."
            )
            yield _Doubt(*self._holder(self.goal), Problem(message))
        else:
            yield _Doubt(*self._holder(self.goal), Problem(N_("The goal cannot be reached.")))

    def _stairs(self) -> Iterator[_Doubt]:
        for depth, depth_map in enumerate(self.depth_maps[:-1] if self.goal else self.depth_maps):
            stairs = {at for at, mark in depth_map.terrain.scenery.items() if mark == DOWN}
            sure, lucky = self.sure.squares[depth], self.lucky.squares[depth]
            if not stairs and depth + 1 < len(self.depth_maps):
                message = N_("This depth has no stairs down (>), so the next cannot be reached.")
            elif not stairs:
                message = N_("With no goal and no stairs down (>), the map cannot be won.")
            elif lucky and not stairs & lucky:
                message = N_("The stairs down cannot be reached.")
            elif sure and not stairs & sure and _hangs_on_a_feature(depth_map):
                message = _BY_A_FEATURE
            elif sure and not stairs & sure:
                message = N_(
                    "The stairs down lie behind a one-try roll: a secret door, or a lock without its key."
                )
            else:
                continue
            yield _Doubt(depth, min(stairs, default=depth_map.entrance), Problem(message))

    def _keys(self) -> Iterator[_Doubt]:
        locks: dict[str, list[tuple[int, Square]]] = {}
        for depth, depth_map in enumerate(self.depth_maps):
            things: list[Door | Chest] = [*depth_map.doors, *depth_map.chests]
            for thing in things:
                if thing.key:
                    locks.setdefault(thing.key, []).append((depth, thing.at))
        for key, places in locks.items():
            if key not in self.stock:
                yield _Doubt(*places[0], Problem(N_("The key of this lock, “{key}”, is nowhere."), key=key))
            elif self.content.items[key].once and self.stock[key] < len(places):
                message = N_(
                    "“{key}” stays in the lock that it opens, and there are more such locks than keys."
                )
                yield _Doubt(*places[-1], Problem(message, key=key))
        doubtful = [key for key in locks if key in self.lucky.items and key not in self.sure.items]
        for key in doubtful[:_KEYS_TRACED]:
            if key not in walk(self.depth_maps, luck=True, sealed=key).items:
                yield _Doubt(*self._holder(key), Problem(N_("“{key}” lies behind its own lock."), key=key))

    def _traps(self) -> Iterator[_Doubt]:
        for depth, depth_map in enumerate(self.depth_maps):
            fittings = depth_map.terrain.door_squares | depth_map.terrain.chest_squares
            for trap in depth_map.traps:
                if self.content.traps[trap.kind].kind == "treasure" and trap.at not in fittings:
                    message = N_("“{kind}” is a trap for a door or a chest, and there is neither here.")
                    yield _Doubt(depth, trap.at, Problem(message, kind=trap.kind))

    def _gates(self) -> Iterator[_Doubt]:
        for depth, depth_map in enumerate(self.depth_maps):
            opened = {at for _, it in _choices_on(depth_map) for at in it.then.open + it.otherwise.open}
            for door in depth_map.doors:
                if door.is_gate and door.at not in opened:
                    yield _Doubt(depth, door.at, Problem(N_("Nothing opens this gate.")))

    def _collapses(self) -> Iterator[_Doubt]:
        """As the map is drawn. In play the rules judge each by the doors and the walls as they then are."""
        message = N_("This collapse would cut off the stairs or the goal, so it will leave only rubble.")
        for depth, depth_map in enumerate(self.depth_maps):
            falls = [
                (at, set(outcome.collapse) - depth_map.terrain.features)
                for at, choice in _choices_on(depth_map)
                for outcome in (choice.then, choice.otherwise)
                if outcome.collapse
            ]
            for at, filled in falls[:_COLLAPSES_TRACED]:
                there, terrain = Depth.untouched(depth_map), depth_map.terrain
                places = ways.landmarks(depth_map, terrain, {self.goal})
                if ways.would_part(terrain.floor, filled, places, ways.doubtful_doors(there, terrain)):
                    yield _Doubt(depth, at, Problem(message))

    def _cut_off(self) -> Iterator[_Doubt]:
        for depth, (depth_map, reached) in enumerate(zip(self.depth_maps, self.lucky.squares, strict=True)):
            left = (
                depth_map.terrain.floor - reached if reached else set()
            )  # a lost depth is the stairs' fault
            for at in sorted(left):
                if at in left:
                    place = [square for ring in Flood(at, left) for square in ring]
                    left.difference_update(place)
                    message = N_("No way leads to this place (squares: {count}).")
                    yield _Doubt(depth, at, Problem(message, count=len(place)))
