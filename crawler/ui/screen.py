"""A screen draws itself and takes keys. Screens stack; only the top one is asked."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from crawler.ui.actions import Action, Scope
from crawler.ui.keys import Keymap
from crawler.ui.paint.rows import Row
from crawler.ui.paint.styles import Styles
from crawler.ui.paint.themes import theme_for
from crawler.ui.settings import Settings

if TYPE_CHECKING:
    from crawler.ui.paint.layout import Layout

GUEST = "CRAWLER_GUEST"  # set for a game in a browser, whose player may not roam the host's files


@dataclass
class Field:
    """Text that a person is typing. The app puts one of Textual's own widgets where it is drawn."""

    text: str = ""
    limit: int = 400  # characters
    rows: int = 1
    label: str = "▸"
    place: tuple[int, int, int, int] | None = None  # left, top, width and height, once it is drawn


class Screen:
    scope = Scope.MENU
    field: Field | None = None
    layout: "Layout | None" = None  # if it shows the map

    def __init__(self, ui: "Ui") -> None:
        self.ui = ui
        self.unused_key = ""  # what to say of the last key, if it did nothing

    @property
    def keys(self) -> Keymap:
        return self.ui.keymap(self.scope)

    @property
    def pace(self) -> float | None:
        """Seconds between ticks, while the screen is doing something by itself."""
        return None

    def draw(self, width: int, height: int) -> list[Row]:
        """Exactly `height` rows of exactly `width` columns."""
        raise NotImplementedError

    def free_width(self, width: int) -> int:
        """How much of it, from the left, a menu had best cover."""
        return width

    def foes_at(self) -> tuple[int, int] | None:
        """If it shows foes, the column where they begin and the row below them. A menu keeps off them."""
        return None

    def press(self, key: str) -> None:
        """A printable key is its own character; any other has Textual's name for it."""
        action = self.keys.action.get(key)
        self.unused_key = "" if action else self.keys.does_nothing(key)
        if action:
            self.act(action)

    def act(self, action: Action) -> None:
        """One of the actions of its scope."""

    def ahead(self) -> Action:
        """What a click on the word beside the four arrows does."""
        return Action.EAST

    def click(self, x: int, y: int) -> None: ...

    def hover(self, x: int, y: int) -> None: ...

    def scroll(self, rows: int) -> None: ...

    def typed(self) -> None:
        """Its field has been changed."""

    def tick(self) -> None: ...

    def shown(self) -> None:
        """It has come to the top of the stack."""

    def closed(self) -> None: ...


class Ui:
    """What all screens share: the stack, the settings and where runs are kept."""

    def __init__(self, settings: Settings, saves: Path, debug: bool = False) -> None:
        self.screens: list[Screen] = []
        self.saves, self.debug = saves, debug  # debug: games and replays open with the overlay on
        self.colour_system: str | None = "truecolor"  # by Rich's names, until the terminal says otherwise
        self.spoken = False  # in text mode
        self.guest = GUEST in os.environ
        self.exit_messages: list[str] = []  # printed once the screen is given back
        self.on_leaving_a_run: Callable[[Path], None] = lambda path: None
        self.on_danger: Callable[[], None] = lambda: None
        self.copy: Callable[[str], None] = lambda text: None  # to the clipboard
        self.download: Callable[[str, bytes], object] = lambda name, content: None  # to a visitor
        self.adopt(settings)

    def adopt(self, settings: Settings) -> None:
        self.settings, self.theme = settings, theme_for(settings.theme, self.colour_system)
        self.styles = Styles(self.theme, colour=not os.environ.get("NO_COLOR"), ascii=settings.ascii)
        self._keymaps: dict[Scope, Keymap] = {}

    def keymap(self, scope: Scope) -> Keymap:
        if scope not in self._keymaps:
            self._keymaps[scope] = Keymap(self.settings, scope)
        return self._keymaps[scope]

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)
        screen.shown()

    def close(self, screen: Screen | None = None) -> None:
        """Close a screen, by default the top one, and all that lie on it."""
        self._drop(self.screens.index(screen) if screen else len(self.screens) - 1)
        if self.screens:
            self.top.shown()

    def replace(self, old: Screen, new: Screen) -> None:
        self._drop(self.screens.index(old))
        self.open(new)

    def back_to(self, screen: Screen) -> None:
        """Close all that lies on a screen."""
        self._drop(self.screens.index(screen) + 1)
        screen.shown()

    def quit(self) -> None:
        self._drop(0)

    def _drop(self, keep: int) -> None:
        while len(self.screens) > keep:
            self.screens.pop().closed()
