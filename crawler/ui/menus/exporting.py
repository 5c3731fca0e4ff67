"""Exporting a run from the end screen or a replay: to a file, or for a visitor, as a download."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from time import monotonic

from crawler.model.errors import N_
from crawler.runs import disclosure, limits, saves_folder
from crawler.runs.lines import SUFFIX
from crawler.runs.writing import exists_already, write_new
from crawler.text.labels import on_or_off
from crawler.text.language import _, plain
from crawler.ui.exports.formats import Export
from crawler.ui.menus.files import ask_new_file
from crawler.ui.menus.menu import Choice, Menu, MenuScreen, attempt, line, show, tell
from crawler.ui.paint.rows import bar
from crawler.ui.screen import Ui

SLICE = 0.1  # seconds of work between one drawing of the bar and the next

# A key, a suffix, whether it is the full log, a name and what it is.
_KINDS = (
    ("w", ".html", False, N_("A web page"), N_("The replay, the story and the route, for any browser.")),
    ("c", ".md", False, N_("The chronicle"), N_("The party, the main moments and the route, in Markdown.")),
    ("f", ".md", True, N_("The full log"), N_("Every turn and every roll, in Markdown.")),
    ("a", ".cast", False, N_("A recording"), N_("An asciicast, for asciinema.")),
    ("p", ".svg", False, N_("A picture"), N_("The game's screen at this turn.")),
)  # fmt: skip


class Exporter:
    """`position` is the one that a picture shows. Everything else is of the whole run."""

    def __init__(self, ui: Ui, run: Path, ended: bool, position: int | None, overlay: bool) -> None:
        self.ui, self.run, self.ended, self.position, self.overlay = ui, run, ended, position, overlay

    def menu(self) -> Menu:
        choices = [
            Choice(_(name), partial(self._export, suffix, full), suffix, [line(_(about))], key)
            for key, suffix, full, name, about in _KINDS
        ]
        about = _("A friend who has the game can replay it, or take it over. It holds every secret.")
        why_not = "" if self.ended or self.overlay else _("The run is not over. Turn the secrets on first.")
        marks = [] if self.ended else [line(_("This marks the run in the hall of fame."), "bad")]
        choices += [
            Choice(_("The run file"), self._copy, SUFFIX, [line(about)], "r", why_not=why_not),
            Choice(
                _("Secrets"),
                note=on_or_off(self.overlay),
                detail=[line(_("Whether an export also holds the true map and the hidden rolls.")), *marks],
                key="s",
                turn=self._switch,
            ),
        ]
        return Menu(_("Export"), choices, width=52)

    def _switch(self, _way: int) -> None:
        self.overlay = not self.overlay

    def _export(self, suffix: str, full: bool) -> None:
        def start(deliver: Callable[[str], None]) -> None:
            job = Export.of(self.run, suffix, self.position if suffix == ".svg" else None, self.overlay, full)
            if self.ui.spoken:
                deliver("".join(job))
            else:
                self.ui.open(_Exporting(self.ui, job, deliver))

        self._ask_where("-log" * full + suffix, start)

    def _copy(self) -> None:
        def start(deliver: Callable[[str], None]) -> None:
            with limits.opened(self.run) as file:
                text = file.read().decode(errors="replace")
            if not self.ended:
                disclosure.record(self.run)
            deliver(text)

        self._ask_where(SUFFIX, start)

    def _ask_where(self, ending: str, start: Callable[[Callable[[str], None]], None]) -> None:
        ui, name = self.ui, (saves_folder.slug(self.run.stem) or "run") + ending

        def download(text: str) -> None:
            ui.download(name, text.encode())
            tell(ui, _("Export"), _("Your browser is downloading {name}.").format(name=name))

        def write(path: Path, text: str) -> None:
            write_new(path, [text])
            tell(ui, _("Export"), _("Wrote {path}.").format(path=plain(str(path.absolute()))))

        def chosen(path: Path) -> None:
            if os.path.lexists(path):
                raise exists_already(path)
            start(partial(write, path))

        if ui.guest:
            attempt(ui, partial(start, download))
        else:
            ask_new_file(ui, _("Export"), name, chosen)


class _Exporting(MenuScreen):
    """Nothing is written until it is whole, so going back leaves nothing behind."""

    def __init__(self, ui: Ui, job: Export, deliver: Callable[[str], None]) -> None:
        self.job, self.deliver, self.done = job, deliver, list[str]()
        self.parts: Iterator[str] = iter(job)
        super().__init__(ui, self._menu)

    def _menu(self) -> Menu:
        return Menu(_("Exporting"), text=[bar(round(100 * self.job.share), 100, 36, "title")], width=40)

    @property
    def pace(self) -> float:
        return 0.001

    def tick(self) -> None:
        until = monotonic() + SLICE
        for part in self.parts:
            self.done.append(part)
            if monotonic() > until:
                self.menu = self._menu()
                return
        self.ui.close(self)
        attempt(self.ui, partial(self.deliver, "".join(self.done)))


def open_exports(ui: Ui, run: Path, ended: bool, position: int | None = None, overlay: bool = False) -> None:
    show(ui, Exporter(ui, run, ended, position, overlay).menu)
