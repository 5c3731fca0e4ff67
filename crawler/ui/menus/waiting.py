"""Long work, done a little at each tick, behind a progress bar. Any key stops it."""

from collections.abc import Callable
from time import monotonic
from typing import Generic, TypeVar

from crawler.model.errors import Problem
from crawler.runs.reading import no_collecting
from crawler.runs.work import Work
from crawler.text.language import _
from crawler.ui.menus.menu import Menu, MenuScreen, attempt, line
from crawler.ui.paint.rows import Row, bar
from crawler.ui.screen import Ui

T = TypeVar("T")

WIDTH = 56
A_TICK = 0.05  # seconds of work, after which keys are heard again
PAUSE = 0.001


def wait_for(ui: Ui, title: str, work: Work[T], then: Callable[[T], object], about: str = "") -> None:
    """`then` is given what the work has made. Work that is over before its first yield shows no bar."""

    def begin() -> None:
        try:
            next(work)
        except StopIteration as end:
            then(end.value)
        else:
            ui.open(Waiting(ui, title, about, work, then))

    attempt(ui, begin)


class Waiting(MenuScreen, Generic[T]):
    def __init__(self, ui: Ui, title: str, about: str, work: Work[T], then: Callable[[T], object]) -> None:
        self.title, self.about, self.work, self.then = title, about, work, then
        self.done = 0  # hundredths
        super().__init__(ui, self._menu)

    def _menu(self) -> Menu:
        progress: Row = [*bar(self.done, 100, WIDTH - 10, "title"), (f" {self.done}%", "dim")]
        return Menu(
            self.title, text=[line(self.about), [], progress] if self.about else [progress], width=WIDTH
        )

    @property
    def pace(self) -> float:
        return PAUSE

    def hints(self) -> list[Row]:
        return [line(_("Any key stops."), "dim")]

    def tick(self) -> None:
        with no_collecting():  # once after each tick is enough
            attempt(self.ui, self._work)

    def _work(self) -> None:
        until = monotonic() + A_TICK
        try:
            share = next(self.work)
            while monotonic() < until:
                share = next(self.work)
        except StopIteration as end:
            self.ui.close(self)
            self.then(end.value)
        except Problem:
            self.ui.close(self)
            raise
        else:
            self.done = int(100 * share)
            self.menu = self.build()

    def closed(self) -> None:
        self.work.close()  # which lets go of what it holds, such as the lock on a run

    def press(self, key: str) -> None:
        self.ui.close(self)

    def click(self, x: int, y: int) -> None:
        self.ui.close(self)
