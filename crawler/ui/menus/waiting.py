"""Long work, done a little at each tick, behind a progress bar. Any key stops it."""

from collections.abc import Callable, Iterator
from time import monotonic

from crawler.text.language import _
from crawler.ui.menus.menu import Menu, MenuScreen, line
from crawler.ui.paint.rows import Row, bar
from crawler.ui.screen import Ui

WIDTH = 56
A_TICK = 0.05  # seconds of work, after which keys are heard again
PAUSE = 0.001


class Waiting(MenuScreen):
    """`steps` yields the hundredths that are done. `then` is called after the last."""

    def __init__(
        self, ui: Ui, title: str, about: str, steps: Iterator[int], then: Callable[[], object]
    ) -> None:
        self.title, self.about, self.steps, self.then, self.done = title, about, steps, then, 0
        super().__init__(ui, self._menu)

    def _menu(self) -> Menu:
        progress: Row = [*bar(self.done, 100, WIDTH - 10, "title"), (f" {self.done}%", "dim")]
        return Menu(self.title, text=[line(self.about), [], progress], width=WIDTH)

    @property
    def pace(self) -> float:
        return PAUSE

    def hints(self) -> list[Row]:
        return [line(_("Any key stops."), "dim")]

    def tick(self) -> None:
        until = monotonic() + A_TICK
        for done in self.steps:
            if monotonic() >= until:
                self.done = done
                self.menu = self.build()
                return
        self.ui.close(self)
        self.then()

    def press(self, key: str) -> None:
        self.ui.close(self)

    def click(self, x: int, y: int) -> None:
        self.ui.close(self)
