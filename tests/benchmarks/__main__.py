"""`make bench`: every feature, through the interface that people use, beside its baseline in the same run."""

import argparse
import os
import platform
import tempfile
from pathlib import Path

from tests.benchmarks import commands, engine, replays, screen
from tests.benchmarks.material import Material

GROUPS = {"screen": screen.run, "engine": engine.run, "replays": replays.run, "commands": commands.run}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("groups", nargs="*", default=list(GROUPS), help=", ".join(GROUPS))
parser.add_argument("--baselines", type=Path, default=Path("../shared/bench"), metavar="DIR")
parser.add_argument("--osrlib", metavar="PYTHON", help="a Python 3.14 that has osrlib installed")
parser.add_argument("--keep", type=Path, metavar="DIR", help="make the long runs there, once")
args = parser.parse_args()

with tempfile.TemporaryDirectory() as scratch:
    os.environ |= {"CRAWLER_SETTINGS": f"{scratch}/settings.json", "LC_ALL": "C.UTF-8"}
    material = Material(args.keep or Path(scratch), Path(scratch), args.baselines.resolve(), args.osrlib)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for group in args.groups:
        print(f"\n## {group}")
        for what, figure in GROUPS[group](material):
            print(f"| {what} | {figure} |", flush=True)
