"""The commands that make, check and annotate run files."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from crawler.cli.collector import collecting_seldom
from crawler.cli.options import GameOptions, game_options, lang_option, saves_option
from crawler.model.errors import BadInput, Problem
from crawler.text.language import _

if TYPE_CHECKING:
    from crawler.runs.playback import Playback

FAILED, BAD_INPUT = 1, 2
_PATH = click.Path(path_type=Path)


def _tell(problems: Iterable[Problem]) -> None:
    from crawler.text.phrases import explain

    for problem in problems:
        click.echo(explain(problem), err=True)


def open_playback(name: str, saves: Path) -> "Playback":
    from crawler.runs.playback import Playback
    from crawler.runs.saves_folder import find_run

    playback = Playback.open(find_run(name, saves))
    _tell(playback.notices)
    return playback


@click.command()
@game_options
@click.option("--out", type=_PATH, metavar="RUN", help="Save the run here too. The file must be new.")
def script(options: GameOptions, out: Path | None) -> None:
    """Play commands from standard input, one a line, and print the run file's lines.

    "auto" lets the bot choose a command. Blank lines and # comments are skipped. A refused command is
    reported on standard error, and the script goes on.
    """
    from crawler.cli.scripts import play_script, read_script
    from crawler.runs.run import Run

    setup, report = options.prepared()
    typed = read_script(sys.stdin.buffer) if sys.stdin else ()
    _tell([*options.party_remarks(setup), *report])
    run = Run.start(setup, out)
    try:
        if not run.file.trouble:
            play_script(run, typed, sys.stdout.buffer)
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
    from crawler.runs import verify as verifier
    from crawler.runs.saves_folder import find_run

    status = 0
    for name in names:
        try:
            verdict = verifier.verify(find_run(name, saves))
        except BadInput as problem:
            _tell([problem])
            status = BAD_INPUT
            continue
        click.echo("\n".join(verdicts.report(click.format_filename(name), verdict)))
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
    open_playback(name, saves).add_note(turn, " ".join(text))
    click.echo(_("Pinned to turn {turn}.").format(turn=turn))
