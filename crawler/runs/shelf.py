"""The folder of runs: naming a new one, finding one, and listing them without opening any."""

import os
import re
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path

from crawler.content.places import EXAMPLES
from crawler.model.errors import BadInput
from crawler.model.world import Setup
from crawler.runs.lines import SUFFIX
from crawler.runs.summary import Summary, summarise


def new_path(folder: Path, setup: Setup) -> Path:
    """Such as `depths-ember.jsonl`, or `depths-ember-2.jsonl` if that is taken."""
    title = _slug(setup.dungeon.name) if setup.dungeon else "depths"
    return free_path(folder, f"{title or 'map'}-{_slug(setup.seed) or 'run'}")


def free_path(folder: Path, stem: str) -> Path:
    paths = (folder / (f"{stem}-{n}{SUFFIX}" if n > 1 else stem + SUFFIX) for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def _slug(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", letters))[:32].rstrip("-")


def list_runs(folder: Path) -> list[Summary]:
    """Newest first. Files that are not runs are passed over."""
    found = []
    for path in folder.glob(f"*{SUFFIX}"):
        with suppress(BadInput):
            found.append(summarise(path))
    return sorted(found, key=lambda run: (run.modified, run.path), reverse=True)


def latest_unfinished(folder: Path) -> Summary | None:
    return next((run for run in list_runs(folder) if not run.ending), None)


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
