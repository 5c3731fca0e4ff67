"""The commands that open a screen: the game itself, `resume` and `replay`."""

import gc
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

from crawler.cli.options import GameOptions, debug_option, lang_option, saves_option
from crawler.cli.progress import progress
from crawler.model.errors import BadInput
from crawler.text.language import _

if TYPE_CHECKING:
    from crawler.ui.screen import Screen, Ui

text_option = click.option("--text", is_flag=True, help="Play line by line, for screen readers.")


def _need_a_terminal(ui: "Ui") -> None:
    from crawler.ui.terminal import find_terminal

    if not (ui.spoken or ui.guest or find_terminal()):
        raise BadInput("The game needs a terminal. Without one, use --text or “crawler script”.")


def _skip_the_rest_of_tcod() -> None:
    """Its `__init__` loads windows, events and noise, a tenth of a launch. Sight needs only `tcod.map`."""
    if "tcod" not in sys.modules and (package := find_spec("tcod")):
        sys.modules["tcod"] = module_from_spec(package)


def open_screen(
    first: Callable[["Ui"], "Screen"], saves: Path, debug: bool = False, text: bool = False
) -> None:
    """The first screen is made before the terminal is taken over, so that bad input is a plain message."""
    os.environ.setdefault("ESCDELAY", "25")  # read as Textual is imported
    gc.disable()  # nothing that start-up makes is garbage
    _skip_the_rest_of_tcod()
    from crawler.text.phrases import explain
    from crawler.ui.screen import Ui
    from crawler.ui.settings import load_settings, settings_problems

    for problem in settings_problems():
        click.echo(explain(problem), err=True)
    ui = Ui(load_settings(), saves, debug)
    ui.spoken = text or (ui.settings.text_mode and not ui.guest)
    crashed = False
    try:
        ui.open(first(ui))
        _need_a_terminal(ui)
        if ui.spoken:
            from crawler.ui.text_mode import read_out

            gc.enable()
            read_out(ui)
        else:
            from crawler.ui.app import CrawlerApp

            app = CrawlerApp(ui)
            gc.freeze()
            gc.enable()
            app.run()
            crashed = bool(app.return_code)
    finally:
        gc.enable()
        ui.quit()
        with suppress(OSError):  # the terminal may have gone
            for words in ui.exit_messages:
                click.echo(words)
    if crashed:
        sys.exit(_("The game has crashed."))


def play(options: GameOptions, text: bool) -> None:
    def first(ui: "Ui") -> "Screen":
        if not options.asked:
            from crawler.ui.title import Banner

            return Banner(ui)
        from crawler.ui.play.starting import start

        setup, report = options.prepared_with_a_bar()
        _need_a_terminal(ui)  # before there is a run file
        notices = report if options.fixed else options.party_notices(setup)
        with progress(_("Preparing"), wanted=setup.dungeon is not None) as bar:
            bar.share = None
            return start(ui, setup, () if options.fixed else report, notices)

    open_screen(first, options.saves, options.debug, text)


@click.command()
@click.argument("run", required=False)
@lang_option
@debug_option
@saves_option
@text_option
def resume(run: str | None, debug: bool, saves: Path, text: bool) -> None:
    """Go on with a run; by default, the latest that has not ended."""

    def first(ui: "Ui") -> "Screen":
        from crawler.runs import saves_folder
        from crawler.runs.access import PlayerRun
        from crawler.runs.unfinished import UnfinishedRuns
        from crawler.ui.play.play_screen import PlayScreen

        if run:
            path = saves_folder.find_run(run, saves)
        elif latest := UnfinishedRuns(saves).newest():
            path = saves_folder.path_of(latest)
        else:
            raise BadInput("There is no unfinished run in {folder}.", folder=saves)
        _need_a_terminal(ui)
        with progress(_("Opening the run")) as bar:
            return PlayScreen(ui, bar.follow(PlayerRun.resuming(path)), debug)

    open_screen(first, saves, debug, text)


@click.command()
@click.argument("run", required=False)
@click.option(
    "--follow", is_flag=True, help="Track a game being played in another terminal, with the overlay on."
)
@click.option(
    "--players", is_flag=True, help="The players' screen: only what the party knows, and no overlay."
)
@click.option("--no-numbers", is_flag=True, help="With --players, leave out foes' hit points and odds.")
@click.option("--turn", type=int, metavar="N", help="Start at this turn.")
@lang_option
@debug_option
@saves_option
@text_option
def replay(
    run: str | None,
    follow: bool,
    players: bool,
    no_numbers: bool,
    turn: int | None,
    debug: bool,
    saves: Path,
    text: bool,
) -> None:
    """Watch a run, step through it, or take it over; by default, the latest."""
    if players and debug:
        raise BadInput("The players' screen has no overlay, so --players cannot go with --debug.")
    if no_numbers and not players:
        raise BadInput("--no-numbers needs --players.")

    def first(ui: "Ui") -> "Screen":
        from crawler.runs import saves_folder
        from crawler.runs.access import PlayerReplay
        from crawler.ui.play.play_screen import PlayScreen
        from crawler.ui.replay import ReplayScreen

        if run:
            path = saves_folder.find_run(run, saves)
        elif latest := next(saves_folder.each_file(saves), None):
            path = saves_folder.path_of(latest)
        else:
            raise BadInput("There is no run in {folder}.", folder=saves)
        with progress(_("Opening the run")) as bar:
            playback = bar.follow(PlayerReplay.opening(path))
        _need_a_terminal(ui)
        if turn is not None:
            playback.check_turn(turn)
            playback.seek(playback.position_of_turn(turn))
        if players:
            from crawler.ui.audience.players_screen import PlayersScreen

            return PlayersScreen(ui, playback, follow, not no_numbers)
        return ReplayScreen(ui, playback, partial(PlayScreen, ui), debug or follow, follow)

    open_screen(first, saves, debug, text)
