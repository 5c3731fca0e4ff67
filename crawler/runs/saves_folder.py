"""The folder of runs: naming a new one, finding one, and listing them without opening any."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from crawler.content.places import EXAMPLES
from crawler.model.errors import BadInput
from crawler.model.setup import Setup
from crawler.runs import disclosure, limits
from crawler.runs.lines import SUFFIX
from crawler.runs.locking import is_being_played
from crawler.runs.summary import Summary, summarise
from crawler.text.phrases import explain

KEPT_SUMMARIES = 20_000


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


class Entry(NamedTuple):
    """A file of the folder as it stands. Its path is plain text, which is quicker to make and to sort."""

    modified: float
    path: str
    size: int


def entry_of(path: str) -> Entry | None:
    """None if it has just gone."""
    for look in (os.stat, os.lstat):  # a link may lead nowhere
        try:
            facts = look(path)
        except OSError:
            continue
        return Entry(facts.st_mtime, path, facts.st_size)
    return None


def entries(folder: Path) -> list[Entry]:
    """Newest first."""
    try:
        with os.scandir(folder) as files:
            paths = [file.path for file in files if os.path.normcase(file.name).endswith(SUFFIX)]
    except OSError:
        return []
    return sorted(filter(None, map(entry_of, paths)), reverse=True)


def look_at(entry: Entry) -> Summary | Unreadable | None:
    """None if it has gone."""
    path = Path(entry.path)
    if not (now := entry_of(entry.path)):
        return None
    try:
        return _summary(path, now, disclosure.is_recorded(path))
    except BadInput as problem:
        return Unreadable(path, now.modified, problem)


@lru_cache(KEPT_SUMMARIES)
def _summary(path: Path, _entry: Entry, _disclosed: bool) -> Summary:
    return summarise(path)


def each_file(folder: Path) -> Iterator[Summary | Unreadable]:
    """Newest first, and each read only when it is reached."""
    return filter(None, map(look_at, entries(folder)))


def list_runs(folder: Path) -> list[Summary]:
    return [run for run in each_file(folder) if isinstance(run, Summary)]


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
