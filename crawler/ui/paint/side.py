"""Beside the map: the coming turns, the party, its supplies, and in an encounter the foes."""

from rich.cells import cell_len

from crawler.model.creatures import Creature, Dog, Foe, Hero
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.party import FOOD, SPIKE
from crawler.rules.combat import ranks
from crawler.rules.core import chances
from crawler.rules.house.handedness import off_handed
from crawler.rules.town import homecoming, training
from crawler.text.language import _, language, pgettext, prose
from crawler.text.phrases import hero_title, label, name_of
from crawler.ui.paint.gauge import way_to_the_lamp
from crawler.ui.paint.rows import Row, bar, ends, flow, pane, rule_off, text_of, width_of
from crawler.ui.paint.strip import coming_turns

_TITLES: dict[tuple[object, ...], str] = {}  # declining them anew on every key would be felt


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


def health(creature: Creature) -> str:
    if 3 * creature.hp <= creature.max_hp:
        return "danger"
    return "bad" if 3 * creature.hp <= 2 * creature.max_hp else "good"


def company(known: Knowledge, width: int, roomy: bool) -> list[Row]:
    """Two rows each if there is room, and otherwise one, with the mags after the name."""
    rows, front = [rule_off(width, _("Party"))], {hero.id for hero in ranks.ranks(known)[0]}
    names = [name_of(known, one.id) + ("" if roomy else text_of(_mags(one)[:1])) for one in known.company]
    longest = max(map(cell_len, names), default=0)
    for one, name in zip(known.company, names, strict=True):
        state, mark = _state(known, one), "▲" if one.id in front else " "
        rows.append(_vitals(one, name, mark, width, longest, [] if roomy else state))
        if roomy:
            note = state or _mags(one)
            title = _title(known, one, width - 4 - width_of(note))
            rows.append(ends([(f"  {title}", "dim")], note, width - 1))
    return rows


def _vitals(one: Creature, name: str, mark: str, width: int, longest: int, state: Row) -> Row:
    """The bar gives way to the longest name; what ails a creature takes its place."""
    numbers: Row = [(f"{one.hp:>3}", health(one)), (f"/{one.max_hp:<3}", "dim")]
    gauge = state or bar(one.hp, one.max_hp, max(min(width - max(longest, 8) - 10, 12), 0), health(one))
    right = [*gauge, *numbers]
    if cell_len(name) + 3 + width_of(right) > width:
        right = state or numbers[:1]
    return ends([(f"{mark} ", "key" if mark == "▸" else "dim"), (name, "text")], right, width)


def _title(known: Knowledge, one: Creature, room: int) -> str:
    if isinstance(one, Dog):
        titles = [prose(known.content.breeds[one.breed].name)]
    else:
        assert isinstance(one, Hero)
        key = (
            language(),
            known.content.races[one.race].name,
            known.content.callings[one.calling].name,
            one.sex,
            one.level,
        )
        whole = _TITLES.get(key) or _TITLES.setdefault(key, hero_title(known, one))
        titles = [whole, whole.partition(" ")[2]]  # without the race
    return next((title for title in titles if cell_len(title) <= room), "")


def _mags(one: Creature) -> Row:
    if isinstance(one, Hero) and one.max_mags:
        return [(f" ◆{one.mags}", "rule"), (f"/{one.max_mags:<2}", "dim")]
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
    longest = max(map(cell_len, names), default=0)
    rows = [
        _vitals(foe, name, "▸" if foe is target else " ", width, longest, _state(known, foe))
        for foe, name in zip(encounter.present, names, strict=True)
    ]
    return [rule_off(width, title), *rows]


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
        [(f"{prose(known.content.spells[name].name)} {left}", "rule")] for name, left in party.spells.items()
    ]
    if lamp := way_to_the_lamp(known):
        items.insert(0, [(lamp, "title")])
    if known.goal in pack:
        items.append([(prose(known.content.items[known.goal].name), "title")])
    return [rule_off(width), *flow(items, width)]
