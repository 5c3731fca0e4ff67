"""Opening and moving about in long runs."""

import gc
import random
import statistics
import subprocess
import sys
import time

from crawler.runs.playback import Playback

COLUMNS = "What", "Figure"


def timed(do, *args):
    start = time.process_time()
    result = do(*args)
    return time.process_time() - start, result


def cold(call, path):
    """Seconds beyond start-up in a new process, as a person opens a run: the median of three."""
    code = (
        "import sys, time, pathlib; from crawler.runs.playback import Playback, Run;"
        f"start = time.perf_counter(); kept = {call}(pathlib.Path(sys.argv[1]));"
        "print(time.perf_counter() - start)"
    )
    return statistics.median(
        float(subprocess.check_output([sys.executable, "-c", code, path])) for _ in range(3)
    )


def run(material, options):
    for turns, wandering in ((10_000, 1), (10_000, 4), (100_000, 1)):
        path, dice = material.long_run(turns, wandering), random.Random(turns)
        opening, resuming = (cold(call, material.copy(path)) for call in ("Playback.open", "Run.resume"))
        playback = Playback.open(path)
        gc.freeze()  # as `crawler replay` does
        size = f"{len(playback):,} commands, {path.stat().st_size / 1e6:.0f} MB"
        yield f"{turns:,} turns ({size}): open, resume", f"{opening:.2f} s, {resuming:.2f} s"

        seeks = [timed(playback.seek, dice.randrange(len(playback)))[0] * 1000 for _ in range(500)]
        yield (
            f"{turns:,} turns: seek, median and worst of 500",
            f"{statistics.median(seeks):.1f} ms, {max(seeks):.1f} ms",
        )

        playback.seek(len(playback) // 2)
        on, back = (
            statistics.mean(timed(playback.seek, playback.position + way)[0] * 1000 for _ in range(500))
            for way in (1, -1)
        )
        yield f"{turns:,} turns: a step on and a step back, before drawing", f"{on:.2f} ms, {back:.2f} ms"
