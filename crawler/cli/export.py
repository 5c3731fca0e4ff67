"""`crawler export`: a run as a file that can be shown to someone who has not installed the game."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from crawler.cli.collector import collecting_seldom
from crawler.cli.options import lang_option, saves_option
from crawler.cli.progress import Progress, progress
from crawler.cli.runs import open_playback
from crawler.model.errors import BadInput
from crawler.text.language import _, plain

if TYPE_CHECKING:
    from crawler.runs.playback import Playback
    from crawler.ui.exports.formats import Export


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
    from crawler.runs.writing import check_new, write_new
    from crawler.ui.exports.formats import SUFFIXES, Export, opening_share

    suffix = to.suffix.lower()
    if suffix not in SUFFIXES:
        raise BadInput("Cannot export to {path}: its name must end in .html, .md, .cast or .svg.", path=to)
    if full and suffix != ".md":
        raise BadInput("--full is for a chronicle, whose name ends in .md.")
    if start is not None and suffix == ".svg":
        raise BadInput("A picture is of one turn. Give it as --turn, without --from.")
    check_new(to)
    with progress(_("Exporting")) as bar:
        playback = open_playback(name, saves, bar, opening_share(suffix))
        first, last = _positions(playback, start or 0, playback.last_turn if turn is None else turn)
        write_new(to, _parts(Export(playback, suffix, first, last, overlay, full, (width, height)), bar))
    click.echo(_("Wrote {path}.").format(path=plain(click.format_filename(to))), err=True)


def _positions(playback: "Playback", start: int, turn: int) -> tuple[int, int]:
    playback.check_turn(start)
    playback.check_turn(turn)
    if start > turn:
        raise BadInput("It cannot begin at turn {first} and stop at turn {last}.", first=start, last=turn)
    last = playback.position_of_turn(turn)
    return min(playback.position_of_turn(start - 1) + 1, last) if start else 0, last


def _parts(job: "Export", bar: Progress) -> Iterator[str]:
    opened = bar.share or 0
    for part in job:
        yield part
        bar.share = opened + (1 - opened) * job.share
