"""`crawler export`: a run as a file that can be shown to someone who has not installed the game."""

import sys
from collections.abc import Iterator
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

import click

from crawler.cli.collector import collecting_seldom
from crawler.cli.options import lang_option, saves_option
from crawler.cli.runs import open_playback
from crawler.model.errors import BadInput
from crawler.text.language import _, plain

if TYPE_CHECKING:
    from crawler.ui.exports.formats import Export

BAR_AFTER = 0.5  # seconds


@click.command()
@click.argument("name", metavar="RUN")
@click.option(
    "--to",
    type=click.Path(path_type=Path),
    required=True,
    metavar="FILE",
    help="A new .html, .md, .cast or .svg file.",
)
@click.option("--from", "start", type=int, metavar="N", help="The turn to begin at. Default: the opening.")
@click.option("--turn", type=int, metavar="N", help="The turn to picture, or to stop at. Default: the last.")
@click.option("--full", is_flag=True, help="In a chronicle, the whole log and every roll.")
@click.option("--overlay", is_flag=True, help="Show the secrets and the hidden rolls.")
@click.option("--width", type=click.IntRange(80, 400), default=120, help="The screen's columns.")
@click.option("--height", type=click.IntRange(24, 200), default=40, help="The screen's rows.")
@lang_option
@saves_option
@collecting_seldom()
def export(
    name: str,
    to: Path,
    start: int | None,
    turn: int | None,
    full: bool,
    overlay: bool,
    width: int,
    height: int,
    saves: Path,
) -> None:
    """Write a run as a web page, a Markdown chronicle, an asciicast recording, or an SVG picture."""
    from crawler.runs.writing import write_new
    from crawler.ui.exports.formats import SUFFIXES, Export

    suffix = to.suffix.lower()
    if suffix not in SUFFIXES:
        raise BadInput("Cannot export to {path}: its name must end in .html, .md, .cast or .svg.", path=to)
    if full and suffix != ".md":
        raise BadInput("--full is for a chronicle, whose name ends in .md.")
    if start is not None and suffix == ".svg":
        raise BadInput("A picture is of one turn. Give it as --turn, without --from.")
    playback = open_playback(name, saves)
    start, turn = start or 0, playback.last_turn if turn is None else turn
    playback.check_turn(start)
    playback.check_turn(turn)
    if start > turn:
        raise BadInput("It cannot begin at turn {first} and stop at turn {last}.", first=start, last=turn)
    last = playback.position_of_turn(turn)
    first = min(playback.position_of_turn(start - 1) + 1, last) if start else 0
    write_new(to, _with_progress(Export(playback, suffix, first, last, overlay, full, (width, height))))
    click.echo(_("Wrote {path}.").format(path=plain(click.format_filename(to))), err=True)


def _with_progress(job: "Export") -> Iterator[str]:
    parts, due = iter(job), monotonic() + BAR_AFTER
    for part in parts:
        yield part
        if monotonic() > due and sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import Progress

            with Progress(console=Console(stderr=True), transient=True) as progress:
                task = progress.add_task(_("Exporting"), total=1)
                for later in parts:
                    progress.update(task, completed=job.share)
                    yield later
