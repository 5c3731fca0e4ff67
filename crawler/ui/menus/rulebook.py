"""The rulebook: type to search, Enter to read."""

from functools import partial

from crawler.model.knowledge import Knowledge
from crawler.text import rulebook
from crawler.text.language import _, plain
from crawler.text.phrases import label
from crawler.ui.menus.menu import Choice, Menu, MenuView, line, show
from crawler.ui.paint.rows import Row, key_hint
from crawler.ui.view import Desk

_INKS = {"rule": "title", "base": "rule", "ruling": "story", "ours": "dim"}


def page(rule: rulebook.RuleEntry) -> list[Row]:
    rows: list[Row] = []
    for kind, text in rule.statements:
        rows += [[(f"{label('statement', kind)}: ", _INKS[kind]), (text, "text")], []]
    return [
        *rows,
        *(line(text, "rule") for text in rule.options),
        *(line(text, "good") for text in rule.chances),
    ]


def open_rule(desk: Desk, known: Knowledge | None, rule: str) -> None:
    if found := rulebook.entry(rule, known):
        show(desk, lambda: Menu(f"{found.title} ({found.id})", text=page(found), width=78))


class Index(MenuView):
    def __init__(self, desk: Desk, known: Knowledge | None) -> None:
        self.known, self.query = known, ""
        super().__init__(desk, self._menu)

    def _menu(self) -> Menu:
        found = (
            rulebook.search(self.query, self.known) if self.query.strip() else rulebook.entries(self.known)
        )
        choices = [
            Choice(rule.title, partial(open_rule, self.desk, self.known, rule.id), rule.id, page(rule)[:1])
            for rule in found
        ]
        search: Row = [(_("Search:") + " ", "dim"), (self.query, "text"), ("▮", "key")]
        return Menu(
            _("The rulebook"),
            choices,
            [search] if found else [search, line(_("No rule says that."), "bad")],
            width=78,
        )

    def hints(self) -> list[Row]:
        return [key_hint("a–z", _("search")), *super().hints()]

    def press(self, key: str) -> None:
        if key == "backspace":
            self.query = self.query[:-1]
            self.paste("")
        elif len(key) == 1:
            self.paste(key)
        else:
            super().press(key)

    def paste(self, text: str) -> None:
        self.query, self.index = (self.query + plain(text))[:40], 0
        self.menu = self.build()


def open_rulebook(desk: Desk, known: Knowledge | None) -> None:
    desk.open(Index(desk, known))
