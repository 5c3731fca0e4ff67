"""The log's rows: one for each happening, with the turn and a sign for the news in the margin."""

from collections.abc import Sequence
from typing import NamedTuple

from crawler.model.events.fights import RoundBegan
from crawler.model.events.time import Roll, TurnBegan
from crawler.runs.lines import Line
from crawler.text.narration import Entry
from crawler.text.narration.folding import happenings
from crawler.ui.paint.rows import Row, fit, width_of, wrap

INKS = {"plain": "text", "quiet": "dim"}
SIGNS = {"good": "+", "bad": "−", "danger": "!"}
# By tone and rule, in the order in which they go: routine, noise, and the blows, which the panel shows too.
# Then what the town's menus show too, so that a homecoming keeps its gold and XP.
_DISPENSABLE = (
    (("quiet",), ("",)),
    (("plain",), ("battle-cry", "dog.noise")),
    (("plain",), ("combat.damage",)),
    (("bad", "good"), ("combat.damage", "spell.damage", "combat.attack")),
    (("plain", "good", "rule"), ("town.market", "town.inn", "rest.due", "faction.holders")),
    (("story",), ("faction.holders",)),
)
MARGIN = 4  # columns: beside the turn, and one at the right


class Linked(NamedTuple):
    """A row, and the rule that clicking it opens."""

    row: Row
    rule: str = ""
    heading: bool = False
    roll: Roll | None = None


def ink_of(entry: Entry) -> str:
    return INKS.get(entry.tone, entry.tone)


def older(line: Line, entries: Sequence[Entry], width: int) -> list[Linked]:
    """Routine is left out. News keeps its colour, unless it is of a round that is past."""
    bright = () if _round_of(line) else SIGNS
    news = happenings([entry for entry in entries if entry.tone != "quiet"])
    parts: list[tuple[Entry, Row]] = [
        (entry, [(entry.text, entry.tone if entry.tone in bright else "dim")]) for entry in news
    ]
    return _rows(_when(line), parts, width, "faint")


def newest(line: Line, entries: Sequence[Entry], width: int, most: int) -> list[Linked]:
    """To fit in `most` rows, what matters least is left to the whole log, and short happenings share rows."""
    when, kept = _when(line), happenings(entries)
    rows, cut = _rows(when, _parts(kept), width, "title"), False
    going = (
        it
        for tones, rules in _DISPENSABLE
        for it in [*kept]
        if it.tone in tones and it.rule.startswith(rules)
    )
    while len(rows) > most:
        if (entry := next(going, None)) and len(kept) > 1:
            kept.remove(entry)
            cut |= entry.tone != "quiet"
        parts = _parts(kept)
        rows = _rows(when, parts, width, "title")
        if len(rows) > most and not (entry and entry.tone == "quiet"):
            rows = _rows(when, _shared(parts, len(rows) - most, width - len(when) - MARGIN), width, "title")
        if not entry:
            rows, cut = rows[-most:], cut or len(rows) > most
    if cut:
        rows[0] = rows[0]._replace(row=[("▲".rjust(len(when)), "key"), *rows[0].row[1:]])
    return rows


def _parts(entries: Sequence[Entry]) -> list[tuple[Entry, Row]]:
    return [(entry, [(entry.text, ink_of(entry))]) for entry in entries]


def _shared(parts: list[tuple[Entry, Row]], fewer: int, width: int) -> list[tuple[Entry, Row]]:
    """The shortest neighbours are put on one row, so many times, under the graver one's sign."""
    for _ in range(min(fewer, len(parts) - 1)):
        size, at = min((width_of([*parts[n][1], *parts[n + 1][1]]), n) for n in range(len(parts) - 1))
        if size >= width:
            break
        (first, left), (second, right) = parts[at : at + 2]
        graver = max(
            first, second, key=lambda entry: [*SIGNS].index(entry.tone) if entry.tone in SIGNS else -1
        )
        parts[at : at + 2] = [(graver, [*left, (" ", "text"), *right])]
    return parts


def _round_of(line: Line) -> int:
    """Zero unless the command was a round and no more."""
    first = next((event for event in line.events if type(event) in (TurnBegan, RoundBegan)), None)
    return first.n if isinstance(first, RoundBegan) else 0


def _when(line: Line) -> str:
    """The turn that the command spent, or its round after a dot."""
    spent = TurnBegan in map(type, line.events)
    return (str(line.turn) if spent else f"·{_round_of(line) or ''}").rjust(max(len(str(line.turn)), 4))


def _rows(when: str, parts: Sequence[tuple[Entry, Row]], width: int, ink: str) -> list[Linked]:
    rows: list[Linked] = []
    for entry, words in parts:
        sign = SIGNS.get(entry.tone, " ")
        for row in wrap(words, width - len(when) - MARGIN):
            margin: Row = [
                (when, "dim" if ink == "faint" else ink),
                ("│", ink),
                (f"{sign} ", words[0][1] if len(words) == 1 else ink_of(entry)),
            ]
            rows.append(Linked(fit([*margin, *row], width), entry.rule))
            when, sign = " " * len(when), " "
    return rows
