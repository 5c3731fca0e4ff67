"""Expected against rolled, for each rule, over a whole run."""

from collections.abc import Iterable
from functools import partial

from crawler.model.knowledge import Knowledge
from crawler.runs.lines import Line
from crawler.text import rulebook
from crawler.text.language import _
from crawler.text.tallies import Tally
from crawler.ui.menus.menu import Choice, Menu, show
from crawler.ui.menus.rulebook import open_rule
from crawler.ui.screen import Ui


def show_the_dice(ui: Ui, known: Knowledge, lines: Iterable[Line]) -> None:
    tally = Tally()
    for line in lines:
        tally.add(line.events)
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
