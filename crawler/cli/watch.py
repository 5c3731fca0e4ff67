"""One browser's players' screen. The server runs this module."""

import os
from pathlib import Path

import click

from crawler.cli.options import lang_option
from crawler.cli.screens import open_screen
from crawler.content.places import hide_folders
from crawler.runs.access import PlayerReplay
from crawler.ui.audience.players_screen import PlayersScreen
from crawler.ui.screen import GUEST


@click.command()
@click.argument("run", type=click.Path(path_type=Path))
@lang_option
def watch(run: Path) -> None:
    os.environ[GUEST] = "1"
    os.environ.pop("NO_COLOR", None)  # that is about the host's terminal
    hide_folders(run.parent)
    open_screen(lambda ui: PlayersScreen(ui, PlayerReplay.open(run)), run.parent)


if __name__ == "__main__":
    watch()
