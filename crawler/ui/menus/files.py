"""Picking a file by walking through folders, or by typing its path."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from crawler.text.language import _, plain
from crawler.ui.menus.menu import Choice, Menu, MenuScreen, line, tell
from crawler.ui.menus.prompt import Prompt
from crawler.ui.screen import Ui


class _Picker(MenuScreen):
    def __init__(self, ui: Ui, suffixes: tuple[str, ...], chosen: Callable[[Path], object]) -> None:
        self.suffixes, self.chosen, self.folder = suffixes, chosen, Path.cwd()
        super().__init__(ui, self._menu)

    def _menu(self) -> Menu:
        text = [line(plain(str(self.folder)), "dim")]
        try:
            paths = sorted((not path.is_dir(), path.name.lower(), path) for path in self.folder.iterdir())
        except OSError as error:
            paths = []
            text.append(line(plain(error.strerror or ""), "bad"))
        choices = [
            Choice(_("Type a path…"), self._ask),
            Choice("../", partial(self._visit, self.folder.parent), ink="rule"),
        ]
        for is_file, name, path in paths:
            if not name.startswith(".") and (not is_file or name.endswith(self.suffixes)):
                shown = plain(path.name) + "/" * (not is_file)
                choices.append(Choice(shown, partial(self._visit, path), ink="text" if is_file else "rule"))
        return Menu(_("Choose a file"), choices, text, width=72)

    def _ask(self) -> None:
        def typed(text: str) -> None:
            self._visit(self.folder / os.path.expanduser(text.strip("'\"")))

        self.ui.open(Prompt(self.ui, _("Choose a file"), _("A file or a folder:"), typed))

    def _visit(self, path: Path) -> None:
        if os.path.isdir(path):
            self.folder, self.index = path.resolve(), 0
        else:
            self.ui.close(self)
            self.chosen(path)


def pick_file(ui: Ui, suffixes: tuple[str, ...], chosen: Callable[[Path], object]) -> None:
    if not is_barred(ui):
        ui.open(_Picker(ui, suffixes, chosen))


def ask_new_file(ui: Ui, title: str, suggestion: str, write: Callable[[Path], object]) -> None:
    def accept(text: str) -> None:
        write(Path(os.path.expanduser(text)))

    if not is_barred(ui):
        ui.open(Prompt(ui, title, _("The path of a new file:"), accept, suggestion))


def is_barred(ui: Ui) -> bool:
    if ui.guest:
        tell(ui, _("Take note"), _("Files cannot be chosen from a browser."))
    return ui.guest
