"""The list of runs: going on with one, or watching one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from crawler.content.places import EXAMPLES
from crawler.runs import shelf
from crawler.runs.access import PlayerRun
from crawler.runs.summary import Summary
from crawler.text.language import _, plain
from crawler.text.phrases import explain
from crawler.ui.menus.files import pick_file
from crawler.ui.menus.hall_of_fame import about, state_of, title_of
from crawler.ui.menus.menu import Choice, Menu, attempt, show
from crawler.ui.view import Desk


def resume(desk: Desk, path: Path) -> None:
    from crawler.ui.play.screen import PlayView  # the main menu comes up sooner without the game

    attempt(desk, lambda: desk.open(PlayView(desk, PlayerRun.resume(path), desk.debug)))


def watch(desk: Desk, path: Path) -> None:
    from crawler.ui.play import screen

    screen.watch(desk, path)


def _one_run(desk: Desk, run: Summary) -> None:
    if run.ending:
        watch(desk, run.path)
        return

    def then(do: Callable[[Desk, Path], None]) -> None:
        desk.close()
        do(desk, run.path)

    choices = [
        Choice(_("Watch the replay"), partial(then, watch), key="r"),
        Choice(_("Continue"), partial(then, resume), key="c"),
    ]
    show(desk, lambda: Menu(title_of(run), choices, about(run)))


def unreadable(title: str, run: shelf.Unreadable) -> Choice:
    return Choice(title, None, _("cannot be opened"), why_not=explain(run.problem))


def shelf_menu(desk: Desk) -> Menu:
    choices = [
        Choice(title_of(run), partial(_one_run, desk, run), state_of(run), about(run))
        if isinstance(run, Summary)
        else unreadable(plain(run.path.name), run)
        for run in shelf.list_files(desk.saves)
    ]
    for run in sorted(shelf.list_runs(EXAMPLES), key=lambda run: run.path):
        title = _("Example: {name}").format(name=run.path.stem)
        choices.append(
            Choice(title, partial(watch, desk, run.path), state_of(run), about(run)[:1], ink="story")
        )
    choices.append(Choice(_("Open a run file…"), lambda: pick_file(desk, (".jsonl",), partial(watch, desk))))
    return Menu(_("Runs and replays"), choices, width=76)
