"""One browser's game. `crawler serve` runs this module, with the visitor's own folder as `--saves`."""

import os
from contextlib import suppress
from functools import partial

import click
import msgspec

from crawler.cli.options import GameOptions, game_options
from crawler.cli.screens import open_screen
from crawler.content.places import hide_folders
from crawler.model.errors import Problem
from crawler.runs import shelf
from crawler.runs.access import PlayerRun
from crawler.runs.playback import Playback
from crawler.text.language import _, language, speak
from crawler.ui.menus.menu import Menu, MenuView, line
from crawler.ui.play.screen import PlayView
from crawler.ui.play.starting import start
from crawler.ui.settings import language_for, load_settings
from crawler.ui.title import Banner
from crawler.ui.view import GUEST, Desk, View

_stored = partial(msgspec.json.encode, order="deterministic")


@click.command()
@click.option("--any-seed", is_flag=True)  # the host named none, so it changes with every start of the server
@game_options
def visit(any_seed: bool, options: GameOptions) -> None:
    os.environ.update({GUEST: "1", "CRAWLER_SETTINGS": str(options.saves / "settings.json")})
    os.environ.update(LANGUAGE=language(), LC_ALL=language())  # to a visitor, the server is "the system"
    os.environ.pop("NO_COLOR", None)  # that is about the host's terminal
    hide_folders(options.saves)
    speak(language_for(load_settings()))
    open_screen(partial(_first_view, options, any_seed), options.saves, options.debug)


def _first_view(options: GameOptions, any_seed: bool, desk: Desk) -> View:
    """The served game, if there is one, lies on the visitor's own menu."""
    if not options.asked:
        return Banner(desk)
    desk.open(Banner(desk))
    try:
        return _going_on(options, any_seed, desk) or start(desk, options.setup())
    except Problem as problem:
        click.echo(problem, err=True)  # to the host, whose files it names
        return MenuView(
            desk, lambda: Menu(_("That did not work"), text=[line(_("The host's game cannot be opened."))])
        )


def _going_on(options: GameOptions, any_seed: bool, desk: Desk) -> View | None:
    """The visitor's unfinished run of the served game, so that a reload loses nothing."""
    for run in shelf.list_runs(desk.saves):
        if not run.ending and (any_seed or run.seed == options.seed):
            served = _stored(options.setup(run.seed))
            with suppress(Problem):  # the menu says what is wrong with it
                if _stored(Playback.open(run.path).setup) == served:
                    return PlayView(desk, PlayerRun.resume(run.path), desk.debug)
    return None


if __name__ == "__main__":
    visit()
