"""From outside, in a pseudo-terminal: a key to the last byte of its frame, against the bare app's median."""

import time
from functools import partial
from pathlib import Path

from tests.benchmarks import keytime
from tests.benchmarks.cases import ARROWS, BARE, BARE_APP, STEPS, TOWN, Case, chosen, game, measured, resumed

COLUMNS = "Key", "Median", "95th percentile"
IDLE = 4  # seconds
BACKSPACE, END = "\x7f", "\x1b[F"


def _cases(material):
    play = partial(game, material)
    calm = ("--seed", "bench", "--rule", "wandering_chance=0")
    barrow, overlay = play("--map", "barrow", *calm), play("--map", "barrow", *calm, "--debug")
    halls = play("--map", material.halls(60))
    sparring = play("--map", material.sparring(), "--level", 3, "--seed", "bench")
    town = partial(Case, play("--level", 6, "--seed", "bench"), first=TOWN)

    def half_played():
        return play("resume", material.copy(material.half_a_game()))()

    def replay(*words):
        """From the middle of a bot game."""
        return lambda: play("replay", material.long_game(), "--turn", material.middle_turn(), *words)()

    return {
        "A short step": Case(barrow, STEPS),
        "A short step, in Czech": Case(play(*calm, "--lang", "cs"), STEPS),
        "A short step at 240×70": Case(barrow, STEPS, columns=240, rows=70),
        "A short step at turn 10,000": Case(resumed(material, 10_000), STEPS),
        "A walk, by arrow": Case(play(*calm), ARROWS),
        "A walk with the overlay open": Case(overlay, ARROWS),
        "Exploring": Case(halls, ["x"]),
        "Searching": Case(halls, ["s", "s", "s", STEPS[0]]),
        # After a threat the same key again would be taken for a held one, and ignored.
        "A round of a fight": Case(sparring, [("\t", "f")], before=["w", "f"], shows="dummy"),
        "A fight's orders, opened or shut": Case(sparring, ["O", "q"], before=["w", "f"], shows="Orders"),
        "The bot's move, at a table": Case(half_played, [("P", "m")], presses=60),
        "The overlay, on or off": Case(barrow, ["d"], shows="Referee"),
        "The party, opened or shut": Case(barrow, ["c", "q"]),
        "The referee's hand, opened or shut": Case(overlay, ["A", "q"], shows="Place monsters"),
        "Taking back": Case(half_played, [BACKSPACE], before=["d", "d"], shows="Taken back"),
        "The town: the next choice": town(["down"], before=["q"]),
        "The town: a menu opened or shut": town([*"bqaqcqiq"], before=["q"], shows="Market"),
        "The town: buying": town(["enter"], before=["q", "b", END, *["up"] * 4, "enter", *["down"] * 3]),
        "A replay: a step on": Case(replay(), ["right"]),
        "A replay: a step back": Case(replay(), ["left"]),
        "A replay: the next moment": Case(replay(), ["n"], presses=20),
    }


def run(material, options):
    figures = measured({BARE: BARE_APP} | chosen(_cases(material), options), options)
    bare = figures[BARE]["p50_ms"]
    for name, it in figures.items():
        yield name, *(f"{ms:.1f} ms, {ms / bare:.2f}×" for ms in (it["p50_ms"], it["p95_ms"]))
    if chosen({"Left alone": None}, options) and Path("/proc/self").exists():
        yield f"The bare app, left alone for {IDLE} s", *_left_alone(BARE_APP.command())
        yield f"The game at turn 10,000, left alone for {IDLE} s", *_left_alone(resumed(material, 10_000)())


def _left_alone(command):
    with keytime.Terminal(command) as terminal:
        terminal.wait_for(b"@")
        for key in ARROWS * 3:
            terminal.time_key(key, 0.1)
        terminal.settle(1)
        before, drawn = terminal.cpu(), len(terminal.output)
        time.sleep(IDLE)
        terminal.read(0)
        used, written = 1000 * (terminal.cpu() - before), len(terminal.output) - drawn
        peak = Path(f"/proc/{terminal.process.pid}/status").read_text().partition("VmHWM:")[2].split()[0]
        return f"{used:.0f} ms of CPU, {written} bytes", f"{int(peak) / 1024:.0f} MB"
