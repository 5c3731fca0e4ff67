"""Sitting down to a new run."""

from collections.abc import Sequence

from crawler.model.errors import Problem
from crawler.model.world import Setup
from crawler.runs import shelf
from crawler.runs.run import Run
from crawler.text.phrases import explain
from crawler.ui.play.screen import PlayView
from crawler.ui.view import Desk


def start(desk: Desk, setup: Setup, report: Sequence[Problem] = ()) -> PlayView:
    run = Run.start(setup, shelf.new_path(desk.saves, setup))
    if report:
        # The report counts secrets, and so waits until the screen is given back.
        run.notices.append(Problem("This map was imported. What was made of it is listed when you leave."))
        desk.farewell += map(explain, report)
    return PlayView(desk, run, desk.debug)
