"""The figures of `crawler sim`, as tables."""

from collections.abc import Iterable
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from crawler.bot.sim.trial import OUTCOMES
from crawler.model.content import Content
from crawler.model.errors import N_
from crawler.text.language import _, plain, prose

_NAMES = (
    N_("won"),
    N_("wiped out"),
    N_("retired"),
    N_("too late"),
    N_("out of turns"),
    N_("stuck"),
    N_("crashed"),
)
CAUSES, TROUBLES = 12, 10  # rows shown; --json has them all


def show(figures: dict[str, Any], content: Content) -> None:
    console, runs = Console(highlight=False), figures["runs"]

    def line(template: str, **values: object) -> None:
        console.print(Text(plain(template.format(**values))))

    def table(headings: tuple[str, ...], rows: Iterable[tuple[object, ...]]) -> None:
        grid = Table(box=None, pad_edge=False)
        for index, heading in enumerate(headings):
            grid.add_column(Text(heading), justify="right" if index else "left")
        for row in rows:
            grid.add_row(*(Text(plain(str(cell))) for cell in row))
        if grid.rows:
            console.print("", grid)

    line(_("Seed: {seed}. Games: {runs}. Turns in all: {turns}."), **figures)
    counts = [(_(name), figures[outcome]) for outcome, name in zip(OUTCOMES, _NAMES, strict=True)]
    table((_("Outcome"), _("Games"), _("Share")), [(name, n, f"{n / runs:.1%}") for name, n in counts])
    console.print()
    low, high = (f"{bound:.0%}" for bound in figures["won_interval"])
    line(_("With 95% confidence, the chance of winning is from {low} to {high}."), low=low, high=high)
    if winners := figures["winners"]:
        line(
            _("The median win, in turns: {turns}; in commands that spend a turn or a round: {commands}."),
            **winners,
        )
    if winners and winners["to_go_at_level_6"]:
        line(
            _("Wins with every hero at level 6 and a third of the run to go: {count}. Median left: {share}."),
            count=winners["level_6_in_time"],
            share=f"{winners['to_go_at_level_6']:.0%}",
        )
    table((_("Depth"), _("Parties wiped out")), figures["wiped_by_depth"].items())
    deaths = list(figures["deaths"].items())[:CAUSES]
    table((_("Cause of death"), _("Heroes")), [(_cause(content, cause), count) for cause, count in deaths])
    table(
        (_("Rule"), _("Rolls"), _("Stated"), _("Observed")),
        [
            (it["rule"], it["rolls"], f"{it['expected']:.1%}", f"{it['observed']:.1%}")
            for it in figures["rules"]
        ],
    )
    for trouble in figures["troubles"][:TROUBLES]:
        line(_("Seed {seed} stopped in turn {turn}: {why}"), **trouble)


def _cause(content: Content, cause: str) -> str:
    kind = content.monsters.get(cause) or content.traps.get(cause) or content.spells.get(cause)
    return prose(kind.name) if kind else cause
