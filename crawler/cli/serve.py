"""`crawler serve`: the game in a browser, for a demonstration."""

import os
import shlex
import subprocess
import sys

import click

from crawler.cli.options import GameOptions, game_options
from crawler.model.errors import BadInput
from crawler.runs.saves_folder import find_run
from crawler.text.language import language

VISITORS = "visitors"  # in the saves folder, with a folder in it for each browser


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Anyone who can reach it can play.")
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option("--url", metavar="URL", help="The address that browsers use, if it is not the host and port.")
@game_options
def serve(host: str, port: int, url: str | None, options: GameOptions) -> None:
    """Put the game in a browser. Each visitor gets a game of their own."""
    try:
        from crawler.ui.web.server import GameServer
    except ModuleNotFoundError:
        raise BadInput(
            "This needs the “serve” extra. In the project's folder, run the line that fits your install:\n"
            "    {make}\n    {pipx}\n    {uv}\n    {pip}",
            make="make serve",
            pipx='pipx install --force ".[serve]"',
            uv='uv tool install --force ".[serve]"',
            pip=_command([sys.executable, "-m", "pip", "install", ".[serve]"]),
        ) from None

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
        return _command([*words, f"--saves={options.saves.absolute() / VISITORS / visitor}"])

    try:
        GameServer(command_for, host, port, url).serve()
    except OSError as error:
        raise BadInput(
            "Cannot serve on {host}, port {port}: {why}", host=host, port=port, why=error.strerror
        ) from None


def _command(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
