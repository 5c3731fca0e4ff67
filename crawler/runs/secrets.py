"""What only the referee knows: for the overlay and the end screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from crawler.model.world import World
from crawler.runs.lines import Line


class Secrets(NamedTuple):
    world: World
    recent: Sequence[Line]
    lines: Callable[[], Sequence[Line]]  # all of them
