"""Remembering that a replay or an export has shown an unfinished run's secrets.

A reader never writes to a run, which may be in play elsewhere. It leaves an empty file beside it, and whoever
plays the run next turns that into a mark.
"""

import os
from contextlib import suppress
from pathlib import Path

from crawler.content.places import EXAMPLES


def _flag(run: Path) -> Path:
    run = Path(os.path.realpath(run))
    return run.with_name(f".{run.name}.shown")


def record(run: Path) -> None:
    with suppress(OSError):  # a run in a folder that cannot be written cannot be played on there either
        if (flag := _flag(run)).parent != EXAMPLES:
            flag.touch()


def is_recorded(run: Path) -> bool:
    return os.path.exists(_flag(run))


def forget(run: Path) -> None:
    with suppress(OSError):
        _flag(run).unlink()
