"""`crawler serve`: the game in a browser, for a demonstration."""

import sys
from collections.abc import Callable

import click

from crawler.cli.options import GameOptions, game_options
from crawler.model.errors import BadInput
from crawler.runs.saves_folder import find_run
from crawler.text.language import language
from crawler.ui import web
from crawler.ui.audience.browser import viewer_command
from crawler.ui.shell import shell_line

VISITORS = "visitors"  # in the saves folder, with a folder in it for each browser


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Anyone who can reach it can play.")
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option("--url", metavar="URL", help="The address that browsers use, if it is not the host and port.")
@click.option("--players", metavar="RUN", help="Show every visitor the players' screen of this run.")
@game_options
def serve(host: str, port: int, url: str | None, players: str | None, options: GameOptions) -> None:
    """Put the game in a browser. Each visitor gets a game of their own."""
    web.need_the_extra()
    from crawler.ui.web.server import GameServer

    command_for = _games(options) if players is None else _players_screens(players, options)
    try:
        GameServer(command_for, host, port, url, watching=players is not None).serve()
    except OSError as error:
        raise BadInput(
            "Cannot serve on {host}, port {port}: {why}", host=host, port=port, why=error.strerror
        ) from None


def _players_screens(name: str, options: GameOptions) -> Callable[[str], str]:
    from crawler.runs.summary import summarise

    if options.asked or options.debug or options.rules:
        raise BadInput("--players follows a game that has begun, so it takes no game options.")
    run = find_run(name, options.saves)
    summarise(run)  # so that a bad file is reported here, and not to a visitor
    return lambda visitor: viewer_command(run)


def _games(options: GameOptions) -> Callable[[str], str]:
    options.setup()  # so that a bad map or option is reported here, and not to a visitor
    words = [sys.executable, "-m", "crawler.cli.visit", f"--lang={language()}"]
    words += ["--debug"] * options.debug + [f"--rule={name}={value}" for name, value in options.rules.items()]
    if options.like is not None:
        words += [f"--like={find_run(options.like, options.saves).absolute()}", "--any-seed"]
    elif options.challenge is not None:
        words += [f"--challenge={options.challenge}", "--any-seed"]
    elif options.asked:
        words += [f"--seed={options.seed}", f"--party={options.party}", f"--level={options.level}"]
        words += [f"--map={options.map}"] if options.map else []
        words += ["--any-seed"] if click.get_current_context().params["seed"] is None else []

    def command_for(visitor: str) -> str:
        return shell_line([*words, f"--saves={options.saves.absolute() / VISITORS / visitor}"])

    return command_for
