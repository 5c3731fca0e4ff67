"""The same screen on a small input and on a very large one."""

from functools import partial

from tests.benchmarks.cases import MAIN_MENU, STEPS, Case, chosen, game, measured

COLUMNS = "What", "Small", "Large", "Ratio"
RUNS = 2000


def run(material, options):
    play = partial(game, material)

    def menu(keys=(), ended=True):
        def case(large):
            saves = material.saves(RUNS if large else 0 if ended else 1, ended)
            return Case(play(saves=saves), keys, MAIN_MENU, presses=12)

        return case

    def warren(keys, *before):
        def case(large):
            words = "--map", material.warren(900 if large else 60), "--seed", "bench", "--debug"
            return Case(play(*words), keys, before=before, presses=24)

        return case

    def halls(large):
        return Case(play("--map", material.halls(500 if large else 60)), ["x"])

    pairs = {
        f"The main menu, with no runs and with {RUNS:,} that have ended: launch": menu(),
        "The main menu: a return to it": menu([("s", "q")]),
        f"The main menu, with one unfinished run and with {RUNS:,}: launch": menu(ended=False),
        "The main menu: a return from a game": menu([("c", "q")], ended=False),
        "The overlay, at 60×60 and at 900×900 with 22,000 lairs: a step": warren(STEPS),
        "The overlay: on or off": warren(["d"]),
        "The overlay: the hand, opened or shut": warren(["A", "q"]),
        "The overlay: looking round": warren(["up", "down"], "v"),
        "The overlay: the hand's cursor, to the next lair": warren(["\t"], "A", "x"),
        "Exploring, at 60×60 and at 500×500": halls,
    }
    for name, case in chosen(pairs, options).items():
        both = {f"{name}, small": case(False), f"{name}, large": case(True)}
        # Large maps open slowly, so keys are timed in one sitting.
        figures = measured(both, options, 1 if case(False).keys else 3 * options.rounds)
        if len(figures) < 2:
            continue
        small, large = (it.get("p50_ms", 1000 * it["start_s"]) for it in figures.values())
        yield name, f"{small:.1f} ms", f"{large:.1f} ms", f"{large / small:.2f}×"
