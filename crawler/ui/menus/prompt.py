"""Asking for a line of text: a seed, a name, a turn, a note, a path."""

from collections.abc import Callable

from crawler.model.errors import Problem
from crawler.text.language import _, plain
from crawler.text.phrases import explain
from crawler.ui.menus.menu import Menu, MenuView, line
from crawler.ui.paint.rows import Row, key_hint
from crawler.ui.view import Desk

# A Czech keyboard's top row, so that a number never needs Shift.
_DIGITS = str.maketrans("+ěščřžýáíé", "1234567890")


def as_number(text: str) -> int | None:
    digits = text.strip().translate(_DIGITS)
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None


class Prompt(MenuView):
    """`accept` may raise a Problem, which is shown with the text left to correct."""

    def __init__(
        self,
        desk: Desk,
        title: str,
        question: str,
        accept: Callable[[str], object],
        text: str = "",
        limit: int = 400,
    ) -> None:
        self.title, self.question, self.accept = title, question, accept
        self.text, self.limit, self.problem = text, limit, ""
        super().__init__(desk, self._menu)

    def _menu(self) -> Menu:
        rows: list[Row] = [
            line(self.question, "dim"),
            [],
            [("▸ ", "key"), (plain(self.text), "text"), ("▮", "key")],
        ]
        return Menu(self.title, text=[*rows, [], line(self.problem, "bad")] if self.problem else rows)

    def hints(self) -> list[Row]:
        return [key_hint("Enter", _("done")), key_hint("Esc", _("back"))]

    def press(self, key: str) -> None:
        if key == "escape":
            self.desk.close(self)
        elif key == "enter":
            self.submit()
        elif key in ("backspace", "ctrl+h", "ctrl+u"):
            self.text = "" if key == "ctrl+u" else self.text[:-1]
            self.paste("")
        elif len(key) == 1:
            self.paste(key)

    def paste(self, text: str) -> None:
        self.text, self.problem = (self.text + plain(text))[: self.limit], ""
        self.menu = self.build()

    def submit(self) -> None:
        self.desk.close(self)
        try:
            self.accept(self.text.strip())
        except Problem as problem:
            self.problem = explain(problem)
            self.desk.open(self)
        else:
            if self.desk.views:
                self.desk.top.shown()
