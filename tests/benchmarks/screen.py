"""From outside, in a pseudo-terminal: launch to first map, and key to the last byte of its frame."""

import statistics
import sys
import time
from pathlib import Path

from tests.benchmarks.material import CRAWLER

ROUNDS = 3
PRESSES = 40
STEPS = ["\x1b[1;2C", "\x1b[1;2D"]  # Shift and right, Shift and left
ARROWS = ["right", "left"]


def run(material):
    if not (material.baselines / "keytime.py").exists():
        yield "skipped", f"{material.baselines} has no keytime.py and floor_app.py"
        return
    sys.path.insert(0, str(material.baselines))
    import keytime

    def game(*words):
        return lambda: [*CRAWLER, *map(str, words), "--saves", str(material.scratch)]

    def resumed(turns):
        return lambda: game("resume", material.copy(material.long_run(turns)))()

    barrow = ("--map", "barrow", "--seed", "bench", "--rule", "wandering_chance=0")
    replay = game("replay", material.long_run(10_000), "--turn", 5000)
    cases = {
        "floor_app.py": (lambda: [sys.executable, str(material.baselines / "floor_app.py")], ARROWS),
        "short step": (game(*barrow), STEPS),
        "walk (arrows)": (game(*barrow), ARROWS),
        "walk, generated depth": (game("--seed", "bench", "--rule", "wandering_chance=0"), ARROWS),
        "explore": (game("--map", material.halls(60)), ["x"]),
        "search, with a step between": (game("--map", material.halls(60)), ["s", "s", "s", STEPS[0]]),
        "fight round": (game("--map", material.sparring(), "--level", 3, "--seed", "bench"), ["w"]),
        "walk, overlay open": (game(*barrow, "--debug"), ARROWS),
        "overlay on and off": (game(*barrow), ["d"]),
        "menu open and shut": (game(*barrow), ["c", "q"]),
        "replay, step on": (replay, ["right"]),
        "replay, step back": (replay, ["left"]),
        "replay, next moment": (replay, ["n"]),
        "step at turn 10": (resumed(10), STEPS),
        "step at turn 10,000": (resumed(10_000), STEPS),
        "short step, 240×70": (game(*barrow), STEPS, 240, 70),
        "walk, 240×70": (game(*barrow), ARROWS, 240, 70),
        "explore, 500×500 map": (game("--map", material.halls(500)), ["x"]),
    }
    # Each round takes every case once, so that a slow minute on the machine falls on all alike.
    taken = {name: [] for name in cases}
    for _ in range(ROUNDS):
        for name, (command, keys, *size) in cases.items():
            taken[name].append(keytime.measure(command(), keys, *size, presses=PRESSES))
    figures = {
        name: {key: statistics.median(one[key] for one in runs) for key in runs[0]}
        for name, runs in taken.items()
    }
    floor = figures["floor_app.py"]
    for name, it in figures.items():
        p50, p95, start = it["p50_ms"], it["p95_ms"], it["start_s"]
        keys = f"{p50:.1f} ms, {p50 / floor['p50_ms']:.2f}× | {p95:.1f} ms, {p95 / floor['p50_ms']:.2f}×"
        yield name, f"{keys} | {start:.2f} s, {start / floor['start_s']:.2f}×"
    yield from _at_rest(keytime, resumed(10_000)())


def _at_rest(keytime, command):
    with keytime.Terminal(command) as terminal:
        terminal.wait_for(b"@")
        for key in STEPS * 10:
            terminal.press(key)
            terminal.settle()
        proc = Path(f"/proc/{terminal.process.pid}")
        if not proc.exists():
            return

        def ticks():
            return sum(map(int, (proc / "stat").read_text().rpartition(")")[2].split()[11:13]))

        terminal.settle(1)
        before, drawn = ticks(), len(terminal.output)
        time.sleep(10)
        terminal.read(0)
        yield "idle for 10 s", f"{10 * (ticks() - before)} ms of CPU, {len(terminal.output) - drawn} bytes"
        peak = next(line for line in (proc / "status").read_text().splitlines() if line.startswith("VmHWM"))
        yield "memory at turn 10,000", f"{int(peak.split()[1]) / 1024:.0f} MB"
