"""Every action of a screen as a list to tap, for a phone, whose foot has room for only a few hints."""

from functools import partial

from crawler.text.language import _
from crawler.ui.actions import Action
from crawler.ui.keys import Keymap
from crawler.ui.menus.menu import Choice, Menu, MenuScreen, line, show
from crawler.ui.screen import Screen, Ui


def open_all_actions(ui: Ui) -> None:
    """The town's menu passes keys on to the game under it. Any other menu is already a list to tap."""
    screen = ui.top
    if not isinstance(screen, MenuScreen):
        show(ui, partial(_menu, screen, screen.keys))
    elif screen.menu.docked and screen.backdrop:
        show(ui, partial(_menu, screen, screen.backdrop.keys))


def _menu(screen: Screen, keys: Keymap) -> Menu:
    def press(action: Action) -> None:
        screen.ui.close()
        screen.press(keys.first(action))

    choices = [
        Choice(_(it.help), partial(press, it), keys.key(it), [line(_(it.help), "dim")])
        for it in keys.actions
        if it.help and not it.direction and keys.first(it)
        if not isinstance(screen, MenuScreen) or screen.takes(keys.first(it))
    ]
    return Menu(_("All actions"), choices, width=78)
