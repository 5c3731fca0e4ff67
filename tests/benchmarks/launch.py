"""From outside, in a pseudo-terminal: launch to the first map, or the first menu, against the bare app."""

from functools import partial

from tests.benchmarks.cases import BARE, BARE_APP, MAIN_MENU, TOWN, Case, chosen, game, measured, resumed
from tests.benchmarks.material import CRAWLER

COLUMNS = "Launch to", "Seconds"


def run(material, options):
    play = partial(game, material)

    def generated(*words):
        """Some depths take longer to make than others, so each launch has a seed of its own."""
        seeds = (f"launch-{n}" for n in range(10_000))
        return Case(lambda: play("--seed", next(seeds), *words)())

    cases = {
        "A generated depth": generated(),
        "A generated depth, in Czech": generated("--lang", "cs"),
        "A shipped map": Case(play("--map", "barrow")),
        "A challenge": Case(play("--challenge", material.challenge_code())),
        "A lesson": Case(lambda: [*CRAWLER, "learn", "doors"]),
        "A run, resumed": Case(resumed(material, 100)),
        "A bot game's replay": Case(lambda: play("replay", material.long_game())()),
        "The town, with veterans": Case(play("--level", 6, "--seed", "bench"), first=TOWN),
        "The main menu": Case(play(), first=MAIN_MENU),
        "A 500×500 map": Case(play("--map", material.halls(500))),
    }
    figures = measured(
        {BARE: BARE_APP._replace(keys=())} | chosen(cases, options), options, 3 * options.rounds
    )
    for name, it in figures.items():
        yield name, f"{it['start_s']:.2f} s, {it['start_s'] / figures[BARE]['start_s']:.2f}×"
