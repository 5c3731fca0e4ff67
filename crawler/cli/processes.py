"""Long work on every core, with a progress bar."""

import os
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

import click

if TYPE_CHECKING:
    from concurrent.futures import Executor

T = TypeVar("T")

MOST = 61  # Windows allows no more

jobs_option = click.option(
    "--jobs", type=click.IntRange(1, MOST), metavar="N", help="Processes; by default, one a core."
)


def cores() -> int:
    return min(
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, MOST
    )


@contextmanager
def pool_of(jobs: int) -> Iterator["Executor"]:
    """Ctrl+C is for this process alone, which then lets the work in hand finish."""
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=_ignore_interrupts)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def with_progress(steps: Iterable[T], words: str, total: int) -> Iterable[T]:
    if not sys.stderr.isatty():
        return steps
    from rich.console import Console
    from rich.progress import track

    # Without a refreshing thread, which would not be safe to fork from.
    return track(steps, words, total, auto_refresh=False, console=Console(stderr=True), transient=True)
