"""Running osrlib_peer.py. osrlib is another B/X rules engine in Python, and needs Python 3.14."""

import json
import shutil
import subprocess
from operator import itemgetter
from pathlib import Path

REQUIREMENT = "osrlib==4.3.0"
HOW = (
    "It needs Python 3.14: get one from python.org or by `uv python install 3.14`, and either put python3.14"
    ' on the PATH or run `make bench ARGS="engine --osrlib /path/to/python3.14"`.'
    " osrlib is then installed for it in a temporary environment."
)


class Missing(Exception):
    pass


def measure(python, folder, rounds):
    """The best of some rounds. A Python without osrlib gets an environment in the folder."""
    found = shutil.which(python or "python3.14")
    if not found or _run(found, "-c", "import sys; assert sys.version_info >= (3, 14)").returncode:
        raise Missing(f"{python} is no Python 3.14. {HOW}" if python else HOW)
    if _run(found, "-c", "import osrlib").returncode:
        _must(found, "-m", "venv", folder / "osrlib")
        found = folder / "osrlib" / "bin" / "python"
        _must(found, "-m", "pip", "install", REQUIREMENT)
    tries = [_must(found, Path(__file__).with_name("osrlib_peer.py")) for _ in range(rounds)]
    return max(map(json.loads, tries), key=itemgetter("turns_per_s"))


def _run(*command):
    return subprocess.run(command, capture_output=True, text=True)


def _must(*command):
    done = _run(*command)
    if done.returncode:
        last = (done.stderr or done.stdout).strip().rpartition("\n")[2]
        raise Missing(f"`{' '.join(map(str, command))}` failed: {last}")
    return done.stdout
