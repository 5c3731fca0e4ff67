"""Expected against rolled, for each rule, over a whole run."""

from collections.abc import Sequence
from functools import partial

from crawler.model.knowledge import Knowledge
from crawler.runs.lines import Line
from crawler.runs.work import STRIDE, Work
from crawler.text import rulebook
from crawler.text.language import _
from crawler.text.tallies import Tally
from crawler.ui.menus.menu import Choice, Menu, show
from crawler.ui.menus.rulebook import open_rule
from crawler.ui.menus.waiting import wait_for
from crawler.ui.screen import Ui


def show_the_dice(ui: Ui, known: Knowledge, lines: Sequence[Line]) -> None:
    wait_for(ui, _("Successes: expected and rolled"), _tallying(lines), partial(_show, ui, known))


def _tallying(lines: Sequence[Line]) -> Work[Tally]:
    tally = Tally()
    for count, line in enumerate(lines, 1):
        tally.add(line.events)
        if not count % STRIDE:
            yield count / len(lines)
    return tally


def _show(ui: Ui, known: Knowledge, tally: Tally) -> None:
    titles = {entry.id: entry.title for entry in rulebook.entries(known)}
    heads = Choice("", note=f"{_('rolls'):>9}{_('expected'):>11}{_('rolled'):>10}")
    choices = [
        Choice(
            titles.get(rule, rule),
            partial(open_rule, ui, known, rule),
            f"{rolls:>9}{expected:>11.1f}{observed:>10}",
        )
        for rule, rolls, expected, observed in tally.rows()
    ]
    show(ui, lambda: Menu(_("Successes: expected and rolled"), [heads, *choices], start=1))
