"""Every other command, from launch to exit, on a small input and a large one."""

import time
from pathlib import Path

from tests.benchmarks import keytime
from tests.benchmarks.cases import chosen
from tests.benchmarks.material import CRAWLER
from tests.benchmarks.spending import spent

COLUMNS = "Command", "Seconds", "CPU seconds", "MB"
SHEETS = Path(__file__).parents[1] / "parties" / "sheets" / "basic.toml"
LONG = 2  # seconds. A command that takes longer is timed only once, and should show its progress


def _cases(material):
    """Inputs are made only for the rows that are wanted."""
    warren = material.warren

    def out(suffix):
        return material.empty_folder() / f"out.{suffix}"

    def export(run, suffix):
        return ["export", run, "--to", out(suffix)]

    return {
        "`--help`": lambda: ["--help"],
        "`rules door.listen`": lambda: ["rules", "door.listen"],
        "`learn --list`": lambda: ["learn", "--list"],
        "`script`, 200 bot commands": lambda: ["script", "--seed", "bench"],
        "`script --challenge`, 200 bot commands": lambda: [
            "script",
            "--challenge",
            material.challenge_code(),
        ],
        "`party check`, B/X sheets": lambda: ["party", "check", SHEETS],
        "`map generate`, six depths": lambda: ["map", "generate", "--seed", "bench", "--depths", 6],
        "`map check`, 60×60": lambda: ["map", "check", warren(60)],
        "`map check`, 900×900 with 22,000 lairs": lambda: ["map", "check", warren(900)],
        "`map convert`, that map": lambda: ["map", "convert", warren(900)],
        "`map show`, 60×60": lambda: ["map", "show", warren(60)],
        "`map show`, 900×900 with 22,000 lairs": lambda: ["map", "show", warren(900)],
        "`map show --players`, that map": lambda: ["map", "show", warren(900), "--players"],
        "`map show --svg`, that map": lambda: ["map", "show", warren(900), "--svg", out("svg")],
        "`map show --print`, that map": lambda: ["map", "show", warren(900), "--print", out("html")],
        "`map show --print`, 60×60": lambda: ["map", "show", warren(60), "--print", out("html")],
        "`review`, a bot game": lambda: ["review", material.long_game()],
        "`compare`, two runs of a challenge": lambda: ["compare", *material.challenge_runs()],
        "`compare`, two runs of 10,000 turns": lambda: ["compare", *[material.long_run(10_000)] * 2],
        "`export`, a bot game: Markdown": lambda: export(material.long_game(), "md"),
        "`export`, a bot game: SVG": lambda: export(material.long_game(), "svg"),
        "`export`, a bot game: a web page": lambda: export(material.long_game(), "html"),
        "`export`, a bot game: asciicast": lambda: export(material.long_game(), "cast"),
        "`export`, 10,000 turns: Markdown": lambda: export(material.long_run(10_000), "md"),
    }


def run(material, options):
    for name, words in chosen(_cases(material), options).items():
        tries = [spent([*CRAWLER, *words()], b"auto\n" * 200)]
        if tries[0].wall < LONG:
            tries.append(spent([*CRAWLER, *words()], b"auto\n" * 200))
        best = min(tries, key=lambda it: it.wall)
        yield name, f"{best.wall:.2f}", f"{best.cpu:.2f}", f"{best.megabytes:.0f}"
    for name in chosen({"A long asciicast: to its progress bar; from Ctrl+C to its exit": None}, options):
        words = "export", material.long_run(10_000), "--to", material.empty_folder() / "out.cast"
        yield name, _interrupted([*CRAWLER, *map(str, words)]), "", ""


def _interrupted(command):
    start = time.perf_counter()
    with keytime.Terminal(command) as terminal:
        terminal.wait_for(b"Ctrl+C")
        shown, start = time.perf_counter() - start, time.perf_counter()
        terminal.press("\x03")
        terminal.process.wait()
        return f"{shown:.2f}; {time.perf_counter() - start:.2f}"
