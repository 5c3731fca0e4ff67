"""A square is one number, y * 1000 + x, so that it is cheap in sets and readable in a run file."""

from collections.abc import Callable, Collection, Container, Iterator, Set
from itertools import filterfalse, islice
from math import hypot
from typing import Annotated

from crawler.model.ids import Refers

Square = Annotated[int, Refers.SQUARE]

ROW = 1000
FEET = 10
MAX_SIDE = 900
_MARGIN = 20  # rock is seen a little way past the map's western edge

DIRECTIONS = {"north": -ROW, "south": ROW, "west": -1, "east": 1}
STEPS = tuple(DIRECTIONS.values())


def square(x: int, y: int) -> Square:
    return y * ROW + x


def xy(at: Square) -> tuple[int, int]:
    y, x = divmod(at + _MARGIN, ROW)
    return x - _MARGIN, y


def bounds(squares: Collection[Square]) -> tuple[tuple[int, int], tuple[int, int]]:
    """The least and the greatest x, and the same of y."""
    columns = {(at + _MARGIN) % ROW for at in squares}
    return (min(columns) - _MARGIN, max(columns) - _MARGIN), (xy(min(squares))[1], xy(max(squares))[1])


def beside(at: Square) -> tuple[Square, Square, Square, Square]:
    return at - ROW, at + ROW, at - 1, at + 1


def apart(a: Square, b: Square) -> int:
    """Squares between two places as the crow flies, rounded."""
    dx, dy = offset(a, b)
    return round(hypot(dx, dy))


def bearing(start: Square, end: Square) -> str:
    """The compass word that best points from one square to another."""
    dx, dy = offset(start, end)
    if abs(dx) >= abs(dy):
        return "east" if dx > 0 else "west"
    return "south" if dy > 0 else "north"


def offset(a: Square, b: Square) -> tuple[int, int]:
    (ay, ax), (by, bx) = divmod(a + _MARGIN, ROW), divmod(b + _MARGIN, ROW)
    return bx - ax, by - ay


class Flood:
    """Walking distances from one square, worked out only as far as they are asked for.

    Iterating yields the ring of squares at each distance, from 0. A `blocked` square is reached but
    never passed through, `unless` says that it may be: so a map's doors need be looked at only when met.
    """

    def __init__(
        self,
        start: Square,
        floor: Container[Square],
        blocked: Container[Square] = (),
        unless: Callable[[Square], bool] | None = None,
    ) -> None:
        self.start, self.floor, self.blocked, self.unless = start, floor, blocked, unless
        self.came_from = {start: start}

    def __iter__(self) -> Iterator[list[Square]]:
        floor, blocked, came_from, start = self.floor, self.blocked, self.came_from, self.start
        ring = [start]
        while ring:
            yield ring
            inner, ring = ring, []
            for here in inner:
                if here in blocked and here != start and not (self.unless and self.unless(here)):
                    continue
                # North, south, west, east. Written out, since no loop in the game goes round more often.
                if (there := here - ROW) not in came_from and there in floor:
                    came_from[there] = here
                    ring.append(there)
                if (there := here + ROW) not in came_from and there in floor:
                    came_from[there] = here
                    ring.append(there)
                if (there := here - 1) not in came_from and there in floor:
                    came_from[there] = here
                    ring.append(there)
                if (there := here + 1) not in came_from and there in floor:
                    came_from[there] = here
                    ring.append(there)

    def spread(self, limit: int, goal: Square | None = None) -> "Flood":
        """Fill `came_from` with every square at most `limit` steps away, and no farther than the goal."""
        for _ in islice(self, limit + 1):
            if goal in self.came_from:
                break
        return self

    def within(self, limit: int) -> dict[Square, int]:
        """Every square at most `limit` steps away, nearest first, with its distance."""
        return {at: far for far, ring in enumerate(islice(self, limit + 1)) for at in ring}

    def path_to(self, goal: Square, limit: int = MAX_SIDE**2) -> list[Square] | None:
        return self.back_from(goal) if goal in self.spread(limit, goal).came_from else None

    def first_of(self, goals: Set[Square]) -> Square | None:
        ring = next(filterfalse(goals.isdisjoint, self), ())
        return next(filter(goals.__contains__, ring), None)

    def back_from(self, goal: Square) -> list[Square]:
        """The steps from the start to a square already reached."""
        path = []
        while goal != self.start:
            path.append(goal)
            goal = self.came_from[goal]
        path.reverse()
        return path
