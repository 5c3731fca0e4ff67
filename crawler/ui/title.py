"""The main menu, under a torch."""

from functools import partial

from crawler.runs import saves_folder
from crawler.runs.unfinished import UnfinishedRuns
from crawler.text.language import _
from crawler.ui.menus import runs
from crawler.ui.menus.hall_of_fame import open_hall_of_fame, state_of, title_of
from crawler.ui.menus.menu import Choice, Menu, MenuScreen, attempt, line, show
from crawler.ui.menus.preferences import preferences
from crawler.ui.menus.rulebook import open_rulebook
from crawler.ui.paint import scenery
from crawler.ui.paint.rows import Row, centred, pane
from crawler.ui.screen import Screen, Ui

BANNER_HEIGHT = 8
MENU_HEIGHT = 16
LIST_AFTER = 0.25  # seconds


def _top(height: int) -> int:
    return max((height - BANNER_HEIGHT - MENU_HEIGHT) // 2, 0)


class Banner(Screen):
    def draw(self, width: int, height: int) -> list[Row]:
        name = centred([(" ".join(_("Six Turns of Light").upper()), "title")], width)
        motto = centred([(_("A torch lasts an hour. Spend it well."), "dim")], width)
        if not isinstance(self.ui.top, MainMenu):
            return pane([], width, height)
        return pane([*[[]] * _top(height), *scenery.torch(width), name, motto], width, height)

    def shown(self) -> None:
        self.ui.open(MainMenu(self.ui))


class MainMenu(MenuScreen):
    """On a return it is drawn at once. What other windows have done to the folder follows in a moment."""

    def __init__(self, ui: Ui) -> None:
        self.runs, self._listing_due = UnfinishedRuns(ui.saves), False
        ui.on_leaving_a_run = self.runs.note
        super().__init__(ui, partial(main_menu, ui, self.runs))

    @property
    def pace(self) -> float | None:
        return LIST_AFTER if self._listing_due else None

    def shown(self) -> None:
        self._listing_due = not self._fresh
        super().shown()
        if self._listing_due and self.ui.spoken:  # text mode has no ticks
            self.tick()

    def tick(self) -> None:
        chosen, self._listing_due = self.menu.choices[self.index].key, False
        self.runs.list_again()
        self.menu = self.build()
        self.index = next((index for index, it in enumerate(self.menu.choices) if it.key == chosen), 0)

    def place(self, width: int, height: int, box_width: int, box_height: int) -> tuple[int, int]:
        return (width - box_width) // 2, max(min(_top(height) + BANNER_HEIGHT, height - box_height), 0)


def main_menu(ui: Ui, unfinished: UnfinishedRuns) -> Menu:
    def learn() -> None:
        from crawler.ui.lessons import open_lessons

        open_lessons(ui)

    def new_game() -> None:
        from crawler.ui.menus.new_game import NewGame

        show(ui, NewGame(ui).menu)

    def challenge() -> None:
        from crawler.ui.menus.challenges import play_todays

        play_todays(ui)

    choices = [
        Choice(_("New game"), new_game, key="n"),
        Choice(_("Today's challenge"), partial(attempt, ui, challenge), _("10 minutes"), key="d"),
    ]
    if isinstance(last := unfinished.newest(), saves_folder.Unreadable):
        choices.insert(0, runs.unreadable(_("Continue"), last))
    elif last:
        choices.insert(
            0,
            Choice(
                _("Continue"),
                partial(runs.resume, ui, last.path),
                state_of(last),
                [line(title_of(last), "dim")],
                "c",
            ),
        )
    place = len(choices) if unfinished.has_files else 0
    choices.insert(place, Choice(_("Learn to play"), learn, _("15 minutes"), key="e"))
    choices += [
        Choice(_("Runs and replays"), partial(show, ui, partial(runs.runs_menu, ui)), key="r"),
        Choice(_("Hall of fame"), partial(open_hall_of_fame, ui, partial(runs.watch, ui)), key="f"),
        Choice(_("The rulebook"), partial(open_rulebook, ui, None), key="b"),
        Choice(_("Settings"), partial(show, ui, partial(preferences, ui)), key="s"),
        Choice(_("Leave the game"), ui.quit, key="q"),
    ]
    return Menu("", choices, width=48, closable=False)
