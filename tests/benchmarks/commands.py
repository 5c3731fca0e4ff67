"""Every other command, from launch to exit, on a small input and a large one."""

import subprocess
import time

from tests.benchmarks.material import CRAWLER


def run(material):
    small, large, game = material.halls(60), material.halls(500), material.games()[0]
    out = material.scratch / "out"
    cases = {
        "--help": ["--help"],
        "rules door.listen": ["rules", "door.listen"],
        "learn --list": ["learn", "--list"],
        "script, 200 bot commands": ["script", "--seed", "bench"],
        "map generate, 6 depths": ["map", "generate", "--seed", "bench", "--depths", 6],
        "map check, 60×60": ["map", "check", small],
        "map check, 500×500": ["map", "check", large],
        "map convert, 500×500": ["map", "convert", large],
        "map show --svg, 60×60": ["map", "show", small, "--svg", out.with_suffix(".svg")],
        "map show --svg, 500×500": ["map", "show", large, "--svg", out.with_suffix(".svg")],
        "export a bot game, Markdown": ["export", game, "--to", out.with_suffix(".md")],
        "export a bot game, asciicast": ["export", game, "--to", out.with_suffix(".cast")],
        "export a bot game, SVG": ["export", game, "--to", out.with_suffix(".svg")],
        "export 10,000 turns, Markdown": [
            "export",
            material.long_run(10_000),
            "--to",
            out.with_suffix(".md"),
        ],
    }
    for name, words in cases.items():
        times = []
        for _ in range(2):
            for old in material.scratch.glob("out.*"):
                old.unlink()
            start = time.perf_counter()
            subprocess.run(
                [*CRAWLER, *map(str, words)], input=b"auto\n" * 200, check=True, capture_output=True
            )
            times.append(time.perf_counter() - start)
        yield f"`crawler {name}`", f"{min(times):.2f} s"
