"""Exporting a run from the end screen or a replay: to a file, or for a visitor, as a download."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from crawler.model.errors import N_
from crawler.runs import disclosure, limits, saves_folder
from crawler.runs.lines import SUFFIX
from crawler.runs.work import Work, part
from crawler.text.labels import on_or_off
from crawler.text.language import _
from crawler.ui.exports.formats import Export, opening_share
from crawler.ui.menus.files import hand_over
from crawler.ui.menus.menu import Choice, Menu, line, show
from crawler.ui.menus.waiting import wait_for
from crawler.ui.screen import Ui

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
        about = _(
            "A friend who has the game can replay it, take it over, or compare it with theirs. "
            "It holds every secret."
        )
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
            wait_for(self.ui, _("Exporting"), self._exporting(suffix, full), deliver)

        self._ask_where("-log" * full + suffix, start)

    def _exporting(self, suffix: str, full: bool) -> Work[str]:
        """Nothing is written until it is whole, so stopping it leaves nothing behind."""
        last, opened = self.position if suffix == ".svg" else None, opening_share(suffix)
        job = yield from part(Export.opening(self.run, suffix, last, self.overlay, full), 0, opened)
        parts = []
        for text in job:
            parts.append(text)
            yield opened + (1 - opened) * job.share
        return "".join(parts)

    def _copy(self) -> None:
        def start(deliver: Callable[[str], None]) -> None:
            with limits.opened(self.run) as file:
                text = file.read().decode(errors="replace")
            if not self.ended:
                disclosure.record(self.run)
            deliver(text)

        self._ask_where(SUFFIX, start)

    def _ask_where(self, ending: str, start: Callable[[Callable[[str], None]], None]) -> None:
        hand_over(self.ui, _("Export"), (saves_folder.slug(self.run.stem) or "run") + ending, start)


def open_exports(ui: Ui, run: Path, ended: bool, position: int | None = None, overlay: bool = False) -> None:
    show(ui, Exporter(ui, run, ended, position, overlay).menu)
