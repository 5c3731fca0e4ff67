"""Sitting down to a new run."""

from collections.abc import Sequence

from crawler.model.errors import Problem
from crawler.model.setup import Setup
from crawler.runs.access import PlayerRun
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.screen import Ui


def start(
    ui: Ui, setup: Setup, report: Sequence[Problem] = (), notices: Sequence[Problem] = ()
) -> PlayScreen:
    """`report` is an import's, which holds secrets. `notices` are shown at once."""
    run = PlayerRun.start(setup, ui.saves)
    run.file.notices += notices
    if report:
        run.file.notices.append(
            Problem("This map was imported. “crawler map check” tells how, secrets and all.")
        )
    screen = PlayScreen(ui, run, ui.debug)
    screen.import_report = report
    return screen
