"""Tries the lowest and the highest libraries that pyproject.toml allows, on each Python that is named.

Each environment runs the tests and records a long game by the bot, which all the others must verify.
"""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from crawler.runs.saves_folder import list_runs

ROOT = Path(__file__).resolve().parent.parent
LEAST_TURNS = 1000
LONG = ("--level", "10", "--rule", "descents=0", "--turns", "1500")  # a usual game is far shorter
GAMES = ("sim", "--runs", "4", "--seed", "versions", *LONG, "--jobs", "1", "--json")


def lowest() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = project["dependencies"] + project["optional-dependencies"]["dev"]
    return [re.sub(r">=([\d.]+)[^;]*", r"==\1", requirement, count=1) for requirement in wanted]


def succeeds(*words: str | Path, quiet: bool = False) -> bool:
    return subprocess.run(words, cwd=ROOT, stdout=subprocess.DEVNULL if quiet else None).returncode == 0


def install(python: str, folder: Path, pins: list[str]) -> Path:
    made = folder / "bin" / "python"
    pip = (made, "-m", "pip", "install", "--quiet", "--editable", ".[dev]", *pins)
    if not (succeeds(python, "-m", "venv", folder) and succeeds(*pip)):
        sys.exit(f"Cannot install into {folder.name}.")
    return made


def long_game(python: Path, folder: Path) -> Path:
    succeeds(python, "-m", "crawler", *GAMES, "--keep", folder, quiet=True)
    longest = max(list_runs(folder), key=lambda run: run.turn, default=None)
    if not longest or longest.turn < LEAST_TURNS:
        sys.exit(f"No game in {folder.parent.name} lasted {LEAST_TURNS} turns.")
    return longest.path


@click.command(help=__doc__)
@click.argument("pythons", nargs=-1, required=True)
@click.option("--tests/--no-tests", default=True, help="Without them, only the games are compared.")
def main(pythons: tuple[str, ...], tests: bool) -> None:
    if missing := [python for python in pythons if not shutil.which(python)]:
        sys.exit(f'There is no {missing[0]}. Name your own: make versions PYTHONS="python3.11 python3.14"')
    results, environments, games = {}, {}, {}
    with TemporaryDirectory() as scratch:
        for number, python in enumerate(pythons):
            for end, pins in (("lowest", lowest()), ("highest", [])):
                name, folder = f"{python}, {end}", Path(scratch, f"{number}-{end}")
                click.echo(f"== {name}")
                environments[name] = made = install(python, folder, pins)
                games[name] = long_game(made, folder / "games")
                if tests:
                    results[f"{name}: the tests"] = succeeds(made, "-m", "pytest", "-q", "-n", "auto")
        for name, made in environments.items():
            verified = [succeeds(made, "-m", "crawler", "verify", game) for game in games.values()]
            results[f"{name}: verifies every game"] = all(verified)
        results["The games are the same, byte for byte"] = len(set(map(Path.read_bytes, games.values()))) == 1
    for what, passed in results.items():
        click.echo(f"{'ok    ' if passed else 'FAILED'} {what}")
    sys.exit(not all(results.values()))


if __name__ == "__main__":
    main()
