"""The commands that open a screen: the game itself, `resume` and `replay`."""

import gc
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from crawler.cli.options import GameOptions, debug_option, lang_option, saves_option
from crawler.model.errors import BadInput
from crawler.text.language import _

if TYPE_CHECKING:
    from crawler.ui.view import Desk, View

text_option = click.option("--text", is_flag=True, help="Play line by line, for screen readers.")


def _need_a_terminal(desk: "Desk") -> None:
    from crawler.ui.terminal import find_terminal

    if not (desk.spoken or desk.guest or find_terminal()):
        raise BadInput("The game needs a terminal. Without one, use --text or “crawler script”.")


def open_screen(
    first: Callable[["Desk"], "View"], saves: Path, debug: bool = False, text: bool = False
) -> None:
    """The first view is made before the terminal is taken over, so that bad input is a plain message."""
    os.environ.setdefault("ESCDELAY", "25")  # read as Textual is imported
    gc.disable()  # nothing that start-up makes is garbage
    from crawler.text.phrases import explain
    from crawler.ui.settings import load_settings, settings_problems
    from crawler.ui.view import Desk

    for problem in settings_problems():
        click.echo(explain(problem), err=True)
    desk = Desk(load_settings(), saves, debug)
    desk.spoken = text or (desk.settings.text_mode and not desk.guest)
    crashed = False
    try:
        desk.open(first(desk))
        _need_a_terminal(desk)
        if desk.spoken:
            from crawler.ui.text_mode import read_out

            gc.enable()
            read_out(desk)
        else:
            from crawler.ui.app import CrawlerApp

            app = CrawlerApp(desk)
            gc.freeze()
            gc.enable()
            app.run()
            crashed = bool(app.return_code)
    finally:
        gc.enable()
        desk.quit()
        with suppress(OSError):  # the terminal may have gone
            for words in desk.farewell:
                click.echo(words)
    if crashed:
        sys.exit(_("The game has crashed."))


def play(options: GameOptions, text: bool) -> None:
    def first(desk: "Desk") -> "View":
        if not options.asked:
            from crawler.ui.title import Banner

            return Banner(desk)
        from crawler.ui.play.starting import start

        setup, report = options.prepared()
        _need_a_terminal(desk)  # before there is a run file
        return start(desk, setup, report)

    open_screen(first, options.saves, options.debug, text)


@click.command()
@click.argument("run", required=False)
@lang_option
@debug_option
@saves_option
@text_option
def resume(run: str | None, debug: bool, saves: Path, text: bool) -> None:
    """Go on with a run; by default, the latest that has not ended."""

    def first(desk: "Desk") -> "View":
        from crawler.runs import shelf
        from crawler.runs.access import PlayerRun
        from crawler.ui.play.screen import PlayView

        if run:
            path = shelf.find_run(run, saves)
        elif latest := shelf.first_unfinished(shelf.list_files(saves)):
            path = shelf.path_of(latest)
        else:
            raise BadInput("There is no unfinished run in {folder}.", folder=saves)
        _need_a_terminal(desk)
        return PlayView(desk, PlayerRun.resume(path), debug)

    open_screen(first, saves, debug, text)


@click.command()
@click.argument("run", required=False)
@click.option(
    "--follow", is_flag=True, help="Track a game being played in another terminal, with the overlay on."
)
@click.option("--turn", type=int, metavar="N", help="Start at this turn.")
@lang_option
@debug_option
@saves_option
@text_option
def replay(run: str | None, follow: bool, turn: int | None, debug: bool, saves: Path, text: bool) -> None:
    """Watch a run, step through it, or take it over; by default, the latest."""

    def first(desk: "Desk") -> "View":
        from crawler.runs import shelf
        from crawler.runs.access import PlayerReplay
        from crawler.ui.play.screen import PlayView
        from crawler.ui.replay import ReplayView

        if run:
            path = shelf.find_run(run, saves)
        elif files := shelf.list_files(saves):
            path = shelf.path_of(files[0])
        else:
            raise BadInput("There is no run in {folder}.", folder=saves)
        playback = PlayerReplay.open(path)
        _need_a_terminal(desk)
        if turn is not None:
            playback.check_turn(turn)
            playback.seek(playback.position_of_turn(turn))
        return ReplayView(desk, playback, partial(PlayView, desk), debug or follow, follow)

    open_screen(first, saves, debug, text)
