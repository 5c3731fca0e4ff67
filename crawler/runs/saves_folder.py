"""The folder of runs: naming a new one, finding one, and listing them without opening any."""

import os
import re
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from crawler.content.places import EXAMPLES
from crawler.model.errors import BadInput
from crawler.model.setup import Setup
from crawler.runs import limits
from crawler.runs.lines import SUFFIX
from crawler.runs.locking import is_being_played
from crawler.runs.summary import Summary, summarise
from crawler.text.phrases import explain


def new_path(folder: Path, setup: Setup) -> Path:
    """Such as `depths-ember.jsonl`, or `depths-ember-2.jsonl` if that is taken."""
    if setup.challenge:
        return free_path(folder, f"challenge-{slug(setup.challenge)}")
    title = slug(setup.dungeon.name) if setup.dungeon else "depths"
    return free_path(folder, f"{title or 'map'}-{slug(setup.seed) or 'run'}")


def free_path(folder: Path, stem: str) -> Path:
    paths = (folder / (f"{stem}-{n}{SUFFIX}" if n > 1 else stem + SUFFIX) for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def slug(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", letters))[:32].rstrip("-")


class Unreadable(NamedTuple):
    path: Path
    modified: float
    problem: BadInput


def list_files(folder: Path) -> list[Summary | Unreadable]:
    """Newest first."""
    found: list[Summary | Unreadable] = []
    for path in folder.glob(f"*{SUFFIX}"):
        try:
            found.append(summarise(path))
        except BadInput as problem:
            with suppress(OSError):  # it has just gone
                found.append(Unreadable(path, path.lstat().st_mtime, problem))
    return sorted(found, key=lambda run: (run.modified, run.path), reverse=True)


def list_runs(folder: Path) -> list[Summary]:
    return [run for run in list_files(folder) if isinstance(run, Summary)]


def first_unfinished(files: list[Summary | Unreadable]) -> Summary | Unreadable | None:
    """One that cannot be read may well be the run that the player wants, so it is never passed over."""
    return next((run for run in files if isinstance(run, Unreadable) or not run.ending), None)


def path_of(newest: Summary | Unreadable) -> Path:
    if isinstance(newest, Unreadable):
        raise BadInput(
            "The newest run cannot be opened. {reason} To open another, name it or choose it from the menu.",
            reason=explain(newest.problem),
        )
    return newest.path


def being_played_instead(path: Path, folder: Path) -> Path | None:
    """The run in play that began as this one did: it was taken over, or had to move to another file."""
    with suppress(OSError, ValueError, BadInput):
        files = {*path.parent.glob(f"*{SUFFIX}"), *folder.glob(f"*{SUFFIX}")}
        newest = max(files, key=os.path.getmtime)
        if is_being_played(newest) and _header(newest) == _header(path):
            return newest
    return None


def _header(path: Path) -> bytes:
    with limits.opened(path) as file:
        return limits.header_line(file, path)


def hall_of_fame(folder: Path) -> list[Summary]:
    """Finished runs, the highest score first; of two alike, the one with fewer turns."""
    ended = [(-run.ending.score, run.turn, run) for run in list_runs(folder) if run.ending]
    return [run for *_, run in sorted(ended, key=lambda entry: entry[:2])]


def find_run(name: str | Path, folder: Path) -> Path:
    """A path as given, or the name of a run in the folder or among the shipped examples."""
    for place in (Path(), folder, EXAMPLES):
        for path in (place / name, place / f"{name}{SUFFIX}"):
            if os.path.isfile(path):
                return path
    if examples := ", ".join(sorted(path.stem for path in EXAMPLES.glob(f"*{SUFFIX}"))):
        raise BadInput(
            "There is no run “{name}”, here or in {folder}. The examples are: {examples}.",
            name=name,
            folder=folder,
            examples=examples,
        )
    raise BadInput("There is no run “{name}”, here or in {folder}.", name=name, folder=folder)
