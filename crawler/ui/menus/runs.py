"""The shelf of runs: going on with one, watching one, and the hall of fame."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from crawler.content.places import EXAMPLES
from crawler.model.errors import N_, Problem
from crawler.runs import shelf
from crawler.runs.playback import Playback
from crawler.runs.run import Run
from crawler.runs.summary import Summary
from crawler.text.language import _, plain, prose
from crawler.text.phrases import explain, label
from crawler.ui.menus.files import pick_file
from crawler.ui.menus.menu import Choice, Menu, line, show, tell
from crawler.ui.paint.rows import Row
from crawler.ui.view import Desk

_MARKS = {
    "overlay": N_("secrets shown"),
    "typed-dice": N_("dice typed"),
    "taken-over": N_("taken over"),
    "bot": N_("played by the bot"),
}


def attempt(desk: Desk, do: Callable[[], object]) -> None:
    """Whatever is wrong with a file is said in a box, and the menu stays."""
    try:
        do()
    except Problem as problem:
        tell(desk, _("That did not work"), explain(problem))


def resume(desk: Desk, path: Path) -> None:
    from crawler.ui.play.screen import PlayView

    attempt(desk, lambda: desk.open(PlayView(desk, Run.resume(path), desk.debug)))


def watch(desk: Desk, path: Path, from_the_end: bool = False) -> None:
    from crawler.ui.replay import ReplayView

    def open_it() -> None:
        playback = Playback.open(path)
        playback.seek(len(playback) if from_the_end else 0)
        desk.open(ReplayView(desk, playback, desk.debug))

    attempt(desk, open_it)


def title_of(run: Summary) -> str:
    return _("{title}, seed {seed}").format(title=prose(run.title) or _("The depths"), seed=run.seed)


def state_of(run: Summary) -> str:
    turn = _("Turn {turn}").format(turn=run.turn)
    return f"{label('outcome', run.ending.outcome)}, {turn}" if run.ending else turn


def _marks(run: Summary) -> list[str]:
    return [_(words) for mark, words in _MARKS.items() if mark in run.marks]


def _about(run: Summary) -> list[Row]:
    when = datetime.fromtimestamp(run.modified).strftime("%Y-%m-%d %H:%M")
    cause = [_("fell: {cause}").format(cause=prose(run.cause_name))] if run.cause_name else []
    return [
        line(", ".join([*run.heroes, *cause])),
        line(", ".join([plain(run.path.name), when, *_marks(run)]), "dim"),
    ]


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
    show(desk, lambda: Menu(title_of(run), choices, _about(run)))


def unreadable(title: str, run: shelf.Unreadable) -> Choice:
    return Choice(title, None, _("cannot be opened"), why_not=explain(run.problem))


def shelf_menu(desk: Desk) -> Menu:
    choices = [
        Choice(title_of(run), partial(_one_run, desk, run), state_of(run), _about(run))
        if isinstance(run, Summary)
        else unreadable(plain(run.path.name), run)
        for run in shelf.list_files(desk.saves)
    ]
    for run in sorted(shelf.list_runs(EXAMPLES), key=lambda run: run.path):
        title = _("Example: {name}").format(name=run.path.stem)
        choices.append(
            Choice(title, partial(watch, desk, run.path), state_of(run), _about(run)[:1], ink="story")
        )
    choices.append(Choice(_("Open a run file…"), lambda: pick_file(desk, (".jsonl",), partial(watch, desk))))
    return Menu(_("Runs and replays"), choices, width=76)


def open_hall_of_fame(desk: Desk) -> None:
    choices = [
        Choice(
            f"{run.ending.score:>6}{'*' if _marks(run) else ' '} {title_of(run)}",
            partial(watch, desk, run.path),
            state_of(run),
            _about(run),
            ink="good" if run.ending.outcome == "won" else "text",
        )
        for run in shelf.hall_of_fame(desk.saves)
        if run.ending
    ]
    about = (
        _("* Secrets were shown, dice were typed, the bot played, or the run was taken over.")
        if choices
        else _("No run has ended yet.")
    )
    show(desk, lambda: Menu(_("Hall of fame"), choices, [line(about, "dim")], width=76))
