"""Beside the map: the coming turns, the party, its supplies, and in an encounter the foes."""

from crawler.model.creatures import Creature, Dog, Foe, Hero
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.party import FOOD, SPIKE
from crawler.rules import chances, light
from crawler.rules.arrivals import check_due
from crawler.rules.combat import ranks
from crawler.rules.house.handedness import off_handed
from crawler.rules.town import homecoming, training
from crawler.text.language import _, pgettext, prose
from crawler.text.phrases import hero_title, label, name_of
from crawler.ui.paint.rows import Row, bar, ends, flow, pane, rule_off

COMING = 7


def side(known: Knowledge, width: int, height: int) -> list[Row]:
    encounter = known.encounter
    foes = _foes(known, encounter, width) if encounter else []
    strip = coming_turns(known, width) if known.depth else []
    goods = supplies(known, width)
    spare = height - len(foes) - len(strip) - len(goods) - 2
    party = company(known, width, roomy=spare >= 2 * len(known.company))
    blocks = [strip, party, foes, goods]
    for block in (goods, strip) if encounter else ():
        if sum(map(len, blocks)) > height:
            block.clear()
    gap = sum(len(block) + 1 for block in blocks if block) <= height + 1
    rows: list[Row] = []
    for block in filter(None, blocks):
        rows += [*block, []] if gap else block
    return pane(rows, width, height)


def coming_turns(known: Knowledge, width: int) -> list[Row]:
    """Each wandering check, the rest and the light's end, before they come."""
    party, hour, first = known.party, known.options.rest_after, known.turn + 1
    names = [
        pgettext("strip", "Next"),
        pgettext("strip", "check"),
        pgettext("strip", "rest"),
        pgettext("strip", "light"),
    ]
    step = min(max((width - 7) // COMING, 2), 4)
    rows: list[Row] = [[(name[:6].ljust(width - 1 - COMING * step), "dim")] for name in names]
    flame, supply = party.light_left, light.turns_of_light(known)
    spell = max(
        (left for name, left in party.spells.items() if known.lore.spells[name].effect == "light"), default=0
    )
    for ahead in range(COMING):
        due = party.active + ahead - hour
        lit = ahead < max(flame, spell) or ahead < supply + spell
        cells = (
            (
                str(first + ahead) if len(str(first + COMING)) < step else f"+{ahead + 1}",
                "text" if not ahead else "dim",
            ),
            ("?", "bad") if check_due(known, first + ahead) else ("·", "faint"),
            ("−1", "danger") if due > 0 else ("Z", "rule") if due == 0 else ("·", "faint"),
            ("×", "danger")
            if not lit
            else ("▯", "bad")
            if ahead + 1 == max(flame, spell)
            else ("▮", "title" if ahead < max(flame, spell) else "faint"),
        )
        for row, (text, ink) in zip(rows, cells, strict=True):
            row.append((text.rjust(step), ink))
    return rows


def health(creature: Creature) -> str:
    return (
        "good"
        if 3 * creature.hp > 2 * creature.max_hp
        else "bad"
        if 3 * creature.hp > creature.max_hp
        else "danger"
    )


def company(known: Knowledge, width: int, roomy: bool) -> list[Row]:
    rows = [rule_off(width, _("Party"))]
    front = {hero.id for hero in ranks.ranks(known)[0]}
    names = [name_of(known, one.id) for one in known.company]
    if not roomy:
        names = [
            f"{name} ◆{one.mags}" if _mags(one) and isinstance(one, Hero) else name
            for name, one in zip(names, known.company, strict=True)
        ]
    longest = max(map(len, names), default=0)
    for one, name in zip(known.company, names, strict=True):
        state, mark = _state(known, one), "▲" if one.id in front else " "
        rows.append(_vitals(one, name, mark, width, max(longest, 8), [] if roomy else state))
        if roomy:
            rows.append(ends([("  ", "dim"), (_title(known, one), "dim")], state or _mags(one), width - 1))
    return rows


def _vitals(one: Creature, name: str, mark: str, width: int, longest: int, state: Row) -> Row:
    """What ails a creature takes the place of its bar, and the bar gives way to the longest name."""
    numbers: Row = [(f"{one.hp:>3}", health(one)), (f"/{one.max_hp:<3}", "dim")]
    gauge = state or bar(one.hp, one.max_hp, max(min(width - longest - 10, 12), 0), health(one))
    return ends([(f"{mark} ", "key" if mark == "▸" else "dim"), (name, "text")], [*gauge, *numbers], width)


def _title(known: Knowledge, one: Creature) -> str:
    return (
        hero_title(known, one)
        if isinstance(one, Hero)
        else prose(known.lore.breeds[one.breed].name)
        if isinstance(one, Dog)
        else ""
    )


def _mags(one: Creature) -> Row:
    if isinstance(one, Hero) and one.max_mags:
        return [(f"◆{one.mags}", "rule"), (f"/{one.max_mags:<2}", "dim")]
    return []


def _state(known: Knowledge, one: Creature) -> Row:
    """The one thing most worth knowing about a creature just now."""
    if "dying" in one.conditions:
        return [(f"{label('condition', 'dying')} {one.conditions['dying']}", "danger")]
    if one.conditions:
        return [(label("condition", next(iter(one.conditions))), "rule" if isinstance(one, Foe) else "bad")]
    if one.casting:
        return [(_("casting"), "rule")]
    if off_handed(one):
        return [(_("off hand"), "bad")]
    if isinstance(one, Dog) and one.doing:
        return [(label("trick", next(iter(one.doing))), "rule")]
    if not isinstance(one, Hero):
        return []
    if one.debt:
        return [(_("owes {points}").format(points=abs(one.debt)), "bad")]
    if chances.fatigue_penalty(one):
        return [(_("tired"), "bad")]
    return [(_("level up"), "good")] if not known.encounter and training.is_ready(known, one) else []


def _foes(known: Knowledge, encounter: Encounter, width: int) -> list[Row]:
    title = _("{feet} ft away: {mood}").format(
        feet=ranks.feet_apart(known, encounter), mood=label("mood", encounter.mood)
    )
    target = ranks.target_for(known, "", at_range=True)
    names = [name_of(known, foe.id) for foe in encounter.present]
    longest = max(map(len, names), default=0)
    rows = [
        _vitals(foe, name, "▸" if foe is target else " ", width, max(longest, 8), _state(known, foe))
        for foe, name in zip(encounter.present, names, strict=True)
    ]
    return [rule_off(width, title), *rows]


def supplies(known: Knowledge, width: int) -> list[Row]:
    party, pack = known.party, known.party.pack
    turns, meals = light.turns_of_light(known), pack.get(FOOD, 0) // max(len(party.order), 1)
    counts = [
        (pgettext("supply", "light"), turns, turns < 18),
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
        [(f"{prose(known.lore.spells[name].name)} {left}", "rule")] for name, left in party.spells.items()
    ]
    if known.goal in pack:
        items.append([(prose(known.lore.items[known.goal].name), "title")])
    return [rule_off(width), *flow(items, width)]
