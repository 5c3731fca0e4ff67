"""Picking a file by walking through folders, or by typing its path."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from crawler.runs.writing import check_new, write_new
from crawler.text.language import _, plain
from crawler.ui.menus.menu import Choice, Menu, MenuScreen, attempt, line, tell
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


def hand_over(ui: Ui, title: str, name: str, start: Callable[[Callable[[str], None]], None]) -> None:
    """`start` makes a text and delivers it: to a new file, or for a visitor, as a download."""

    def download(text: str) -> None:
        ui.download(name, text.encode())
        tell(ui, title, _("Your browser is downloading {name}.").format(name=name))

    def write(path: Path, text: str) -> None:
        write_new(path, [text])
        tell(ui, title, _("Wrote {path}.").format(path=plain(str(path.absolute()))))

    def chosen(path: Path) -> None:
        check_new(path)
        start(partial(write, path))

    if ui.guest:
        attempt(ui, partial(start, download))
    else:
        ask_new_file(ui, title, name, chosen)


def is_barred(ui: Ui) -> bool:
    if ui.guest:
        tell(ui, _("Take note"), _("Files cannot be chosen from a browser."))
    return ui.guest
