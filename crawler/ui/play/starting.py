"""Sitting down to a new run."""

from collections.abc import Sequence

from crawler.model.errors import Problem
from crawler.model.world import Setup
from crawler.runs.access import PlayerRun
from crawler.ui.play.screen import PlayView
from crawler.ui.view import Desk


def start(desk: Desk, setup: Setup, report: Sequence[Problem] = ()) -> PlayView:
    run = PlayerRun.start(setup, desk.saves)
    if report:
        run.file.notices.append(
            Problem("This map was imported. “crawler map check” tells how, secrets and all.")
        )
    view = PlayView(desk, run, desk.debug)
    view.import_report = report
    return view
