"""Asking for a line of text: a seed, a name, a turn, a note, a path."""

from collections.abc import Callable

from crawler.model.errors import Problem
from crawler.text.language import _
from crawler.text.phrases import explain
from crawler.ui.actions import Action
from crawler.ui.menus.menu import Menu, MenuScreen, line
from crawler.ui.paint.rows import Row
from crawler.ui.screen import Field, Ui

# A Czech keyboard's top row, so that a number never needs Shift.
_DIGITS = str.maketrans("+ěščřžýáíé", "1234567890")


def as_number(text: str) -> int | None:
    digits = text.strip().translate(_DIGITS)
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None


class Prompt(MenuScreen):
    """`accept` may raise a Problem, which is shown with the text left to correct."""

    def __init__(
        self,
        ui: Ui,
        title: str,
        question: str,
        accept: Callable[[str], object],
        text: str = "",
        limit: int = 400,
        rows: int = 1,
    ) -> None:
        self.title, self.question, self.accept, self.problem = title, question, accept, ""
        self.field: Field = Field(text, limit, rows)
        super().__init__(ui, self._menu, lambda: line(self.problem, "bad") if self.problem else [])

    def _menu(self) -> Menu:
        return Menu(self.title, text=[line(self.question, "dim"), []])

    def hints(self) -> list[Row]:
        return [self.keys.hint(Action.CHOOSE, words=_("done")), self.keys.hint(Action.BACK)]

    def act(self, action: Action) -> None:
        if action is Action.CHOOSE:
            self.submit()
        else:
            super().act(action)

    def typed(self) -> None:
        self.problem = ""

    def submit(self) -> None:
        self.ui.close(self)
        try:
            self.accept(self.field.text.strip())
        except Problem as problem:
            self.problem = explain(problem)
            self.ui.open(self)
        else:
            if self.ui.screens:
                self.ui.top.shown()
