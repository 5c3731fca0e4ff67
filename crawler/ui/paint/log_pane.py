"""The log and the overlay's rolls: what each command's events come to in words, worked out once."""

from collections.abc import Sequence
from typing import NamedTuple

from crawler.model.events.fights import Ordered, RoundBegan, Targeted
from crawler.model.events.time import TurnBegan, TurnStep
from crawler.model.knowledge import Knowledge
from crawler.runs.lines import Line
from crawler.text.language import _, language
from crawler.text.narration import Entry, before_its_dog, brings_a_dog, narrate
from crawler.text.phrases import label
from crawler.text.rolls import Note, referee_notes
from crawler.ui.actions import BY_ID
from crawler.ui.paint.rows import Row, cut, fit, rule_off, wrap

INKS = {"plain": "text", "quiet": "dim"}
_KEPT = 64


class Linked(NamedTuple):
    """A row, and the rule that clicking it opens."""

    row: Row
    rule: str = ""
    heading: bool = False


def ink_of(entry: Entry) -> str:
    return INKS.get(entry.tone, entry.tone)


def step_title(step: int) -> str:
    return f"{step} {label('step', str(step))}"


def heading(line: Line) -> str:
    """When a command fell, and what it was if a key gives it."""
    rounds = [event.n for event in line.events if isinstance(event, RoundBegan)]
    if line.events and isinstance(line.events[0], TurnBegan):
        when = _("Turn {turn}").format(turn=line.turn)
    else:
        when = _("Round {round}").format(round=rounds[0]) if rounds else _("No time spent")
    action = BY_ID.get(line.command) or BY_ID.get(line.command.partition(" ")[0])
    return f"{when}: {_(action.hint)}" if action else when


def note_row(note: Note) -> Row:
    mark = ("○ ", "dim") if note.success is False else ("● ", "good") if note.success else ("· ", "dim")
    parts = (
        (note.rule, "rule"),
        (note.who, "text"),
        (note.dice, "title"),
        (note.text, "secret" if note.hidden else "dim"),
    )
    return [mark, *((f"{text} ", ink) for text, ink in parts if text)]


class LogPane:
    def __init__(self) -> None:
        # A line is kept beside its rows so that its id is not reused.
        self._rows: dict[tuple[object, ...], tuple[Line, list[Linked]]] = {}

    def log(
        self, known: Knowledge, lines: Sequence[Line], width: int, height: int, most: int
    ) -> list[Linked]:
        """The newest paragraph in colour, growing to `most` rows if it must, under older ones dimmed."""
        rows: list[Linked] = []
        for line in reversed(lines):
            key = (id(line), width, language(), bool(rows))
            if key not in self._rows:
                self._keep(key, line, _paragraph(known, line, width, old=bool(rows)))
            paragraph = self._rows[key][1]
            height = height if rows else max(height, min(len(paragraph), most))
            if not rows and len(paragraph) > height:  # even the newest is cut: point at the whole log
                paragraph, mark = paragraph[-height:], "▲ ".rjust(len(_gutter(line)))
                paragraph[0] = Linked(
                    [(mark, "key"), *cut(paragraph[0].row, len(mark), width)], paragraph[0].rule
                )
            rows = paragraph + rows
            if len(rows) >= height:
                break
            known = before_its_dog(known) if brings_a_dog(line.events) else known
        return [Linked(fit([], width))] * (height - len(rows)) + rows[max(len(rows) - height, 0) :]

    def rolls(self, known: Knowledge, lines: Sequence[Line], width: int, wanted: int) -> list[Linked]:
        rows: list[Linked] = []
        for line in reversed(lines):
            key = (id(line), width, language())
            if key not in self._rows:
                self._keep(key, line, _rolls(known, line, width))
            rows = self._rows[key][1] + rows
            if len(rows) >= wanted:
                break
        return rows

    def _keep(self, key: tuple[object, ...], line: Line, rows: list[Linked]) -> None:
        if len(self._rows) > _KEPT:
            del self._rows[next(iter(self._rows))]
        self._rows[key] = line, rows


def _gutter(line: Line) -> str:
    spent = any(isinstance(event, TurnBegan) for event in line.events)
    return f"{line.turn if spent else '·':>{max(len(str(line.turn)), 4)}}│"


def _paragraph(known: Knowledge, line: Line, width: int, old: bool) -> list[Linked]:
    entries = narrate(known, line.events)
    if not entries or (old and all(isinstance(event, Ordered | Targeted) for event in line.events)):
        return []  # an order is confirmed, and then is no more news
    gutter = _gutter(line)
    spans: Row = [(gutter, "faint")]
    spans += [(entry.text + " ", "dim" if old else ink_of(entry)) for entry in entries]
    rule = next((entry.rule for entry in entries if entry.rule), "")
    return [Linked(fit(row, width), rule) for row in wrap(spans, width, len(gutter))]


def _rolls(known: Knowledge, line: Line, width: int) -> list[Linked]:
    notes = referee_notes(known, line.events) if line.turn else []
    begun = {
        event.n if isinstance(event, TurnStep) else 1
        for event in line.events
        if isinstance(event, TurnBegan | TurnStep)
    }
    if not (notes or begun):
        return []
    rows = [Linked(rule_off(width, heading(line)), heading=True)]
    for step in (1, 2, 3, 4):
        here = [note for note in notes if note.step == step]
        if here or step in begun:
            rows.append(
                Linked(fit([(step_title(step), "text" if here else "faint")], width), "turn.sequence")
            )
        rows += [
            Linked(fit(row, width), note.rule) for note in here for row in wrap(note_row(note), width, 4)
        ]
    return rows
