"""The garbage collector, for commands that play whole games one after another."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

PATIENCE = 200_000  # new objects between collections: more than a game holds. Python's figure is 700


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """The rules make a great many objects and few cycles, so most collections would find nothing."""
    usual = gc.get_threshold()
    gc.set_threshold(PATIENCE)
    try:
        yield
    finally:
        gc.freeze()  # or all that was put off would be done as the program leaves
        gc.set_threshold(*usual)
