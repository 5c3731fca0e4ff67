"""Beside the map: the coming turns, the party, its supplies, and what is special about the run."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from crawler.model.knowledge import Knowledge
from crawler.model.party import FOOD, SPIKE
from crawler.rules.combat import ranks
from crawler.rules.relics.carrying import carried, charges
from crawler.rules.town import homecoming
from crawler.text.hero_traits import captivity, scar_names
from crawler.text.language import _, pgettext, prose
from crawler.text.phrases import name_of
from crawler.ui.paint import vitals
from crawler.ui.paint.gauge import way_to_the_lamp
from crawler.ui.paint.rows import Row, Span, bar, ends, flow, pane, rule_off, text_of, width_of, wrap
from crawler.ui.paint.strip import coming_turns

SHORTEST_BAR = 3  # cells; with fewer, a hero at half looks whole


def side(known: Knowledge, width: int, height: int) -> list[Row]:
    strip = coming_turns(known, width) if known.depth else []
    goods, special = supplies(known, width), specials(known, width)
    spare = height - len(strip) - len(goods) - len(special) - 2
    blocks = [strip, company(known, width, roomy=spare >= 2 * len(known.company)), goods]
    if (room := height - sum(map(len, blocks))) > 1:
        blocks.append(
            special if len(special) <= room else [rule_off(width, _("This run, in part")), *special[1:room]]
        )
    gap = sum(len(block) + 1 for block in blocks if block) <= height + 1
    rows: list[Row] = []
    for block in filter(None, blocks):
        rows += [*block, []] if gap else block
    return pane(rows, width, height)


def specials(known: Knowledge, width: int) -> list[Row]:
    """What this run has that another would not."""
    items = known.content.items
    things: list[Row] = [
        [
            ("◆ ", "title"),
            (prose(items[it].name), "story"),
            (f" ×{charges(known, it)}" if items[it].charges else "", "dim"),
        ]
        for it in carried(known)
    ]
    things += [
        [(f"× {name_of(known, hero.id)}: ", "bad"), (", ".join(scar_names(known, hero)), "text")]
        for hero in known.heroes
        if hero.scars
    ]
    things += [[("! ", "danger"), (captivity(known, who), "text")] for who in known.captives]
    if not things:
        return []
    return [
        rule_off(width, _("This run")),
        *(part for row in flow(things, width) for part in wrap(row, width, 2)),
    ]


class _Member(NamedTuple):
    """All that is shown of a creature, so that its rows are laid out again only when that changes."""

    name: str
    in_front: bool
    hp: int
    max_hp: int
    state: tuple[Span, ...]
    mags: tuple[Span, ...]
    titles: tuple[str, ...]


def company(known: Knowledge, width: int, roomy: bool) -> list[Row]:
    """Two rows each if there is room, and otherwise one, with the mags after the name."""
    front = [hero.id for hero in ranks.ranks(known)[0]]
    members = (
        _Member(
            vitals.name(known, one),
            one.id in front,
            one.hp,
            one.max_hp,
            (*vitals.state(known, one),),
            (*vitals.mags(one),),
            vitals.titles(known, one) if roomy else (),
        )
        for one in known.company
    )
    return [rule_off(width, _("Party")), *_company((*members,), width)]


@lru_cache(8)
def _company(members: tuple[_Member, ...], width: int) -> list[Row]:
    names = [one.name + ("" if one.titles else text_of(one.mags[:1])) for one in members]
    longest, rows = max(map(cell_len, names), default=0), []
    for one, name in zip(members, names, strict=True):
        rows.append(_row(one, name, width, longest))
        if one.titles:
            note = [*(one.state or one.mags)]
            title = next((it for it in one.titles if cell_len(it) <= width - 4 - width_of(note)), "")
            rows.append(ends([(f"  {title}", "dim")], note, width - 1))
    return rows


def _row(one: _Member, name: str, width: int, longest: int) -> Row:
    """The bar gives way to the longest name; on a single row, what ails a creature takes its place."""
    ink, state = vitals.health(one.hp, one.max_hp), [] if one.titles else [*one.state]
    numbers: Row = [(f"{one.hp:>3}", ink), (f"/{one.max_hp:<3}", "dim")]
    cells = min(width - max(longest, 8) - 10, 12)
    right = [*(state or (bar(one.hp, one.max_hp, cells, ink) if cells >= SHORTEST_BAR else [])), *numbers]
    if cell_len(name) + 3 + width_of(right) > width:
        right = state or numbers[:1]
    return ends([("▲ " if one.in_front else "  ", "dim"), (name, "text")], right, width)


def supplies(known: Knowledge, width: int) -> list[Row]:
    party, pack = known.party, known.party.pack
    meals = pack.get(FOOD, 0) // max(len(party.order), 1)
    counts = [
        (pgettext("supply", "meals"), meals, not meals),
        (pgettext("supply", "spikes"), pack.get(SPIKE, 0), False),
        (pgettext("supply", "gold"), party.gold, False),
    ]
    if haul := homecoming.haul_worth(known):
        counts.append((pgettext("supply", "haul"), haul, False))
    items: list[Row] = [
        [(f"{name} ", "dim"), (str(count), "danger" if low else "text")] for name, count, low in counts
    ]
    items += [
        [(f"{prose(known.content.spells[name].name)} {left}", "rule")]
        for name, left in party.spells.items()
        if known.content.spells[name].effect != "light"  # a second count of light would contradict the gauge
    ]
    if lamp := way_to_the_lamp(known):
        items.insert(0, [(lamp, "title")])
    if known.goal in pack:
        items.append([(prose(known.content.items[known.goal].name), "title")])
    return [rule_off(width), *flow(items, width)]
