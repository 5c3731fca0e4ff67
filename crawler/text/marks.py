"""What a run's marks are called."""

from collections.abc import Container

from crawler.model.errors import N_
from crawler.text.language import _

_MARKS = {
    "overlay": N_("secrets shown"),
    "typed-dice": N_("dice typed"),
    "taken-back": N_("taken back"),
    "refereed": N_("refereed"),
    "taken-over": N_("taken over"),
    "bot": N_("played by the bot"),
}


def marks_in_words(marks: Container[str]) -> list[str]:
    return [_(words) for mark, words in _MARKS.items() if mark in marks]
