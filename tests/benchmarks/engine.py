"""Game turns a CPU second, through `crawler verify` and `crawler sim`, start-up included."""

import json
import os

from crawler.runs.summary import summarise
from tests.benchmarks import peer
from tests.benchmarks.material import CRAWLER
from tests.benchmarks.spending import spent

COLUMNS = "What", "Figure"
SIM_RUNS = 30


def run(material, options):
    def verifying(*runs):
        """CPU seconds, at best."""
        return min(spent([*CRAWLER, "verify", *runs]).cpu for _ in range(options.rounds))

    try:
        theirs = peer.measure(options.osrlib, material.folder, options.rounds)
        yield f"osrlib {theirs['osrlib']}", f"{theirs['turns_per_s']} turns/s"
    except peer.Missing as missing:
        theirs = None
        yield "osrlib", f"Not measured. {missing}"

    def speed(turns, seconds):
        against = f", {turns / seconds / theirs['turns_per_s']:.1f}×" if theirs else ""
        return f"{turns / seconds:,.0f} turns/s{against}"

    games = material.games()
    turns = sum(summarise(game).turn for game in games)
    whole, start_up = verifying(*games), verifying(material.long_run(0))
    yield f"`verify`, {len(games)} bot games, {turns:,} turns", speed(turns, whole)
    yield "The same, less start-up", speed(turns, whole - start_up)
    yield "Bytes a turn in those games", f"{sum(game.stat().st_size for game in games) / turns:,.0f}"
    yield "`verify`, one run of 10,000 turns", speed(10_000, verifying(material.long_run(10_000)))

    sim = [*CRAWLER, "sim", "--runs", SIM_RUNS, "--seed", "bench", "--json"]
    alone = spent([*sim, "--jobs", 1])
    turns = json.loads(alone.output)["turns"]
    yield (
        f"`sim`, {SIM_RUNS} games, one core",
        f"{60 * SIM_RUNS / alone.cpu:.0f} games a minute; {speed(turns, alone.cpu)}",
    )
    yield f"`sim`, {os.cpu_count()} cores", f"{alone.wall / spent(sim).wall:.2f}× one core"
