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
from crawler.runs import saves_folder
from crawler.runs.access import PlayerRun
from crawler.runs.playback import Playback
from crawler.text.language import _, language, set_language
from crawler.ui.menus.menu import Menu, MenuScreen, line
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.play.starting import start
from crawler.ui.screen import GUEST, Screen, Ui
from crawler.ui.settings import language_for, load_settings
from crawler.ui.title import Banner

_stored = partial(msgspec.json.encode, order="deterministic")


@click.command()
@click.option("--any-seed", is_flag=True)  # the host named none, so it changes with every start of the server
@game_options
def visit(any_seed: bool, options: GameOptions) -> None:
    os.environ.update({GUEST: "1", "CRAWLER_SETTINGS": str(options.saves / "settings.json")})
    os.environ.update(LANGUAGE=language(), LC_ALL=language())  # to a visitor, the server is "the system"
    os.environ.pop("NO_COLOR", None)  # that is about the host's terminal
    hide_folders(options.saves)
    set_language(language_for(load_settings()))
    open_screen(partial(_first_screen, options, any_seed), options.saves, options.debug)


def _first_screen(options: GameOptions, any_seed: bool, ui: Ui) -> Screen:
    """The served game, if there is one, lies on the visitor's own menu."""
    if not options.asked:
        return Banner(ui)
    ui.open(Banner(ui))
    try:
        return _going_on(options, any_seed, ui) or start(ui, options.setup())
    except Problem as problem:
        click.echo(problem, err=True)  # to the host, whose files it names
        return MenuScreen(
            ui, lambda: Menu(_("That did not work"), text=[line(_("The host's game cannot be opened."))])
        )


def _going_on(options: GameOptions, any_seed: bool, ui: Ui) -> Screen | None:
    """The visitor's unfinished run of the served game, so that a reload loses nothing."""
    for run in saves_folder.list_runs(ui.saves):
        if not run.ending and (any_seed or run.seed == options.seed):
            served = _stored(options.setup(run.seed))
            with suppress(Problem):  # the menu says what is wrong with it
                if _stored(Playback.open(run.path).setup) == served:
                    return PlayScreen(ui, PlayerRun.resume(run.path), ui.debug)
    return None


if __name__ == "__main__":
    visit()
