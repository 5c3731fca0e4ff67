"""The rulebook: type to search, Enter to read."""

from functools import partial

from crawler.model.events.time import Roll
from crawler.model.knowledge import Knowledge
from crawler.text import rulebook
from crawler.text.language import _
from crawler.text.phrases import label
from crawler.ui.actions import Action
from crawler.ui.menus.menu import Choice, Menu, MenuScreen, line
from crawler.ui.paint.rows import Row, key_hint
from crawler.ui.screen import Field, Ui

ROLL_IT = "r"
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


class RulePage(MenuScreen):
    """`roll` is the one that led here, if any."""

    def __init__(self, ui: Ui, known: Knowledge | None, rule: rulebook.RuleEntry, roll: Roll | None) -> None:
        self.about = known, rule.id, roll
        text = [*page(rule), *[self._offer()] * ui.spoken]
        super().__init__(ui, lambda: Menu(f"{rule.title} ({rule.id})", text=text, width=78))

    def _offer(self) -> Row:
        return key_hint(ROLL_IT, _("roll it 100 times"), ROLL_IT)

    def hints(self) -> list[Row]:
        return [self._offer(), *super().hints()]

    def takes(self, key: str) -> bool:
        return key == ROLL_IT

    def press(self, key: str) -> None:
        if key == ROLL_IT:
            from crawler.ui.audience.trial_screen import open_trial

            open_trial(self.ui, *self.about)
        else:
            super().press(key)


def open_rule(ui: Ui, known: Knowledge | None, rule: str, roll: Roll | None = None) -> None:
    if found := rulebook.entry(rule, known):
        ui.open(RulePage(ui, known, found, roll))


class Index(MenuScreen):
    def __init__(self, ui: Ui, known: Knowledge | None) -> None:
        self.known = known
        self.field: Field = Field(limit=40, label=_("Type to search:"))
        super().__init__(ui, self._menu)

    def _menu(self) -> Menu:
        query = self.field.text.strip()
        found = rulebook.search(query, self.known) if query else rulebook.entries(self.known)
        choices = [
            Choice(rule.title, partial(open_rule, self.ui, self.known, rule.id), rule.id, page(rule)[:1])
            for rule in found
        ]
        self.notice = lambda: [] if found else line(_("No rule says that."), "bad")
        return Menu(_("The rulebook"), choices, width=78)

    def hints(self) -> list[Row]:
        arrows = (
            [key_hint("↑↓", _("move"), "down"), self.keys.hint(Action.CHOOSE)] if self.menu.choices else []
        )
        return [*arrows, self.keys.hint(Action.BACK)]

    def typed(self) -> None:
        self.index, self.menu = 0, self.build()


def open_rulebook(ui: Ui, known: Knowledge | None) -> None:
    ui.open(Index(ui, known))
