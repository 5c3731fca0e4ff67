"""A finished challenge in one line to send to a friend. It tells nothing of what is down there."""

from collections.abc import Container

from crawler.model.knowledge import Knowledge
from crawler.text.language import _
from crawler.text.marks import marks_in_words


def result_line(known: Knowledge, marks: Container[str], attempt: int) -> str:
    assert known.ending
    lost = sum(it.role == "dead" or it.id in known.captives for it in known.people.values())
    if known.ending.outcome == "wiped":
        words = _("lost in turn {turn}")
    else:
        words = _("out in the dark, turn {turn}") if known.benighted else _("out with light, turn {turn}")
    heroes = "@" * len(known.party.order) + "x" * lost
    notes = [_("try {number}").format(number=attempt)] * (attempt > 1) + marks_in_words(marks)
    said = f"{_('Six Turns of Light')} {known.challenge}: {known.ending.score} [{heroes}] "
    return said + words.format(turn=known.turn) + (f" ({', '.join(notes)})" if notes else "")
