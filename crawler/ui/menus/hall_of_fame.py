"""How a list names a run, and the list of those that are over."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from crawler.runs import saves_folder
from crawler.runs.summary import Summary
from crawler.text.language import _, plain, prose
from crawler.text.marks import marks_in_words
from crawler.text.phrases import label
from crawler.ui.menus.menu import Choice, Menu, line, show
from crawler.ui.paint.rows import Row
from crawler.ui.screen import Ui


def title_of(run: Summary) -> str:
    if run.challenge:
        return _("Challenge {code}").format(code=run.challenge)
    words = _("{title}, table {table}, seed {seed}") if run.table else _("{title}, seed {seed}")
    return words.format(title=prose(run.title) or _("The depths"), table=run.table, seed=run.seed)


def state_of(run: Summary) -> str:
    turn = _("Turn {turn}").format(turn=run.turn)
    return f"{label('outcome', run.ending.outcome)}, {turn}" if run.ending else turn


def about(run: Summary) -> list[Row]:
    when = datetime.fromtimestamp(run.modified).strftime("%Y-%m-%d %H:%M")
    cause = [_("fell: {cause}").format(cause=prose(run.cause_name))] if run.cause_name else []
    return [
        line(", ".join([*run.heroes, *cause])),
        line(", ".join([plain(run.path.name), when, *marks_in_words(run.marks)]), "dim"),
    ]


def open_hall_of_fame(ui: Ui, watch: Callable[[Path], None]) -> None:
    choices = [
        Choice(
            f"{run.ending.score:>6}{'*' if marks_in_words(run.marks) else ' '} {title_of(run)}",
            partial(watch, run.path),
            state_of(run),
            partial(about, run),
            ink="good" if run.ending.outcome == "won" else "text",
        )
        for run in saves_folder.hall_of_fame(ui.saves)
        if run.ending
    ]
    legend = (
        _("* Marked, as by the bot, the overlay, typed dice or a take-back.")
        if choices
        else _("No run has ended yet.")
    )
    show(ui, lambda: Menu(_("Hall of fame"), choices, [line(legend, "dim")], width=76))
