"""`make bench`: every feature, through the interface that people use, beside its baseline in the same run."""

import argparse
import compileall
import os
import platform
import sys
import tempfile
import time
from pathlib import Path

import crawler
from tests.benchmarks import commands, engine, launch, replays, scale, screen
from tests.benchmarks.cases import FAILURES
from tests.benchmarks.material import Material

GROUPS = {it.__name__.rpartition(".")[2]: it for it in (screen, launch, scale, engine, replays, commands)}

parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
parser.add_argument("groups", nargs="*", default=list(GROUPS), help=", ".join(GROUPS))
parser.add_argument("--only", default="", metavar="REGEX", help="the rows of screens and commands to time")
parser.add_argument("--osrlib", metavar="PYTHON", help="a Python 3.14 for osrlib; by default, python3.14")
parser.add_argument("--keep", type=Path, metavar="DIR", help="make the runs and maps there, once")
parser.add_argument("--cpu", action="store_true", help="time screens by CPU, for a busy Linux machine")
parser.add_argument("--rounds", type=int, default=3, metavar="N", help="times that each screen is opened")
options = parser.parse_args()
if unknown := [name for name in options.groups if name not in GROUPS]:
    parser.error(f"there is no group {unknown[0]}; there are {', '.join(GROUPS)}")

compileall.compile_dir(Path(crawler.__file__).parent, quiet=1)  # as installing does
with tempfile.TemporaryDirectory() as scratch:
    os.environ |= {"CRAWLER_SETTINGS": f"{scratch}/settings.json", "LC_ALL": "C.UTF-8"}
    if options.cpu:
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # or the bare app is charged for threads that only spin
    material = Material((options.keep or Path(scratch, "material")).resolve(), Path(scratch))
    material.folder.mkdir(parents=True, exist_ok=True)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in options.groups:
        began, columns = time.perf_counter(), GROUPS[name].COLUMNS
        print(f"\n## {name}\n\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|", flush=True)
        try:
            for row in GROUPS[name].run(material, options):
                print(f"| {' | '.join(row)} |", flush=True)
        except SystemExit as failure:
            FAILURES.append(f"The rest of {name}: {failure}")
        print(f"\nThat took {time.perf_counter() - began:.0f} s.")
sys.exit("\n".join(["\nNot measured:", *FAILURES]) if FAILURES else 0)
