"""The log and the overlay's rolls: what each command's events come to in words, worked out once."""

from collections.abc import Sequence
from itertools import islice

from crawler.model.events.fights import EncounterBegan, RoundBegan
from crawler.model.events.time import TurnBegan, TurnStep
from crawler.model.knowledge import Knowledge
from crawler.runs.lines import Line
from crawler.text.language import _, language
from crawler.text.narration import before_its_dog, brings_a_dog, folding, narrate
from crawler.text.narration.folding import Told
from crawler.text.phrases import label
from crawler.text.rolls import Note, referee_notes
from crawler.ui.actions import BY_ID
from crawler.ui.paint.log_rows import Linked, newest, older
from crawler.ui.paint.rows import Row, blank, fit, rule_off, wrap

_KEPT = 128
LOOK_BACK = 24  # commands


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


class _Recent:
    """The last commands, the newest first. Each is narrated once, when it is first needed."""

    def __init__(self, known: Knowledge, lines: list[Line], kept: dict[tuple[int, str], Told]) -> None:
        self.known, self.lines, self.kept = known, lines, kept

    def __getitem__(self, place: int) -> Told:
        events = self.lines[place].events
        if (key := (id(events), language())) not in self.kept:
            if len(self.kept) > _KEPT:
                del self.kept[next(iter(self.kept))]
            another_dog = any(brings_a_dog(line.events) for line in self.lines[:place])
            self.kept[key] = Told(
                events, narrate(before_its_dog(self.known) if another_dog else self.known, events)
            )
        return self.kept[key]

    def repeats(self) -> int:
        """How many of the newest are the same routine."""
        count = 1
        while self[0].is_routine and count < len(self.lines) and folding.repeats(self[count], self[0]):
            count += 1
        return count

    def fight_from(self, place: int) -> int:
        """If this command won a fight, how many that took; otherwise, or if it began too long ago, none."""
        if self[place].is_routine or not folding.wins_a_fight(self.lines[place].events):
            return 0
        earlier = enumerate(self.lines[place + 1 :], 1)
        return next((count for count, line in earlier if EncounterBegan in map(type, line.events)), 0)


class LogPane:
    def __init__(self) -> None:
        # A line is kept beside its rows so that its id is not reused.
        self._rows: dict[tuple[object, ...], tuple[Line, list[Linked]]] = {}
        self._told: dict[tuple[int, str], Told] = {}

    def log(
        self, known: Knowledge, lines: Sequence[Line], width: int, height: int, most: int, swift: bool = False
    ) -> list[Linked]:
        """The newest command, growing to `most` rows if it must, under the news of older ones.

        A fight that was won is one line once it is past, and at once if it was `swift`.
        """
        rows: list[Linked] = []
        recent = _Recent(known, [*islice(reversed(lines), LOOK_BACK)], self._told)
        place = 0
        while place < len(recent.lines) and len(rows) < height:
            line, folds = recent.lines[place], bool(place) or swift
            taken = (folds and recent.fight_from(place)) or (1 if place else recent.repeats())
            key = (id(line), width, language(), taken, folds, 0 if place else most)
            if key not in self._rows:
                told = [recent[back] for back in range(place + taken - 1, place - 1, -1)]
                won = folds and recent.fight_from(place)
                entries = folding.won_fight(told) if won else folding.repeated(told)
                self._keep(
                    key, line, older(line, entries, width) if place else newest(line, entries, width, most)
                )
            rows = self._rows[key][1] + rows
            height = height if place else max(height, len(rows))
            place += taken
        return [Linked(blank(width))] * (height - len(rows)) + rows[max(len(rows) - height, 0) :]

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
