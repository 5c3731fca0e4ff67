"""The figures of `crawler sim`, as tables."""

from collections.abc import Iterable, Iterator
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from crawler.bot.sim.report import LOW_LIGHT
from crawler.bot.sim.trial import OUTCOMES
from crawler.bot.sim.variety import ENOUGH_GAMES
from crawler.model.content import Content
from crawler.model.errors import N_
from crawler.text.endings.figures import cause_name
from crawler.text.language import _, plain

_NAMES = (
    N_("won"),
    N_("wiped out"),
    N_("retired"),
    N_("too late"),
    N_("out of turns"),
    N_("stuck"),
    N_("crashed"),
)
_FLIGHTS = {
    "lost": N_("Took the Lamp and did not get out"),
    "lost_with_spikes": N_("Of those with spikes left"),
    "lost_without_spikes": N_("Of those with no spikes"),
    "lost_with_more_shortcuts": N_("Of those who had opened more shortcuts than most"),
    "lost_with_fewer_shortcuts": N_("Of those who had opened fewer"),
}
_SORTS = {
    "monster": N_("Kinds of monster"),
    "spell": N_("Spells"),
    "relic": N_("Relics"),
    "set_piece": N_("Set pieces"),
}
CAUSES, DESCENTS, TROUBLES = 12, 12, 10  # rows shown; --json has them all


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
    line(_("The bot's habit: {habit}."), **figures)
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
        line(_("Encounters in the median win: {encounters}."), **winners)
    if winners and figures["lamp"]:
        line(_("Commands in the median flight that got the Lamp out: {commands}."), **figures["lamp"])
    if winners and winners["to_go_at_level_6"]:
        line(
            _("Wins with every hero at level 6 and a third of the run to go: {count}. Median left: {share}."),
            count=winners["level_6_in_time"],
            share=f"{winners['to_go_at_level_6']:.0%}",
        )
    table(
        (_("Figure"), _("Count"), _("Out of"), _("Share")),
        [(name, count, of, f"{count / of:.1%}") for name, count, of in _shares(figures) if of],
    )
    table(
        (_("Of one win's"), _("Another win has")),
        [(_(_SORTS[sort]), f"{share:.0%}") for sort, share in (figures["shared"] or {}).items()],
    )
    if runs >= ENOUGH_GAMES:
        console.print()
        unused = ", ".join(figures["unused"]) or _("nothing")
        line(_("Had in {games} games or more, and never used: {things}."), games=ENOUGH_GAMES, things=unused)
    table(
        (_("Descent"), _("Parties"), _("Median level at its start")),
        [(it["descent"], it["parties"], f"{it['level']:g}") for it in figures["descents"][:DESCENTS]],
    )
    table((_("Depth"), _("Parties wiped out")), figures["wiped_by_depth"].items())
    deaths = list(figures["deaths"].items())[:CAUSES]
    table(
        (_("Cause of death"), _("Heroes")), [(cause_name(content, cause), count) for cause, count in deaths]
    )
    table(
        (_("Rule"), _("Rolls"), _("Stated"), _("Observed")),
        [
            (it["rule"], it["rolls"], f"{it['expected']:.1%}", f"{it['observed']:.1%}")
            for it in figures["rules"]
        ],
    )
    for trouble in figures["troubles"][:TROUBLES]:
        line(_("Seed {seed} stopped in turn {turn}: {why}"), **trouble)
    if "kept" in figures:
        console.print()
    for kept in figures.get("kept", ()):
        console.print(Text(plain(_ending_of(kept, content))), soft_wrap=True)  # a path stays whole


def _ending_of(kept: dict[str, Any], content: Content) -> str:
    words = _("{file}: {outcome} in turn {turns}.")
    if kept["score"]:
        words = _("{file}: {outcome} in turn {turns}, score {score}.")
    if kept["outcome"] == "wiped":
        words = _("{file}: {outcome} in turn {turns}, on depth {depth} ({cause}).")
        if kept["took_the_lamp"]:
            words = _("{file}: {outcome} in turn {turns}, on depth {depth}, with the Lamp ({cause}).")
    outcome, cause = _(_NAMES[OUTCOMES.index(kept["outcome"])]), cause_name(content, kept["cause"])
    return words.format(**kept | {"outcome": outcome, "cause": cause})


def _shares(figures: dict[str, Any]) -> Iterator[tuple[str, int, int]]:
    def row(name: str, part: dict[str, int]) -> tuple[str, int, int]:
        return name, part["count"], part["of"]

    yield _("Wiped out in the first descent"), figures["wiped_in_first_descent"], figures["runs"]
    yield _("Stuck or crashed"), figures["stuck"] + figures["crashed"], figures["runs"]
    yield row(_("Commands on known ground and stairs, before the Lamp"), figures["commuting"])
    low_light = _("Descents that end with {turns} turns of light or fewer").format(turns=LOW_LIGHT)
    yield row(low_light, figures["low_light"])
    for key, name in _FLIGHTS.items() if figures["lamp"] else ():
        yield row(_(name) if key == "lost" else f"  {_(name)}", figures["lamp"][key])
    if figures["winners"]:
        yield _("Wins in which a hero died"), figures["winners"]["lost_a_hero"], figures["won"]
        yield (
            _("Wins in which a hero was lost or scarred"),
            figures["winners"]["lost_or_scarred"],
            figures["won"],
        )
