"""The main menu, under a torch."""

from functools import partial

from crawler.runs import saves_folder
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
        self.ui.open(MainMenu(self.ui, partial(main_menu, self.ui)))


class MainMenu(MenuScreen):
    def place(self, width: int, height: int, box_width: int, box_height: int) -> tuple[int, int]:
        return (width - box_width) // 2, max(min(_top(height) + BANNER_HEIGHT, height - box_height), 0)


def main_menu(ui: Ui) -> Menu:
    def learn() -> None:
        from crawler.ui.lessons import open_lessons

        open_lessons(ui)

    def new_game() -> None:
        from crawler.ui.menus.new_game import NewGame

        show(ui, NewGame(ui).menu)

    def challenge() -> None:
        from crawler.ui.menus.challenges import play_todays

        play_todays(ui)

    played = saves_folder.list_files(ui.saves)
    choices = [
        Choice(_("New game"), new_game, key="n"),
        Choice(_("Today's challenge"), partial(attempt, ui, challenge), _("10 minutes"), key="d"),
    ]
    if isinstance(last := saves_folder.first_unfinished(played), saves_folder.Unreadable):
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
    choices.insert(len(choices) if played else 0, Choice(_("Learn to play"), learn, _("15 minutes"), key="e"))
    choices += [
        Choice(_("Runs and replays"), partial(show, ui, partial(runs.runs_menu, ui)), key="r"),
        Choice(_("Hall of fame"), partial(open_hall_of_fame, ui, partial(runs.watch, ui)), key="f"),
        Choice(_("The rulebook"), partial(open_rulebook, ui, None), key="b"),
        Choice(_("Settings"), partial(show, ui, partial(preferences, ui)), key="s"),
        Choice(_("Leave the game"), ui.quit, key="q"),
    ]
    return Menu("", choices, width=48, closable=False)
