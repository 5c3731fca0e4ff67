"""The list of runs: going on with one, or watching one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from crawler.content.places import EXAMPLES
from crawler.runs import saves_folder
from crawler.runs.access import PlayerRun
from crawler.runs.summary import Summary
from crawler.text.language import _, plain
from crawler.text.phrases import explain
from crawler.ui.menus.files import pick_file
from crawler.ui.menus.hall_of_fame import about, state_of, title_of
from crawler.ui.menus.menu import Choice, Menu, show
from crawler.ui.menus.waiting import wait_for
from crawler.ui.screen import Ui


def resume(ui: Ui, path: Path) -> None:
    from crawler.ui.play.play_screen import PlayScreen  # the main menu comes up sooner without the game

    wait_for(
        ui, _("Opening the run"), PlayerRun.resuming(path), lambda run: ui.open(PlayScreen(ui, run, ui.debug))
    )


def watch(ui: Ui, path: Path) -> None:
    from crawler.ui.play import play_screen

    play_screen.watch(ui, path)


def _one_run(ui: Ui, run: Summary) -> None:
    if run.ending:
        watch(ui, run.path)
        return

    def then(do: Callable[[Ui, Path], None]) -> None:
        ui.close()
        do(ui, run.path)

    choices = [
        Choice(_("Watch the replay"), partial(then, watch), key="r"),
        Choice(_("Continue"), partial(then, resume), key="c"),
    ]
    show(ui, lambda: Menu(title_of(run), choices, about(run)))


def unreadable(title: str, run: saves_folder.Unreadable) -> Choice:
    return Choice(title, None, _("cannot be opened"), why_not=explain(run.problem))


def runs_menu(ui: Ui) -> Menu:
    choices = [
        Choice(title_of(run), partial(_one_run, ui, run), state_of(run), partial(about, run))
        if isinstance(run, Summary)
        else unreadable(plain(run.path.name), run)
        for run in saves_folder.each_file(ui.saves)
    ]
    for run in sorted(saves_folder.list_runs(EXAMPLES), key=lambda run: run.path):
        title = _("Example: {name}").format(name=run.path.stem)
        choices.append(
            Choice(title, partial(watch, ui, run.path), state_of(run), about(run)[:1], ink="story")
        )
    choices.append(Choice(_("Open a run file…"), lambda: pick_file(ui, (".jsonl",), partial(watch, ui))))
    return Menu(_("Runs and replays"), choices, width=76)
