"""From any name that the game has for a thing, in English or Czech, to its id."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import zip_longest
from typing import Protocol

from crawler.content.reading import vocabulary
from crawler.content.reading.spelling import close_to, excerpt, fold, unaccented
from crawler.model.errors import N_, Problem

_LISTED = 16  # choices that a message shows
_ENOUGH = 3  # ids in common, by which a table is known however many choices there are


@dataclass(frozen=True)
class Bilingual:
    """A detail of a message, made before it is known in which language the message will be shown."""

    en: str
    cs: str

    def __str__(self) -> str:
        return self.en


class Names:
    """Some ids, which go by nothing else."""

    def __init__(self, ids: Iterable[str]) -> None:
        self.ids = dict.fromkeys(filter(None, ids))

    def others(self, id: str) -> Sequence[str]:
        """An id's other names, beginning with the one that a Czech screen shows."""
        return ()

    def find(self, text: str) -> str | None:
        if text in self.ids:
            return text
        folded = fold(text)
        return (
            self._folded_ids.get(folded)
            or self._spellings.get(folded)
            or self._spellings.get(unaccented(text))
        )

    def shown(self, *ids: str) -> Bilingual:
        """As a player of either language would type them."""
        return Bilingual(", ".join(ids), ", ".join(next(iter(self.others(id)), id) for id in ids))

    def listed(self) -> Bilingual:
        first, more = self.shown(*list(self.ids)[:_LISTED]), ", …" * (len(self.ids) > _LISTED)
        return Bilingual(first.en + more, first.cs + more)

    def guess(self, text: str) -> Bilingual | None:
        """Only if it is close. A slip in a Czech name is answered in Czech, whatever the language."""
        for word in close_to(text, self._spellings):
            shown = self.shown(self._spellings[word])
            return (
                Bilingual(shown.cs, shown.cs)
                if close_to(text, [shown.cs, shown.en])[:1] == [shown.cs]
                else shown
            )
        return None

    def unknown(self, text: str) -> Problem:
        if near := self.guess(text):
            return Problem(
                N_("“{name}” is not known here. Did you mean “{near}”?"), name=excerpt(text), near=near
            )
        return Problem(
            N_("“{name}” is not known here. Try: {known}."), name=excerpt(text), known=self.listed()
        )

    @cached_property
    def _folded_ids(self) -> dict[str, str]:
        """So that English ids need no vocabulary."""
        return {fold(id): id for id in self.ids}

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """Where two things share a spelling, an id wins over a name, and a name over its other forms."""
        ranks = [*zip_longest(*((id, *self.others(id)) for id in self.ids))]
        spellings: dict[str, str] = {}
        for spell in (fold, unaccented):
            for rank in ranks:
                for id, name in zip(self.ids, rank, strict=True):
                    if name:
                        spellings.setdefault(spell(name), id)
        return spellings


class _Labels(Names):
    """Fixed values, named by these tables of the vocabulary, or else by those that have most of them."""

    def __init__(self, ids: Iterable[str], *tables: str) -> None:
        super().__init__(ids)
        self._named = tables

    def others(self, id: str) -> Sequence[str]:
        return [name for table in self._tables for name in table.get(id, ())]

    @cached_property
    def _tables(self) -> list[dict[str, list[str]]]:
        tables = vocabulary.tables()
        if self._named:
            return [tables.get(name, {}) for name in self._named]
        shared = {name: len(self.ids.keys() & table) for name, table in tables.items()}
        enough = min(len(self.ids) // 2 + 1, _ENOUGH)
        fitting = [name for name in tables if name != vocabulary.NOUNS and shared[name] >= enough]
        return [tables[name] for name in sorted(fitting, key=lambda name: (-shared[name], len(tables[name])))]


class _Kinds(Names):
    def __init__(self, english: Mapping[str, Sequence[str]]) -> None:
        super().__init__(english)
        self._english = english

    def others(self, id: str) -> Sequence[str]:
        english = self._english[id]
        return [*vocabulary.tables()[vocabulary.NOUNS].get(english[0], ()), *english]


class Named(Protocol):
    @property
    def name(self) -> str: ...


def kinds(table: Mapping[str, Named]) -> Names:
    """The names in one of the content's tables."""
    return _kinds(tuple((id, kind.name, getattr(kind, "plural", "")) for id, kind in table.items()))


@lru_cache(maxsize=32)
def _kinds(entries: tuple[tuple[str, str, str], ...]) -> Names:
    return _Kinds({id: (name, plural) for id, name, plural in entries})


@lru_cache(maxsize=64)
def labels(ids: tuple[str, ...], *tables: str) -> Names:
    return _Labels(ids, *tables)
