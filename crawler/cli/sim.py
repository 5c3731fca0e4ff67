"""`crawler sim`: the bot plays many games, and we count what came of them."""

import json
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from crawler.bot.habits import NAMED, RECKLESS, USUAL, Habits
from crawler.cli import processes
from crawler.cli.collector import collecting_seldom
from crawler.cli.options import GameOptions, game_options
from crawler.cli.progress import progress
from crawler.model.errors import BadInput
from crawler.text.language import _

if TYPE_CHECKING:
    from crawler.bot.sim.trial import Trial

MOST_TURNS = 10_000


@click.command()
@click.option("--runs", type=click.IntRange(1, 10**6), required=True, metavar="N", help="How many games.")
@game_options
@click.option(
    "--turns", type=click.IntRange(1), default=MOST_TURNS, metavar="MAX", help="Stop each game at this turn."
)
@click.option(
    "--keep",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save each game's run here, and list how each ended.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@processes.jobs_option
@click.option("--reckless", is_flag=True, help="The bot never listens, searches, spikes or rests.")
@click.option(
    "--habit",
    type=click.Choice(list(NAMED)),
    metavar="NAME",
    help="The bot plays with one habit changed, such as never-listen.",
)
@collecting_seldom()
def sim(
    options: GameOptions,
    runs: int,
    turns: int,
    keep: Path | None,
    as_json: bool,
    jobs: int | None,
    reckless: bool,
    habit: str | None,
) -> None:
    """Let the bot play many games, and report how they went. Game N has the seed S-N.

    With --challenge or --like all are that one game, and those after the first have other dice.
    """
    from crawler.bot.sim.report import report

    setup, _report = (
        options.prepared_with_a_bar()
    )  # a bad map, party or rule is reported once, before any game
    if habit and reckless:
        raise BadInput("Give --habit or --reckless, not both.")
    habits = NAMED[habit] if habit else RECKLESS if reckless else USUAL
    play = partial(_play_one, options, turns, keep, habits)
    with processes.workers(min(jobs or processes.cores(), runs)) as map_all, progress(_("Playing")) as bar:
        figures: dict[str, Any] = {
            "seed": setup.seed,
            "habit": habit or ("reckless" if reckless else "usual"),
            **report(bar.each(map_all(play, range(1, runs + 1), 1), runs)),
        }
    if as_json:
        click.echo(json.dumps(figures))
    else:
        from crawler.cli.sim_tables import show

        show(figures, setup.content)


def _play_one(options: GameOptions, turns: int, keep: Path | None, habits: Habits, number: int) -> "Trial":
    from crawler.bot.sim.trial import play_out

    path = None
    if keep:
        from crawler.runs.saves_folder import free_path

        path = free_path(keep, f"run{number:04}")
    dice = f"game-{number}" if options.fixed and number > 1 else ""
    return play_out(options.setup(f"{options.seed}-{number}"), habits, turns, path, dice)
