"""The log, or the referee's rolls, line by line. Enter opens the rule behind one."""

from collections.abc import Sequence
from functools import partial

from crawler.model.knowledge import Knowledge
from crawler.runs.lines import Line
from crawler.text.language import _
from crawler.text.narration import narrate
from crawler.text.rolls import referee_notes
from crawler.ui.menus.menu import Choice, Menu, show
from crawler.ui.menus.rulebook import open_rule
from crawler.ui.paint.journal import ink_of, note_row
from crawler.ui.paint.rows import Row, text_of
from crawler.ui.view import Desk

ROLLS_OF = 30  # commands


def browse(desk: Desk, known: Knowledge, lines: Sequence[Line], rolls: bool) -> None:
    def choice(line: Line, row: Row, rule: str, ink: str) -> Choice:
        do = partial(open_rule, desk, known, rule) if rule else None
        return Choice(f"{line.turn:>4} {text_of(row)}", do, "" if rolls else rule, [row], ink=ink)

    if rolls:
        notes = [
            (line, note)
            for line in list(lines)[-ROLLS_OF:]
            if line.turn
            for note in referee_notes(known, line.events)
        ]
        choices = [choice(line, note_row(note), note.rule, "text") for line, note in notes]
    else:
        entries = [(line, entry) for line in lines for entry in narrate(known, line.events)]
        choices = [choice(line, [(entry.text, "text")], entry.rule, ink_of(entry)) for line, entry in entries]
    menu = Menu(_("The referee's rolls") if rolls else _("Log"), choices, width=110, start=len(choices) - 1)
    show(desk, lambda: menu)
