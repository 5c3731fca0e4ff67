"""The outlines of rooms, each drawn near square 0 and moved into place by the digger."""

from collections.abc import Callable, Iterable, Sequence, Set
from functools import cache, cached_property, lru_cache

from crawler.model.dice import Stream
from crawler.model.squares import ROW, STEPS, Square, square, xy

AROUND = (-ROW, -ROW + 1, 1, ROW + 1, ROW, ROW - 1, -1, -ROW - 1)  # clockwise
NATURAL = ("cave", "cavern")

Squares = frozenset[Square]
Outline = tuple[Squares, Squares]  # everything that is hollow, and the pillars in it
Exit = tuple[Square, int]  # a square of wall, and the step that leads out through it


NO_PILLARS: Squares = frozenset()
KEPT = 2048  # shapes of each sort: all that are built, though hardly two caves are alike


class Shape:
    """Shared by all the places that have it, so it never changes."""

    def __init__(self, name: str, hollow: Iterable[Square], pillars: Iterable[Square] = ()) -> None:
        self.name, self.hollow, self.pillars = name, frozenset(hollow), frozenset(pillars)
        self.floor = self.hollow - self.pillars
        self.halo = grown(self.hollow)

    @cached_property
    def exits(self) -> list[Exit]:
        """Where a door would have rock on both flanks and lead clear of the room."""
        hollow, halo = self.hollow, self.halo
        return [
            (wall, step)
            for wall in sorted(halo - hollow)
            for step, aside in _ASIDE
            if wall - step in hollow
            and wall + step not in halo
            and wall + aside not in hollow
            and wall - aside not in hollow
        ]

    @cached_property
    def walls(self) -> dict[int, list[Square]]:
        """The same, by the way that they face."""
        return {step: [wall for wall, out in self.exits if out == step] for step in STEPS}

    @cached_property
    def middle(self) -> list[Square]:
        return interior(self.floor)


def across(step: int) -> int:
    return ROW if abs(step) == 1 else 1


_ASIDE = [(step, across(step)) for step in STEPS]


def grown(squares: Set[Square]) -> set[Square]:
    """These squares and all that touch them, corners included."""
    wide = {at - 1 for at in squares}.union(squares, [at + 1 for at in squares])
    return wide.union([at - ROW for at in wide], [at + ROW for at in wide])


def interior(squares: Set[Square]) -> list[Square]:
    """Those with none but their own kind all round."""
    wide = {at for at in squares if at - 1 in squares and at + 1 in squares}
    return sorted(at for at in wide if at - ROW in wide and at + ROW in wide)


def draw(dice: Stream, name: str) -> Shape:
    """A shape of this name, turned and mirrored at random."""
    outline = OUTLINES[name](dice)
    # Most lie lengthways, as the screen does.
    x_step, y_step = (ROW, 1) if dice.chance(1, 3) else (1, ROW)
    return _turned(name, outline, x_step * dice.pick((1, -1)), y_step * dice.pick((1, -1)))


@lru_cache(KEPT)
def _turned(name: str, outline: Outline, x_step: int, y_step: int) -> Shape:
    hollow, pillars = ([x * x_step + y * y_step for x, y in map(xy, squares)] for squares in outline)
    return Shape(name, hollow, pillars)


@lru_cache(KEPT)
def passage(*path: Square) -> Shape:
    return Shape("passage", path)


@cache
def _block(x: int, y: int, width: int, height: int) -> Squares:
    return _grid(range(x, x + width), range(y, y + height))


def _grid(columns: Sequence[int], rows: Sequence[int]) -> Squares:
    return frozenset([y * ROW + x for y in rows for x in columns])


def disc(centre: Square, radius: int) -> set[Square]:
    return {centre + at for at in _disc(radius)}


@cache
def _disc(radius: int) -> Squares:
    span = range(-radius, radius + 1)
    return frozenset(y * ROW + x for y in span for x in span if x * x + y * y <= radius * radius + radius)


def _box(dice: Stream) -> Outline:
    return _block(0, 0, dice.between(4, 7), dice.between(3, 5)), NO_PILLARS


def _closet(dice: Stream) -> Outline:
    return _block(0, 0, dice.between(3, 4), 3), NO_PILLARS


def _gallery(dice: Stream) -> Outline:
    return _block(0, 0, dice.between(8, 11), 3), NO_PILLARS


def _ell(dice: Stream) -> Outline:
    return _block(0, 0, dice.between(6, 8), 3) | _block(
        0, 0, dice.between(3, 4), dice.between(5, 7)
    ), NO_PILLARS


def _tee(dice: Stream) -> Outline:
    arm = dice.between(2, 3)
    return _block(-arm, 0, 2 * arm + 3, 3) | _block(0, 0, 3, dice.between(5, 6)), NO_PILLARS


def _cross(dice: Stream) -> Outline:
    long, short = dice.between(2, 3), dice.between(1, 2)
    return _block(-long, 0, 2 * long + 3, 3) | _block(0, -short, 3, 2 * short + 3), NO_PILLARS


def _octagon(dice: Stream) -> Outline:
    width, height = dice.between(6, 8), dice.between(5, 6)
    return _block(1, 0, width - 2, height) | _block(0, 1, width, height - 2), NO_PILLARS


def _round(dice: Stream) -> Outline:
    radius = dice.pick((2, 3, 3, 4))
    return _disc(radius), _grid((-2, 2), (-2, 2)) if radius == 4 else NO_PILLARS


def _hall(dice: Stream) -> Outline:
    width, height = dice.pick((7, 9, 9, 11)), dice.pick((5, 5, 6))
    return _block(0, 0, width, height), _grid(range(1, width, 2), (1, height - 2))


def _apse(dice: Stream) -> Outline:
    length = dice.pick((5, 7))
    pillars = _grid(range(1, length - 1, 2), (1, 3)) if length == 7 else NO_PILLARS
    return _block(0, 0, length, 5) | _block(length, 1, 2, 3) | {square(length + 2, 2)}, pillars


def _niches(dice: Stream) -> Outline:
    length = dice.pick((5, 7, 9))
    return _block(0, 1, length, 3) | _grid(range(1, length, 2), (0, 4)), NO_PILLARS


def _ring(dice: Stream) -> Outline:
    width, height = dice.between(7, 9), dice.between(6, 7)
    return _block(0, 0, width, height) - _block(2, 2, width - 4, height - 4), NO_PILLARS


def _sanctum(dice: Stream) -> Outline:
    return _disc(3) | _block(0, -1, dice.between(5, 6), 3), _grid((-1, 1), (-1, 1))


def _hollowed(dice: Stream, lobes: int) -> Squares:
    """Overlapping discs with a frayed edge. Each part grows from the last, so it is all one piece."""
    hollow, centre = _disc(2), 0
    for _ in range(lobes):
        centre += square(dice.between(0, 2), dice.between(-2, 2))
        hollow |= disc(centre, dice.pick((1, 1, 2)))
    edge = sorted(hollow.difference(interior(hollow)))
    return hollow | {dice.pick(edge) + dice.pick(STEPS) for _ in range(3 * lobes)}


def _cave(dice: Stream) -> Outline:
    return _hollowed(dice, dice.between(2, 3)), NO_PILLARS


def _cavern(dice: Stream) -> Outline:
    hollow, pillars = _hollowed(dice, dice.between(5, 7)), NO_PILLARS
    for _ in range(dice.between(1, 4)):
        if clear := interior(hollow - pillars):
            pillars |= {dice.pick(clear)}
    return hollow, pillars


OUTLINES: dict[str, Callable[[Stream], Outline]] = {
    "box": _box,
    "closet": _closet,
    "gallery": _gallery,
    "ell": _ell,
    "tee": _tee,
    "cross": _cross,
    "octagon": _octagon,
    "round": _round,
    "hall": _hall,
    "apse": _apse,
    "niches": _niches,
    "ring": _ring,
    "sanctum": _sanctum,
    "cave": _cave,
    "cavern": _cavern,
}
