"""Field of view, by tcod's symmetric shadowcasting: whoever is seen can see back."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from crawler.model.knowledge import Knowledge
from crawler.model.plan import WALKABLE, Ground
from crawler.model.squares import ROW, Square
from crawler.model.world import World
from crawler.rules.chances import has_light
from crawler.rules.figures import BRIGHT, DIM

_SIDE = 2 * DIM + 1
_WINDOW = [(dx, dy) for dy in range(-DIM, DIM + 1) for dx in range(-DIM, DIM + 1)]
_OFFSETS = [dy * ROW + dx for dx, dy in _WINDOW]


def _disc(radius: int) -> frozenset[int]:
    return frozenset(dy * ROW + dx for dx, dy in _WINDOW if dx * dx + dy * dy <= radius * radius + radius)


IN_SIGHT, IN_BRIGHT, ADJACENT = _disc(DIM), _disc(BRIGHT), _disc(1)


def view(world: World, lit: bool, at: Square) -> frozenset[Square]:
    """The squares that the party truly sees from a place."""
    if not lit:
        return frozenset([at + step for step in ADJACENT])
    here = world.here
    return _view(world.ground, at, tuple([door for door in here.open if door - at in IN_SIGHT]))


def view_on_chart(known: Knowledge) -> frozenset[Square]:
    """The same, from the party's chart alone: what a screen lights up."""
    at, chart = known.at, known.chart
    if not has_light(known):
        return frozenset([at + step for step in ADJACENT]) & chart.seen
    floor = chart.floor
    clear = bytearray([at + step in floor for step in _OFFSETS])
    _mark(clear, at, [place for place, door in chart.doors.items() if not (door.open or door.portcullis)], 0)
    return frozenset([at + step for step in _cast(bytes(clear))]) & chart.seen


@lru_cache(maxsize=1024)
def _view(ground: Ground, at: Square, open_doors: tuple[Square, ...]) -> frozenset[Square]:
    y, x = divmod(at, ROW)
    clear = bytearray(b"".join([row[x : x + _SIDE] for row in _clear_rows(ground)[y : y + _SIDE]]))
    _mark(clear, at, open_doors, 1)
    return frozenset([at + step for step in _cast(bytes(clear))])


_INDEX = {step: index for index, step in enumerate(_OFFSETS)}


def _mark(clear: bytearray, at: Square, doors: Iterable[Square], value: int) -> None:
    for door in doors:
        if door - at in _INDEX:
            clear[_INDEX[door - at]] = value


@lru_cache(maxsize=32)
def _clear_rows(ground: Ground) -> list[bytearray]:
    """What light passes with every door shut, with a margin of rock all round."""
    passes = bytes(chr(code) in WALKABLE for code in range(256))
    width = max(map(len, ground.rows)) + 2 * DIM
    blank = [""] * DIM
    rows = [
        bytearray((" " * DIM + row).ljust(width), "ascii").translate(passes)
        for row in (*blank, *ground.rows, *blank)
    ]
    for at, door in ground.doors.items():
        if door.secret or door.state != "portcullis":
            rows[at // ROW + DIM][at % ROW + DIM] = 0
    return rows


@lru_cache(maxsize=1024)
def _cast(clear: bytes) -> list[int]:
    """The offsets seen from the middle of a window."""
    np, compute_fov, algorithm, disc, offsets = _tcod()
    window = np.frombuffer(clear, dtype=np.bool_).reshape(_SIDE, _SIDE)
    seen: list[int] = offsets[compute_fov(window, (DIM, DIM), 0, True, algorithm) & disc].tolist()
    return seen


@cache
def _tcod() -> tuple[Any, ...]:
    """Imported on first use: reading the rulebook and playing a run back need no sight."""
    import numpy as np
    import tcod.constants
    import tcod.map

    disc = np.array([step in IN_SIGHT for step in _OFFSETS]).reshape(_SIDE, _SIDE)
    offsets = np.array(_OFFSETS).reshape(_SIDE, _SIDE)
    return np, tcod.map.compute_fov, tcod.constants.FOV_SYMMETRIC_SHADOWCAST, disc, offsets
