"""Every action of a screen as a list to tap, for a phone, whose foot has room for only a few hints."""

from functools import partial

from crawler.text.language import _
from crawler.ui.actions import Action
from crawler.ui.menus.menu import Choice, Menu, MenuScreen, line, show
from crawler.ui.screen import Ui


def open_all_actions(ui: Ui) -> None:
    """A menu is already a list to tap."""
    screen, keys = ui.top, ui.top.keys

    def press(action: Action) -> None:
        ui.close()
        screen.press(keys.first(action))

    choices = [
        Choice(_(it.help), partial(press, it), keys.key(it), [line(_(it.help), "dim")])
        for it in keys.actions
        if it.help and not it.direction and keys.first(it)
    ]
    if not isinstance(screen, MenuScreen):
        show(ui, lambda: Menu(_("All actions"), choices, width=78))
