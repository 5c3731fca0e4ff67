"""The progress bar of every command that can take long. It is on standard error, and only on a terminal."""

import os
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from threading import Event, Lock, Thread, current_thread, main_thread
from typing import TypeVar

import click

from crawler.runs.work import Work, finished, part
from crawler.text.language import _

T = TypeVar("T")

DELAY, REDRAW = 0.5, 0.1  # seconds


class Progress:
    """The work sets `share`. A thread draws it, so that the bar also moves during one long call."""

    def __init__(self) -> None:
        self.share: float | None = 0  # none: there is no telling
        self._display: _Bar | _Lines | None = None
        self._drawing, self._over = Lock(), Event()

    def follow(self, work: Work[T], until: float = 1) -> T:
        """Do it, as the stretch from here to that share."""
        made = finished(part(work, self.share or 0, until), self.reach)
        self.share = until
        return made

    def each(self, steps: Iterable[T], total: int) -> Iterator[T]:
        for done, step in enumerate(steps, 1):
            yield step
            self.share = done / total

    def echo(self, words: str, err: bool = False) -> None:
        """Print a line that the bar neither breaks into nor wipes out."""
        with self._drawing:
            if self._display:
                self._display.clear()
            click.echo(words, err=err)

    def reach(self, share: float) -> None:
        self.share = share

    @contextmanager
    def shown_on(self, display: "_Bar | _Lines") -> Iterator[None]:
        def draw() -> None:
            pause = DELAY
            while not self._over.wait(pause):
                with self._drawing:
                    if not self._over.is_set():  # it may have been cleared while we waited for the lock
                        display.draw(self.share)
                pause = REDRAW

        self._display, thread = display, Thread(target=draw, daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._over.set()
            with self._drawing:
                display.clear()
            thread.join()


@contextmanager
def progress(words: str, wanted: bool = True) -> Iterator[Progress]:
    """Nothing shows if the work is soon over. Start other processes first: a fork copies no thread."""
    with ExitStack() as held:
        held.enter_context(_tidying_up_on_signals())
        made = Progress()
        if wanted and sys.stderr.isatty():
            held.enter_context(made.shown_on(_Lines(words) if _is_plain() else _Bar(words)))
        yield made


def _is_plain() -> bool:
    from crawler.ui.settings import load_settings

    settings, context = load_settings(), click.get_current_context(silent=True)
    asked = context is not None and context.params.get("text") is True  # not the text of a note
    return asked or settings.text_mode or settings.ascii or os.environ.get("TERM") == "dumb"


@contextmanager
def _tidying_up_on_signals() -> Iterator[None]:
    """Told to stop, a command leaves as after Ctrl+C: with the cursor back, and no half-written file."""
    names = ("SIGTERM", "SIGHUP") if current_thread() is main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) is signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, lambda number, _frame: sys.exit(128 + number))
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


class _Bar:
    def __init__(self, words: str) -> None:
        from rich import progress as rich
        from rich.console import Console

        self._rich = rich.Progress(
            rich.TextColumn("{task.description}", markup=False),
            rich.BarColumn(),
            rich.TaskProgressColumn(),
            rich.TimeElapsedColumn(),
            rich.TextColumn(_("Ctrl+C stops."), "dim", markup=False),
            console=Console(stderr=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        self._task = self._rich.add_task(words, total=None)

    def draw(self, share: float | None) -> None:
        if share is not None:
            self._rich.update(self._task, total=1, completed=min(share, 0.99))
        self._rich.start()
        self._rich.refresh()

    def clear(self) -> None:
        if self._rich.live.is_started:
            self._rich.stop()


class _Lines:
    """For a screen reader: what is going on, and then each quarter that is done."""

    def __init__(self, words: str) -> None:
        self._opening, self._quarters = f"{words}. {_('Ctrl+C stops.')}", 0

    def draw(self, share: float | None) -> None:
        if self._opening:
            click.echo(self._opening, err=True)
            self._opening = ""
        if self._quarters < (quarters := int(4 * (share or 0))) < 4:
            self._quarters = quarters
            click.echo(f"{25 * quarters}%", err=True)

    def clear(self) -> None: ...
