"""Field of view, by tcod's symmetric shadowcasting: whoever is seen can see back."""

import os
from array import array
from bisect import bisect
from collections.abc import Callable
from functools import cache, lru_cache, partial
from hashlib import blake2b, shake_128
from typing import Any

from crawler.model.chart import Chart
from crawler.model.depth_map import WALKABLE, Terrain
from crawler.model.knowledge import Knowledge
from crawler.model.squares import ROW, Square
from crawler.model.world import World
from crawler.rules.core.chances import has_light
from crawler.rules.core.constants import BRIGHT, DIM

_SIDE = 2 * DIM + 1
_PROBES = 64
_KEPT_VIEWS = 4096  # of one depth
_WINDOW = [(dx, dy) for dy in range(-DIM, DIM + 1) for dx in range(-DIM, DIM + 1)]
_OFFSETS = [dy * ROW + dx for dx, dy in _WINDOW]
_CELL = {step: divmod(index, _SIDE) for index, step in enumerate(_OFFSETS)}


def _disc(radius: int) -> frozenset[int]:
    return frozenset(dy * ROW + dx for dx, dy in _WINDOW if dx * dx + dy * dy <= radius * radius + radius)


IN_SIGHT, IN_BRIGHT, ADJACENT = _disc(DIM), _disc(BRIGHT), _disc(1)


class FieldOfView:
    """What is truly seen from one place. Thousands are remembered, so it keeps its squares packed."""

    __slots__ = ("at", "charted_on", "features", "squares")

    def __init__(self, terrain: Terrain, at: Square, squares: "array[Square]") -> None:
        self.at, self.squares = at, squares  # in order
        self.features = sorted(terrain.features.intersection(squares))  # where the plan has something
        self.charted_on: Chart | None = None  # known to be right about every square

    def __contains__(self, place: Any) -> bool:
        return place - self.at in IN_SIGHT and self.squares[bisect(self.squares, place) - 1] == place


def view(world: World, lit: bool, at: Square) -> FieldOfView:
    here = world.depths[world.known.depth]
    if not lit:
        return FieldOfView(world.terrain, at, array("i", sorted([at + step for step in ADJACENT])))
    open_doors: tuple[Square, ...] = ()
    for door in here.open:
        if door - at in IN_SIGHT and door != at:
            open_doors += (door,)
    return here.cache.get(_lit_views, world)(at, open_doors)


def view_on_chart(known: Knowledge) -> frozenset[Square]:
    """The same, from the party's chart alone: what a screen lights up."""
    at, chart = known.at, known.chart
    if not has_light(known):
        return frozenset([at + step for step in ADJACENT]) & chart.seen
    window = [at + step for step in _OFFSETS]
    clear = bytearray(map(chart.floor.__contains__, window))
    for place in chart.doors.keys() & window:
        door = chart.doors[place]
        if not door.open and (door.secret or not door.portcullis):
            clear[window.index(place)] = 0
    return frozenset([at + step for step in _steps_seen(bytes(clear))]) & chart.seen


@lru_cache(64)
def _steps_seen(clear: bytes) -> "array[Square]":
    """Remembered, since every frame asks and most see what the last one saw."""
    return _cast(_as_array(bytearray(clear), _SIDE), 0)


def sample() -> str:
    """A hash of what is seen among scattered rocks, which tells apart builds of tcod that round otherwise."""
    digest = blake2b(digest_size=8)
    for probe in range(_PROBES):
        noise = shake_128(bytes([probe])).digest(_SIDE * _SIDE)
        rocks = 16 + probe  # in 256 squares
        clear = bytearray(noise).translate(bytes(rocks).ljust(256, b"\1"))
        digest.update(repr(_cast(_as_array(clear, _SIDE), 0).tolist()).encode())
    return digest.hexdigest()


def _lit_views(world: World) -> Callable[[Square, tuple[Square, ...]], FieldOfView]:
    """From any square of the party's depth as it now is, with some doors open."""
    return lru_cache(_KEPT_VIEWS)(partial(_lit_view, world.terrain, _clear(world.terrain)))


def _lit_view(terrain: Terrain, clear: Any, at: Square, open_doors: tuple[Square, ...]) -> FieldOfView:
    y, x = divmod(at, ROW)
    window = clear[y : y + _SIDE, x : x + _SIDE]
    if open_doors:
        window = window.copy()
        for door in open_doors:
            window[_CELL[door - at]] = True
    return FieldOfView(terrain, at, _cast(window, at))


def _clear(terrain: Terrain) -> Any:
    """What light passes with every door shut, with a margin of rock all round."""
    passes = bytes(chr(code) in WALKABLE for code in range(256))
    width, blank = terrain.width + 2 * DIM, [""] * DIM
    marks = "".join((" " * DIM + row).ljust(width) for row in (*blank, *terrain.rows, *blank))
    clear = _as_array(bytearray(marks, "ascii").translate(passes), width)
    for at, door in terrain.doors.items():
        if door.secret or door.state != "portcullis":
            clear[at // ROW + DIM, at % ROW + DIM] = False
    return clear


def _as_array(clear: bytearray, width: int) -> Any:
    return _tcod()[0].frombuffer(clear, dtype=bool).reshape(-1, width)


def _cast(window: Any, at: Square) -> "array[Square]":
    """The squares seen from the middle of a window."""
    _, compute_fov, algorithm, disc, offsets = _tcod()
    visible = compute_fov(window, (DIM, DIM), 0, True, algorithm).take(disc)
    return array("i", (offsets[visible] + at).tobytes())


@cache
def _tcod() -> tuple[Any, ...]:
    """Imported on first use: reading the rulebook and playing a run back need no sight."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or NumPy starts threads that spin with no work
    import numpy as np
    import tcod.constants
    import tcod.map

    disc = np.flatnonzero([step in IN_SIGHT for step in _OFFSETS])
    offsets = np.array(_OFFSETS, np.intc)[disc]
    return np, tcod.map.compute_fov, tcod.constants.FOV_SYMMETRIC_SHADOWCAST, disc, offsets
