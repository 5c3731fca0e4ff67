"""An encounter beside the map: both sides in their ranks, what the foes mean to do, and the last round."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size

from crawler.model.creatures import Creature, Foe
from crawler.model.events.fights import EncounterBegan, Healed, Hurt, RoundBegan, Struck
from crawler.model.knowledge import Encounter, Knowledge
from crawler.rules.combat import ranks
from crawler.runs.lines import Line
from crawler.text import ground, threats
from crawler.text.language import _
from crawler.text.phrases import label, signed
from crawler.ui.paint import side, vitals
from crawler.ui.paint.rows import GLUE, Row, bar, ends, fit, rule_off, text_of, width_of, wrap

SIDE_BY_SIDE, ROOMY = 50, 32  # columns that the panel needs for that; that a side needs for all its figures
GAP, LEAST_BAR = 1, 4


def foes_width(width: int) -> int:
    return width if width < SIDE_BY_SIDE else (width + 3) // 2


def last_round(lines: Sequence[Line]) -> Counter[str]:
    """The hit points that each has gained since the last round began; a loss is negative."""
    changes: Counter[str] = Counter()
    for line in reversed(lines):
        for event in reversed(line.events):
            if isinstance(event, RoundBegan | EncounterBegan):
                return changes
            if isinstance(event, Struck | Hurt):
                changes[event.target if isinstance(event, Struck) else event.who] -= event.damage
            elif isinstance(event, Healed):
                changes[event.who] += event.hp
    return changes


def _intent(known: Knowledge, foe: Foe, width: int) -> list[Row]:
    if not (words := threats.brief(known, foe)):
        return []
    row: Row = [(f"  ╰! {words}", "danger")]
    if who := threats.answered_by(known, foe):
        row.append((f" ←{GLUE}{who}", "good"))
    return wrap(row, width, 5)


def panel(
    known: Knowledge, lines: Sequence[Line], width: int, height: int, numbers: bool = True
) -> tuple[list[Row], int]:
    """Its rows, and how many of them the two sides take. Without `numbers`, foes have no hit points."""
    assert known.encounter
    changes, right = last_round(lines), foes_width(width)
    if right == width:
        party = _party(known, changes, width, 0)
        rows = [
            *_foes(known, known.encounter, changes, width, max(height - len(party), height // 2), numbers),
            *party,
        ]
        return rows, len(rows)
    left = width - right - GAP
    party, foes = (
        _party(known, changes, left, height),
        _foes(known, known.encounter, changes, right, height, numbers),
    )
    needed = max(len(party), len(foes))
    for block in (side.supplies(known, left), side.specials(known, left)):
        party += block if len(party) + len(block) <= height else ()
    rows = [[*fit(ours or [], left + GAP), *(theirs or [])] for ours, theirs in zip_longest(party, foes)]
    return rows, needed


def _behind(width: int) -> Row:
    words = f"  {_('behind')} "
    return [(words, "dim"), ("┄" * (width - cell_len(words)), "faint")]


def _party(known: Knowledge, changes: Counter[str], width: int, height: int) -> list[Row]:
    """If there is room, what ails a hero has a row of its own."""
    front, company = [hero.id for hero in ranks.ranks(known)[0]], known.company
    names = {one.id: vitals.name(known, one) + text_of(vitals.mags(one)[:1]) for one in company}
    states = {one.id: vitals.state(known, one) for one in company}
    longest = max(map(cell_len, names.values()), default=0)
    spare = height - 2 - len(company) - sum(bool(one.hp and states[one.id]) for one in company)
    rows = [rule_off(width, _("Party"))]
    for place, one in enumerate(sorted(company, key=lambda one: one.id not in front)):
        if place == len(front) and 0 < place < len(company) < height - 1:
            rows.append(_behind(width))
        name: Row = [("▲ " if one.id in front else "  ", "dim"), (names[one.id], "text")]
        state, below = states[one.id], bool(one.hp) and spare >= 0
        rows.append(_row(one, name, [] if below else state, longest, changes[one.id], width))
        rows += [[("    ", "text"), *state]] if state and below else []
    return rows


def _foes(
    known: Knowledge, encounter: Encounter, changes: Counter[str], width: int, height: int, numbers: bool
) -> list[Row]:
    """Short of room, those behind of whom there is least to say are listed by their numbers alone."""
    front = {foe.id for foe in ranks.foes_in_front(known, encounter)}
    foes = sorted(encounter.present, key=lambda foe: foe.id not in front)
    target = ranks.target_for(known, "", at_range=True)
    names = {foe.id: vitals.name(known, foe) for foe in encounter.foes}
    longest = max(map(cell_len, names.values()), default=0)
    intents = {foe.id: said for foe in foes if (said := _intent(known, foe, width))}
    room, crowd = height - 1 - sum(map(len, intents.values())), list[Foe]()
    plain = [foe for foe in reversed(foes) if foe.id not in front | intents.keys() and foe is not target]
    for foe in sorted(plain, key=lambda foe: (bool(changes[foe.id]), bool(foe.conditions))):
        if len(foes) - len(crowd) + len({one.kind for one in crowd}) <= room:
            break
        crowd.append(foe)
    listed, spare = {foe.id for foe in crowd}, room - len(foes)
    rows: list[Row] = []
    for place, foe in enumerate(foe for foe in foes if foe.id not in listed):
        if place == len(front) and spare > 0:
            rows.append(_behind(width))
        mark = ("▸", "key") if foe is target else (" ", "dim")
        name: Row = [("▲" if foe.id in front else " ", "dim"), mark, (names[foe.id], "text")]
        rows += [
            _row(foe, name, vitals.state(known, foe), longest, changes[foe.id], width, numbers),
            *intents.get(foe.id, ()),
        ]
    rows += _crowd([names[foe.id] for foe in foes if foe.id in listed], width)
    if len(rows) >= height > 1:
        rows[height - 2 :] = [[("  " + _("{count} foes in all").format(count=len(foes)), "dim")]]
    for foe in encounter.foes:
        if not foe.hp and changes[foe.id] and len(rows) < height - 1:
            rows.append(
                _row(
                    foe,
                    [("× ", "dim"), (names[foe.id], "dim")],
                    [(_("slain"), "dim")],
                    longest,
                    changes[foe.id],
                    width,
                )
            )
    for words in ground.words(known):
        said = wrap([(f"  {words}", "rule")], width, 2)
        rows += said if len(rows) + len(said) < height else ()
    title = _("{feet} ft away: {mood}").format(
        feet=ranks.feet_apart(known, encounter), mood=label("mood", encounter.mood)
    )
    return [rule_off(width, title) if cell_len(title) + 3 <= width else [(title, "dim")], *rows]


def _crowd(names: list[str], width: int) -> list[Row]:
    """ "goblin 5 6 7", a row for each kind."""
    numbers: dict[str, list[str]] = {}
    for name in names:
        kind, number = _kind_and_number(name)
        numbers.setdefault(kind, []).append(number)
    rows = []
    for kind, its in numbers.items():
        row: Row = [(f"  {kind} {' '.join(its)}", "dim")]
        rows.append(
            row if width_of(row) <= width else ends([(f"  {kind}", "dim")], [(f"×{len(its)}", "dim")], width)
        )
    return rows


def _kind_and_number(name: str) -> tuple[str, str]:
    kind, _space, number = name.rpartition(" ")
    return (kind, number) if kind and number.isdigit() else (name, "")


def _row(
    one: Creature, name: Row, state: Row, longest: int, change: int, width: int, numbers: bool = True
) -> Row:
    """A state takes the bar's place."""
    ink = vitals.health(one.hp, one.max_hp)
    figures: Row = [(f"{one.hp:>3}", ink), *([(f"/{one.max_hp:<3}", "dim")] if width >= ROOMY else ())]
    loss = "title" if isinstance(one, Foe) else "danger"
    figures.append((f" {signed(change) if change else '':<3}", loss if change < 0 else "good"))
    room = width - width_of(figures) - 3
    gauge = bar(one.hp, one.max_hp, max(min(room - longest, 12), LEAST_BAR), ink)
    if not numbers or (state and not one.hp):
        gauge, figures = state, figures[-1:]
    elif state:
        gauge, figures = state, figures if width_of(state) + min(longest, 7) <= room else figures[:1]
    right = [*gauge, *figures]
    *marks, (words, its_ink) = name
    return ends([*marks, (_shortened(words, width - width_of(right) - 3), its_ink)], right, width)


def _shortened(name: str, width: int) -> str:
    """A hero's mags go first. A foe keeps its number, and its last word if it can: "archer 2"."""
    if cell_len(name) <= width:
        return name
    kind, number = _kind_and_number(name.partition(" ◆")[0])
    number = number and f" {number}"
    first, _space, last = kind.rpartition(" ")
    if cell_len(kind + number) <= width:
        return kind + number
    if first and cell_len(last + number) <= width:
        return last + number
    return set_cell_size(kind, max(width - cell_len(number) - 1, 1)) + "…" + number
