"""All the words of an ending together, for the screen, text mode and the chronicle alike."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from crawler.model.events.base import Event
from crawler.model.knowledge import Knowledge
from crawler.model.setup import Setup
from crawler.text.endings import figures, ways
from crawler.text.endings.careers import Careers
from crawler.text.endings.fates import Fate, fates


class Epilogue(NamedTuple):
    way: ways.Way
    title: str
    tale: list[str]
    fates: list[Fate]
    totals: str
    parts: list[tuple[str, int]]
    score: int


def epilogue(setup: Setup, known: Knowledge, events: Iterable[list[Event]]) -> Epilogue:
    """`known` is as the run ended, and `events` are those of each of its commands."""
    assert known.ending
    return Epilogue(
        ways.way_of(known),
        ways.title(known),
        ways.tale(known),
        fates(known, Careers(setup, chain.from_iterable(events))),
        figures.totals(known),
        figures.score_rows(known),
        known.ending.score,
    )
