"""Leaving a run, and rescuing one that the disk will not take."""

from pathlib import Path
from typing import TYPE_CHECKING

from crawler.text.language import _, plain
from crawler.text.phrases import explain
from crawler.ui.menus.files import ask_new_file
from crawler.ui.menus.menu import Choice, Menu, line, show

if TYPE_CHECKING:
    from crawler.ui.play.screen import PlayView


def leave(play: "PlayView") -> None:
    """Every turn is already on disk, so leaving asks no question unless that has failed."""
    if play.run.trouble:
        not_saved(play)
        return
    if play.run.path and not play.known.ending:
        saved = _("Saved as {path}. Go on from the menu, or with: crawler resume").format(
            path=plain(str(play.run.path))
        )
        play.desk.farewell += [saved] * (saved not in play.desk.farewell)
    play.desk.close(play)


def not_saved(play: "PlayView") -> None:
    desk, run = play.desk, play.run

    def save_as(path: Path) -> None:
        run.save_as(path)
        desk.back_to(play)

    def elsewhere() -> None:
        name = run.path.name if run.path else "run.jsonl"
        ask_new_file(desk, _("Save elsewhere"), f"~/{name}", save_as)

    def build() -> Menu:
        choices = [
            Choice(_("Play on; saving is tried again every turn"), desk.close),
            Choice(_("Save elsewhere"), elsewhere),
            Choice(_("Leave, and lose what is not saved"), lambda: desk.close(play)),
        ]
        return Menu(
            _("The run is not being saved"),
            choices,
            [line(explain(run.trouble), "bad")] if run.trouble else [],
        )

    show(desk, build)
