"""The commands that make, check and annotate run files."""

import sys
from collections.abc import Iterable, Sized
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from crawler.cli.collector import collecting_seldom
from crawler.cli.options import GameOptions, game_options, lang_option, saves_option
from crawler.cli.progress import Progress, progress
from crawler.model.errors import BadInput, Problem
from crawler.text.language import _

if TYPE_CHECKING:
    from crawler.runs.playback import Playback

FAILED, BAD_INPUT = 1, 2
_PATH = click.Path(path_type=Path)


def _tell(problems: Iterable[Problem], bar: Progress) -> None:
    from crawler.text.phrases import explain

    for problem in problems:
        bar.echo(explain(problem), err=True)


def open_playback(name: str, saves: Path, bar: Progress, until: float = 1) -> "Playback":
    from crawler.runs.playback import Playback
    from crawler.runs.saves_folder import find_run

    playback = bar.follow(Playback.opening(find_run(name, saves)), until)
    _tell(playback.notices, bar)
    return playback


@click.command()
@game_options
@click.option("--out", type=_PATH, metavar="RUN", help="Save the run here too. The file must be new.")
def script(options: GameOptions, out: Path | None) -> None:
    """Play commands from standard input, one a line, and print the run file's lines.

    "auto" lets the bot choose a command. Blank lines and # comments are skipped. A refused command is
    reported on standard error, and the script goes on.
    """
    from crawler.cli.scripts import is_unattended, play_script, read_script
    from crawler.runs.run import Run

    setup, report = options.prepared_with_a_bar()
    with progress(_("Playing"), is_unattended()) as bar:
        typed = read_script(sys.stdin.buffer) if sys.stdin else ()
        _tell([*options.party_remarks(setup), *report], bar)
        run = Run.start(setup, out)
        bar.share = 0 if isinstance(typed, Sized) else None
        try:
            if not run.file.trouble:
                lines = bar.each(typed, len(typed)) if isinstance(typed, Sized) else typed
                play_script(run, lines, sys.stdout.buffer, partial(bar.echo, err=True))
        finally:
            run.close()
    if run.file.trouble:
        raise run.file.trouble


@click.command()
@click.argument("names", metavar="RUN...", nargs=-1, required=True)
@lang_option
@saves_option
@collecting_seldom()
def verify(names: tuple[str, ...], saves: Path) -> None:
    """Play runs' commands again, and compare every event with the record."""
    from crawler.runs import verdicts
    from crawler.runs.saves_folder import find_run
    from crawler.runs.verify import verifying

    status = 0
    with progress(_("Verifying")) as bar:
        for done, name in enumerate(names, 1):
            try:
                verdict = bar.follow(verifying(find_run(name, saves)), done / len(names))
            except BadInput as problem:
                _tell([problem], bar)
                status = BAD_INPUT
                continue
            bar.echo("\n".join(verdicts.report(click.format_filename(name), verdict)))
            if verdict.outcome != "same":
                status = max(status, FAILED)
    sys.exit(status)


@click.command()
@click.argument("name", metavar="RUN")
@click.argument("turn", type=int)
@click.argument("text", nargs=-1, required=True)
@lang_option
@saves_option
def note(name: str, turn: int, text: tuple[str, ...], saves: Path) -> None:
    """Pin a note to a turn of a run. Replays and exports show it; turn 0 is the opening."""
    with progress(_("Opening the run")) as bar:
        open_playback(name, saves, bar).add_note(turn, " ".join(text))
    click.echo(_("Pinned to turn {turn}.").format(turn=turn))
