"""What one command costs, from launch to exit."""

import subprocess
import sys
import tempfile
import time
from typing import NamedTuple


class Spent(NamedTuple):
    output: bytes
    cpu: float  # seconds, with those of the processes that it starts
    wall: float
    megabytes: float  # at most, in its largest process


# A process inherits its parent's peak memory, so a small one stands between.
_BETWEEN = (
    "import os, sys; pid = os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ);"
    "_, status, used = os.wait4(pid, 0);"
    "print(used.ru_utime + used.ru_stime, used.ru_maxrss, file=open(sys.argv[1], 'w'));"
    "sys.exit(os.waitstatus_to_exitcode(status))"
)


def spent(command, typed=b""):
    words = [*map(str, command)]
    with tempfile.NamedTemporaryFile() as report:
        start = time.perf_counter()
        done = subprocess.run(
            [sys.executable, "-S", "-c", _BETWEEN, report.name, *words], input=typed, capture_output=True
        )
        wall = time.perf_counter() - start
        if done.returncode:
            raise SystemExit(f"{' '.join(words)} failed:\n{(done.stderr or done.stdout).decode()[-2000:]}")
        cpu, peak = map(float, report.read().split())
    return Spent(done.stdout, cpu, wall, peak / (2**20 if sys.platform == "darwin" else 2**10))
