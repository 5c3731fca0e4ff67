"""A program to time in a pseudo-terminal, and the timing of several side by side."""

import re
import statistics
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks import keytime
from tests.benchmarks.material import CRAWLER

STEPS = ["\x1b[1;2C", "\x1b[1;2D"]  # Shift and right, Shift and left
ARROWS = ["right", "left"]
QUIET = 0.05  # seconds without a byte that end a frame. Textual may sleep for two frames after one
MAIN_MENU, TOWN = "Hall of fame", "Before the first descent"  # words that they draw
FAILURES = []  # of cases that did not do what they say. The others go on


class Case(NamedTuple):
    """`keytime.measure` says what the fields mean. `command` is called for each launch."""

    command: Callable[[], list[str]]
    keys: Sequence[str | tuple[str, ...]] = ()
    first: str = "@"
    before: Sequence[str] = ()
    shows: str = ""
    presses: int = 40
    columns: int = 120
    rows: int = 40


BARE = "The bare app"
BARE_APP = Case(lambda: [sys.executable, str(Path(__file__).with_name("floor_app.py"))], ARROWS)


def game(material, *words, saves=None):
    return lambda: [*CRAWLER, *map(str, words), "--saves", str(saves or material.empty_folder())]


def resumed(material, turns):
    return lambda: game(material, "resume", material.copy(material.long_run(turns)))()


def chosen(cases, options):
    return {name: case for name, case in cases.items() if re.search(options.only, name, re.IGNORECASE)}


def measured(cases, options, rounds=None):
    """The medians by name. Each round takes every case once, so that a slow minute falls on all alike."""
    taken = {name: [] for name in cases}
    for _ in range(rounds or options.rounds):
        for name in list(taken):
            case = cases[name]
            how = case._asdict() | {"command": case.command(), "presses": case.presses if case.keys else 0}
            try:
                taken[name].append(keytime.measure(**how, quiet=QUIET, cpu=options.cpu))
            except SystemExit as failure:
                FAILURES.append(f"{name}: {failure}")
                del taken[name]
    return {
        name: {key: statistics.median(one[key] for one in runs) for key in runs[0]}
        for name, runs in taken.items()
    }
