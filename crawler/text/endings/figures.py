"""A finished run's totals, and its score by parts."""

from crawler.model.content import Content
from crawler.model.knowledge import Knowledge
from crawler.rules.combat.aftermath import is_beaten
from crawler.rules.ending import score_parts
from crawler.rules.town.homecoming import haul_worth
from crawler.text.language import _, prose


def cause_name(content: Content, cause: str) -> str:
    kind = content.monsters.get(cause) or content.traps.get(cause) or content.spells.get(cause)
    return prose(kind.name if kind else cause)


def totals(known: Knowledge) -> str:
    """A fight that ended the run was never closed, so its fallen foes are added here."""
    assert known.ending
    said = []
    if known.ending.outcome == "wiped":
        cause = cause_name(known.content, known.ending.cause)
        said.append(_("Undone on depth {depth} by: {cause}.").format(depth=known.depth, cause=cause))
        if haul := haul_worth(known):
            said.append(_("Treasure lost below: {gold} gold.").format(gold=haul))
    overcome = known.overcome + sum(map(is_beaten, known.encounter.foes if known.encounter else ()))
    counts = _(
        "Turns: {turns}. Days: {days}. Deepest: {depth}. Treasure: {gold} gold. Foes overcome: {monsters}."
    ).format(turns=known.turn, days=known.day, depth=known.deepest, gold=known.banked, monsters=overcome)
    table = [_("Table: {number}.").format(number=known.options.table)] if known.options.table else []
    return " ".join([*said, counts, *table])


def score_rows(known: Knowledge) -> list[tuple[str, int]]:
    """The parts that count. There are none if the run was scored by other rules: its stored score stands."""
    assert known.ending
    parts = score_parts(known, known.ending.outcome)
    if sum(parts.values()) != known.ending.score:
        return []
    names = {
        "treasure": _("Treasure brought home"),
        "light": _("Out with light"),
        "victory": _("Victory"),
        "living": _("The living"),
        "descents": _("Descents not used"),
        "table": _("Table {number}").format(number=known.options.table),
    }
    return [(names[part], points) for part, points in parts.items() if points]
