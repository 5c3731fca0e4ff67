"""Game turns a CPU second, through `crawler verify` and `crawler sim`, start-up included."""

import json
import os
import subprocess
import time
from operator import itemgetter

from crawler.runs.summary import summarise
from tests.benchmarks.material import CRAWLER

SIM_RUNS = 24


def spent(command):
    """A command's output, CPU seconds and wall seconds."""
    before, start = os.times(), time.perf_counter()
    output = subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True).stdout
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return output, cpu, time.perf_counter() - start


def verifying(*runs):
    """CPU seconds, at best of three."""
    return min(spent([*CRAWLER, "verify", *runs])[1] for _ in range(3))


def run(material):
    games, peer = material.games(), None
    if material.osrlib:
        tries = [spent([material.osrlib, material.baselines / "osrlib_peer.py"])[0] for _ in range(3)]
        peer = max(map(json.loads, tries), key=itemgetter("turns_per_s"))
        yield f"osrlib {peer['osrlib']}", f"{peer['turns_per_s']} turns/s"

    def speed(turns, seconds):
        against = f", {turns / seconds / peer['turns_per_s']:.1f}×" if peer else ""
        return f"{turns / seconds:,.0f} turns/s{against}"

    turns = sum(summarise(game).turn for game in games)
    whole, start_up = verifying(*games), verifying(material.long_run(0))
    yield f"verify, {len(games)} bot games, {turns:,} turns", speed(turns, whole)
    yield "the same, less start-up", speed(turns, whole - start_up)
    yield "bytes a turn in those games", f"{sum(game.stat().st_size for game in games) / turns:,.0f}"
    yield (
        "verify, one run of 10,000 turns",
        speed(10_000, verifying(material.long_run(10_000))),
    )

    sim = [*CRAWLER, "sim", "--runs", SIM_RUNS, "--seed", "bench", "--json"]
    output, cpu, alone = spent([*sim, "--jobs", 1])
    yield f"sim, {SIM_RUNS} games, one core", speed(json.loads(output)["turns"], cpu)
    yield f"sim, {os.cpu_count()} cores", f"{alone / spent(sim)[2]:.2f}× one core"
