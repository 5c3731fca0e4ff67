"""Scores typed on one line: our five in order, or any of them by name."""

import re
from collections.abc import Callable

from crawler.content.reading import other_names
from crawler.content.reading.spelling import excerpt
from crawler.model.content import SCORES, Score
from crawler.model.errors import BadInput
from crawler.parties.party_format import MAX_SCORE


def typed_scores(text: str, as_number: Callable[[str], int | None]) -> dict[Score, int]:
    """Six bare numbers are refused, since editions order them differently."""
    words = re.findall(r"[^\W\d]+(?=\d)|[^\s,;:=/]+", text)
    names = [other_names.find("scores", word) for word in words[::2]]
    if len(words) % 2 == 0 and words and all(names):
        typed = dict(zip(names, words[1::2], strict=True))
    elif len(words) == len(SCORES):
        typed = dict(zip(SCORES, words, strict=True))
    else:
        raise BadInput("Type five numbers, or each score's name and its number.")
    if "wisdom" in typed:
        raise BadInput("We have no Wisdom: leave it out. A cleric prays with Intelligence.")
    numbers = {score: as_number(typed[score]) or 0 for score in SCORES if score in typed}
    for score, number in numbers.items():
        if not 1 <= number <= MAX_SCORE:
            raise BadInput(
                "“{value}” is not a score from 1 to {high}.", value=excerpt(typed[score]), high=MAX_SCORE
            )
    return numbers
