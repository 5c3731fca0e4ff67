"""Opening and moving about in long runs."""

import random
import statistics
import time

from crawler.runs.playback import Playback
from crawler.runs.run import Run


def timed(do, *args):
    start = time.perf_counter()
    result = do(*args)
    return time.perf_counter() - start, result


def run(material):
    for turns in (10_000, 100_000):
        path, dice = material.long_run(turns), random.Random(turns)
        opening, playback = timed(Playback.open, path)
        resuming, resumed = timed(Run.resume, material.copy(path))
        resumed.close()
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
