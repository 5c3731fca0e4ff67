"""`crawler compare`: two or more runs of one game, side by side."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from crawler.cli.collector import collecting_seldom
from crawler.cli.options import lang_option, saves_option
from crawler.cli.progress import progress
from crawler.cli.runs import FAILED
from crawler.model.errors import BadInput
from crawler.text.language import _

if TYPE_CHECKING:
    from crawler.runs.comparing import Comparison


@click.command()
@click.argument("names", metavar="RUN RUN...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@click.option("--text", is_flag=True, help="Give the routes in words, for screen readers.")
@lang_option
@saves_option
@collecting_seldom()
def compare(names: tuple[str, ...], as_json: bool, text: bool, saves: Path) -> None:
    """Verify runs, and show their scores, their routes on one map and the turn at which they part."""
    from rich.console import Console

    from crawler.runs.comparing import comparing
    from crawler.runs.comparison_text import LETTERS, report
    from crawler.runs.saves_folder import find_run
    from crawler.ui.settings import load_settings

    if not 2 <= len(names) <= len(LETTERS):
        raise BadInput("Name from 2 to {most} runs to compare.", most=len(LETTERS))
    paths = [(click.format_filename(name), find_run(name, saves)) for name in names]
    with progress(_("Comparing")) as bar:
        found = bar.follow(comparing(paths))
    if as_json:
        click.echo(json.dumps(_figures(found)))
    else:
        console = Console()
        for row in report(found, console.width, text or load_settings().text_mode):
            console.print(row, soft_wrap=True)
    if any(run.verdict.outcome == "edited" for run in found.runs):
        sys.exit(FAILED)


def _figures(found: "Comparison") -> dict[str, object]:
    commands = found.parting.commands if found.parting else [None] * len(found.runs)
    runs = [
        {
            "name": run.name,
            "verified": run.verdict.outcome == "same",
            "verdict": run.verdict.outcome,
            "outcome": run.known.ending and run.known.ending.outcome,
            "score": run.known.ending and run.known.ending.score,
            "turns": run.known.turn,
            "deepest": run.known.deepest,
            "treasure": run.known.banked,
            "marks": sorted(run.marks),
            "parting_command": command,
        }
        for run, command in zip(found.runs, commands, strict=True)
    ]
    return {
        "same_setup": not found.unlike,
        "setup_differences": found.unlike,
        "first_difference": found.first_difference,
        "runs": runs,
    }
