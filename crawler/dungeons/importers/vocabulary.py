"""content/imports.toml, typed, and the way to look a file's words up in it."""

import re
from collections.abc import Sequence
from functools import cache
from typing import TypeVar

import msgspec

from crawler.content import loader
from crawler.dungeons.feature_format import ChoiceEntry, OutcomeEntry
from crawler.dungeons.generator.recipes import ThemeName
from crawler.model.features import FeatureKind


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    words: str


class Sort(Entry, frozen=True):
    like: tuple[str, ...]
    sound: str


class Fixture(Entry, frozen=True):
    kind: FeatureKind
    choice: ChoiceEntry


class Deed(Entry, frozen=True):
    choice: ChoiceEntry


class Effect(Entry, frozen=True):
    boon: OutcomeEntry | None = None
    risk: OutcomeEntry | None = None


class Vocabulary(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    themes: dict[ThemeName, str]
    sort: tuple[Sort, ...]
    fixture: tuple[Fixture, ...]
    deed: tuple[Deed, ...]
    effect: tuple[Effect, ...]


E = TypeVar("E", bound=Entry)


@cache
def vocabulary() -> Vocabulary:
    return msgspec.convert(loader.read("imports"), Vocabulary)


def stems(text: str) -> list[str]:
    """Its words, in lower case and without a plural's -s."""
    return [word.removesuffix("s") for word in re.findall(r"[^\W\d]+", text.lower()) if word != "of"]


def look_up(entries: Sequence[E], text: str) -> E | None:
    """The first that has one of the text's words."""
    said = set(stems(text))
    return next((entry for entry in entries if not said.isdisjoint(_stems_of(entry.words))), None)


_stems_of = cache(stems)
