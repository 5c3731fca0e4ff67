"""The log and the overlay's rolls: what each command's events come to in words, worked out once."""

from collections.abc import Callable, Sequence
from functools import partial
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


class LogPane:
    def __init__(self) -> None:
        # A line is kept beside its rows so that its id is not reused.
        self._rows: dict[tuple[object, ...], tuple[Line, list[Linked]]] = {}
        self._told: dict[int, Told] = {}
        self._language = ""

    def log(
        self, known: Knowledge, lines: Sequence[Line], width: int, height: int, most: int, swift: bool = False
    ) -> list[Linked]:
        """The newest command, growing to `most` rows if it must, under the news of older ones.

        A fight that was won is one line once it is past, and at once if it was `swift`.
        """
        recent = [*islice(reversed(lines), LOOK_BACK)]
        told, tongue = partial(self._tell, known, recent), language()
        if tongue != self._language:
            self._told, self._language = {}, tongue
        rows: list[Linked] = []
        place = fight = 0
        while place < len(recent) and len(rows) < height:
            if place and told(place).is_routine:
                place += 1
                continue
            line, opens_it = recent[place], bool(fight)
            fight = _fight_length(recent[place:]) if (place or swift) and told(place).wins_a_fight else 0
            taken = fight or (1 if place else _repeats(told, len(recent)))
            key = (id(line), width, tongue, taken, bool(fight), opens_it, 0 if place else most)
            if key not in self._rows:
                run = [*map(told, range(place, place + taken))][::-1]
                if fight:
                    entries = folding.won_fight(run, recent[place + fight].events)
                else:
                    entries = folding.opening(run[0]) if opens_it else folding.repeated(run)
                self._keep(
                    key, line, older(line, entries, width) if place else newest(line, entries, width, most)
                )
            rows = self._rows[key][1] + rows
            height = height if place else max(height, len(rows))
            place += taken
        return [Linked(blank(width))] * (height - len(rows)) + rows[max(len(rows) - height, 0) :]

    def _tell(self, known: Knowledge, recent: list[Line], place: int) -> Told:
        events = recent[place].events
        if not (told := self._told.get(id(events))):
            if len(self._told) > _KEPT:
                del self._told[next(iter(self._told))]
            if (
                known.party.dog
                and known.party.dog.dated
                and any(brings_a_dog(it.events) for it in recent[:place])
            ):
                known = before_its_dog(known)
            told = self._told[id(events)] = Told(events, narrate(known, events))
        return told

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


def _repeats(told: Callable[[int], Told], most: int) -> int:
    """How many of the newest commands are the same routine."""
    count, last = 1, told(0)
    while last.is_routine and count < most and folding.repeats(told(count), last):
        count += 1
    return count


def _fight_length(recent: list[Line]) -> int:
    """In commands, back from the one that ended it. None if it began too long ago."""
    began = (count for count, line in enumerate(recent) if count and EncounterBegan in map(type, line.events))
    return next(began, 0)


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
            Linked(fit(row, width), note.rule, roll=note.roll)
            for note in here
            for row in wrap(note_row(note), width, 4)
        ]
    return rows
