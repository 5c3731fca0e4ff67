"""Random keys, clicks and resizes through every screen, and then SIGKILL at random moments."""

import gc
import sys
import traceback
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

from tools.fuzz.census import Census
from tools.fuzz.kills import kill
from tools.fuzz.positions import Positions
from tools.fuzz.sittings import nothing_left_to_chance, sit

MOST_FAULTS = 25


def _print(title: str, counts: Counter[str]) -> None:
    if counts:
        click.echo(f"\n{title}")
    for name, number in sorted(counts.items()):
        click.echo(f"{number:8,}  {name}")


@click.command(help=__doc__)
@click.option("--seed", default="1", show_default=True)
@click.option("--inputs", default=100_000, show_default=True)
@click.option("--kills", default=200, show_default=True)
@click.option(
    "--games", default=16, show_default=True, help="The bot's games, from which positions are taken."
)
@click.option("--sitting", "sittings", type=int, multiple=True, help="Repeat only this sitting.")
@click.option("--kill", "chosen_kills", type=int, multiple=True, help="Repeat only this kill.")
def main(
    seed: str, inputs: int, kills: int, games: int, sittings: tuple[int], chosen_kills: tuple[int]
) -> None:
    census, tally, faults = Census(), Counter[str](), []

    def attempt(option: str, do: Callable[[], None]) -> None:
        try:
            do()
        except (Exception, SystemExit):
            faults.append(option)
            click.echo(f"\nFault. To repeat it: --seed {seed} --games {games} {option}")
            click.echo(traceback.format_exc())
            if len(faults) == MOST_FAULTS:
                sys.exit("Stopped, since the rest would be more of the same.")

    with TemporaryDirectory() as folder:
        with nothing_left_to_chance(Random(seed)):
            positions = Positions(Path(folder), seed, games)
        gc.freeze()
        gc.set_threshold(20_000)  # collecting would be a seventh of the time
        if sittings or chosen_kills:
            inputs = kills = 0
        for number in sittings or count():
            if not sittings and census.inputs >= inputs:
                break
            attempt(f"--sitting {number}", partial(sit, seed, number, positions, census))
        for number in chosen_kills or count():
            if not chosen_kills and tally["kills"] >= kills:
                break
            attempt(f"--kill {number}", partial(kill, seed, number, positions, tally))
    _print("Inputs by screen", census.screens)
    _print("Inputs by kind and setting", census.conditions)
    if inputs:
        click.echo(f"\nMenus not reached: {', '.join(census.menus_not_reached()) or 'none'}")
    _print("Kills, and what the files held", tally)
    click.echo(f"\n{census.inputs:,} inputs, {tally['kills']} kills, {len(faults)} faults")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
