"""A language's declensions, read from its catalogue. docs/translating.md gives the notation."""

import re
from functools import cache
from typing import NamedTuple

from crawler.text.language import ngettext, pgettext

CASES = ("nom", "gen", "dat", "acc", "voc", "loc", "ins")
GENDERS = "mfni"  # masculine animate, feminine, neuter, masculine inanimate
_BRACKETS = re.compile(r"\[([^\]]*)\]")


class Forms(NamedTuple):
    """A word in each case."""

    singular: tuple[str, ...]
    plural: tuple[str, ...]
    gender: str = "n"
    always_plural: bool = False  # as Czech "dveře"
    declined: bool = False  # by the catalogue, so English articles do not apply


def unbending(singular: str, plural: str, gender: str = "n") -> Forms:
    return Forms((singular,) * len(CASES), (plural,) * len(CASES), gender)


def number_of(count: int) -> int:
    """What a count takes: 0 the singular, 1 the plural, 2 the genitive plural (Czech 0 and 5 or more)."""
    return {"singular": 0, "genitive": 2}.get(ngettext("singular", "plural", abs(count)), 1)


def noun_forms(name: str, context: str = "noun") -> Forms | None:
    """A common noun as the catalogue declines it, if it does."""
    entry = pgettext(context, name)
    return _decline(entry, pgettext("grammar", "patterns")) if entry != name else None


def name_forms(name: str, gender: str) -> Forms:
    """A personal name, declined by the rule for its longest ending. With no such rule it is left alone."""
    return _decline_name(name, gender, pgettext("grammar", "names"))


@cache
def _table(text: str) -> dict[str, str]:
    """Lines of `key: value`."""
    rows = (line.partition(":") for line in text.splitlines())
    return {key.strip(): value.strip() for key, colon, value in rows if colon}


def _endings(text: str) -> list[str]:
    """Seven for the singular, then seven for the plural, which are the same if left out."""
    endings = [ending.strip().strip("-") for ending in re.split("[,/]", text)]
    if len(endings) not in (len(CASES), 2 * len(CASES)):
        raise ValueError(f"[{text}] is neither a pattern's name nor 7 or 14 endings")
    return endings if len(endings) > len(CASES) else endings * 2


@cache
def _decline(entry: str, patterns: str) -> Forms:
    marks, _colon, phrase = (part.strip() for part in entry.partition(":"))
    if not re.fullmatch(f"[{GENDERS}]p?", marks):
        raise ValueError(f"“{entry}” does not begin with a gender")
    parts = _BRACKETS.split(phrase)  # fixed text and brackets by turns
    columns = [
        _endings(_table(patterns).get(part, part)) if index % 2 else [part] * 2 * len(CASES)
        for index, part in enumerate(parts)
    ]
    words = tuple("".join(row) for row in zip(*columns, strict=True))
    singular, plural, always_plural = words[: len(CASES)], words[len(CASES) :], marks.endswith("p")
    return Forms(plural if always_plural else singular, plural, marks[0], always_plural, declined=True)


def _decline_name(name: str, gender: str, rules: str) -> Forms:
    table = _table(rules)
    # Titles, initials and names of several words are too varied to decline safely.
    for cut in range(len(name)) if name.isalpha() and name.istitle() else ():
        if (endings := table.get(f"{gender} {name[cut:]}")) is not None:
            if not endings:
                break
            words = tuple(name[:cut] + ending for ending in _endings(endings)[: len(CASES)])
            return Forms(words, words, gender, declined=True)
    return unbending(name, name, gender)
