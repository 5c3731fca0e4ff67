"""The terminal itself: finding it, and noticing that it has gone."""

import select
import signal
import sys
from collections.abc import Callable
from threading import Thread


def find_terminal() -> bool:
    """Textual draws on standard error and measures standard output, so either stands in for the other."""
    screens = [stream for stream in (sys.__stderr__, sys.__stdout__) if stream and stream.isatty()]
    if not (screens and sys.stdin and sys.stdin.isatty()):
        return False
    vars(sys).update(__stderr__=screens[0], __stdout__=screens[-1])
    return True


def on_signal(leave: Callable[[], object]) -> None:
    """Call `leave` when the game is told to stop."""
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: leave())


def on_hang_up(leave: Callable[[], object]) -> None:
    """The same, and also, from another thread, when the terminal goes away."""
    on_signal(leave)
    if hasattr(select, "poll"):
        Thread(target=_wait_for_hang_up, args=(leave,), daemon=True).start()


def _wait_for_hang_up(leave: Callable[[], object]) -> None:
    """No signal comes if the terminal was not this process's own, or if the signal is ignored."""
    watch = select.poll()
    watch.register(0, select.POLLHUP)
    if any(flags & (select.POLLHUP | select.POLLERR) for _, flags in watch.poll()):
        leave()
