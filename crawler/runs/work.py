"""Long work as a generator, which yields the share that is done and returns what it has made.

Between two yields its caller can draw a bar, or drop it. Work that turns out to be short yields nothing.
"""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import TypeVar

T = TypeVar("T")
Work = Generator[float, None, T]

STRIDE = 4000  # lines of a run that are read between two yields: about a twentieth of a second


def finished(work: Work[T], tell: Callable[[float], object] = lambda share: None) -> T:
    with closing(work):
        while True:
            try:
                tell(next(work))
            except StopIteration as end:
                made: T = end.value
                return made


def part(work: Work[T], start: float, end: float) -> Work[T]:
    """As the stretch of a larger work between these two shares."""
    with closing(work):
        while True:
            try:
                share = next(work)
            except StopIteration as stop:
                made: T = stop.value
                return made
            yield start + share * (end - start)
