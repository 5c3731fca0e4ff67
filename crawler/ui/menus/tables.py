"""The ladder of harder tables: which are open, and what each adds."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from crawler.rules.campaign import ladder
from crawler.runs import saves_folder
from crawler.text.hardships import hardship
from crawler.text.language import _
from crawler.ui.menus.menu import Choice, Menu, line


def highest_open(saves: Path) -> int:
    """One above the hardest that was won fairly in the generated depths. It reads every run's ends."""
    wins = [
        run.table
        for run in saves_folder.list_runs(saves)
        if run.ending and run.ending.outcome == "won" and not (run.title or run.challenge or run.marks)
    ]
    return min(max(wins, default=-1) + 1, len(ladder.HARDSHIPS))


def table_name(table: int) -> str:
    return f"{table}: {hardship(table)[0]}"


def menu(highest: int, chosen: int, choose: Callable[[int], None]) -> Menu:
    choices = []
    for table in range(len(ladder.HARDSHIPS) + 1):
        detail, locked = [line(hardship(table)[1], "rule")], table > highest
        if table:
            detail.append(line(_("A win scores {points} more.").format(points=table * ladder.A_TABLE), "dim"))
        choices.append(
            Choice(
                table_name(table),
                partial(choose, table),
                _("locked") if locked else _("won") if table < highest else "",
                detail,
                why_not=_("Win table {number} first.").format(number=table - 1) if locked else "",
            )
        )
    about = _("Each table adds its hardship to all those before it. A win opens the next.")
    return Menu(_("Table"), choices, [line(about, "dim")], start=chosen)
