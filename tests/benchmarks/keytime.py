"""Time a terminal program from outside: launch to first map, and key to last byte drawn.

    keytime.py [--keys right,left] [--size 120x40] -- COMMAND [ARG ...]

The program runs in a pseudo-terminal and counts as started once it has drawn an `@`.
Prints one JSON object. Compare only figures taken in the same run.
"""

import argparse
import fcntl
import json
import os
import select
import signal
import statistics
import struct
import subprocess
import termios
import time
from collections.abc import Sequence

KEYS = {"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D", "enter": "\r"}


def _take_terminal() -> None:
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a shell's background job hands on an ignored Ctrl+C


class Terminal:
    """A program running in a pseudo-terminal, with all that it has drawn so far."""

    def __init__(self, command: Sequence[str], columns: int = 120, rows: int = 40) -> None:
        self.fd, child = os.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        self.output = b""
        self.process = subprocess.Popen(
            command,
            stdin=child,
            stdout=child,
            stderr=child,
            start_new_session=True,
            preexec_fn=_take_terminal,
            env={**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor"},
        )
        os.close(child)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        os.close(self.fd)

    def read(self, seconds: float) -> bool:
        """Take whatever arrives within `seconds`; say whether anything did."""
        if not select.select([self.fd], [], [], seconds)[0]:
            return False
        try:
            self.output += os.read(self.fd, 1 << 20)
        except OSError:
            raise SystemExit(f"the program ended: {self.output[-200:]!r}") from None
        return True

    def wait_for(self, text: bytes, seconds: float = 15) -> None:
        deadline = time.perf_counter() + seconds
        while text not in self.output:
            if time.perf_counter() > deadline:
                raise SystemExit(f"the program never drew {text!r}")
            self.read(0.1)

    def settle(self, quiet: float = 0.12) -> float | None:
        """Read until the program falls quiet (2 s at most); return when its last byte came."""
        last, deadline = None, time.perf_counter() + 2
        while time.perf_counter() < deadline and self.read(quiet):
            last = time.perf_counter()
        return last

    def press(self, key: str) -> None:
        os.write(self.fd, KEYS.get(key, key).encode())

    def cpu(self) -> float:
        """The seconds that the program has run for, by Linux's clock for its process."""
        return time.clock_gettime(~self.process.pid << 3 | 2)

    def time_key(self, key: str, quiet: float, cpu: bool = False) -> float | None:
        """Seconds to the last byte that it draws, if it draws any."""
        used, pressed = self.cpu() if cpu else 0, time.perf_counter()
        self.press(key)
        if not self.read(1):
            return None
        first = time.perf_counter()
        last = self.settle(quiet) or first
        return self.cpu() - used if cpu else last - pressed


def measure(
    command: Sequence[str],
    keys: Sequence[str | tuple[str, ...]],
    columns: int = 120,
    rows: int = 40,
    presses: int = 40,
    first: str = "@",
    before: Sequence[str] = (),
    shows: str = "",
    quiet: float = 0.12,
    cpu: bool = False,
) -> dict[str, float]:
    """The keys `before` are not timed, and of a tuple of keys only the last is.

    `shows` must be drawn after the first frame. A key that draws nothing is not timed.
    """
    launched = time.perf_counter()
    with Terminal(command, columns, rows) as terminal:
        terminal.wait_for(first.encode(), 60)
        start = terminal.cpu() if cpu else time.perf_counter() - launched
        terminal.settle(0.3 if presses else 0)
        for key in before:
            terminal.time_key(key, quiet)
        drawn_before, delays = len(terminal.output), []
        for n in range(presses):
            group = keys[n % len(keys)]
            for key in (group,) if isinstance(group, str) else group:
                delay = terminal.time_key(key, quiet, cpu)
            delays += [delay * 1000] if delay else []
        if shows.encode() not in terminal.output[drawn_before:] or len(delays) < presses / 2:
            raise SystemExit(f"the keys {keys} drew {len(delays)} frames, which were to show {shows!r}")
        if not presses:
            return {"start_s": round(start, 3)}
        return {
            "start_s": round(start, 3),
            "p50_ms": round(statistics.median(delays), 2),
            "p95_ms": round(statistics.quantiles(delays, n=20)[-1], 2),
            "bytes_per_key": (len(terminal.output) - drawn_before) // presses,
        }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keys", default="right,left")
    parser.add_argument("--size", default="120x40")
    parser.add_argument("command", nargs="+")
    args = parser.parse_args()
    width, height = map(int, args.size.split("x"))
    print(json.dumps(measure(args.command, args.keys.split(","), width, height)))
