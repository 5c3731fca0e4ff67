"""One TOML text that a person wrote."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, cached_property
from typing import Any, TypeVar

from msgspec import inspect

from crawler.content.reading import file_types, syntax
from crawler.content.reading.faults import Enough, Faults, Located
from crawler.content.reading.names import Named, Names, kinds
from crawler.content.reading.positions import KeyPath, Offsets, Positions, folded
from crawler.content.reading.shaping import TWICE, ShapeError, shape
from crawler.content.reading.spelling import excerpt, fold
from crawler.model.errors import BadInput, Problem

MAX_CHARACTERS = 4_000_000

_OWN_KEYS = {file_types.A_LESSON: {"step"}, file_types.A_MAP: {"grid", "depth"}, file_types.A_PARTY: {"hero"}}

T = TypeVar("T")
_describe: Callable[[type], inspect.Type] = cache(inspect.type_info)


class Document:
    """Within `all_errors`, something stands in for what is wrong and reading goes on. Outside, it raises."""

    def __init__(self, text: str, source: str) -> None:
        if len(text) > MAX_CHARACTERS:
            raise BadInput(
                "{source} is too long: it may have {limit} characters.", source=source, limit=MAX_CHARACTERS
            )
        self.source, self.faults = source, Faults(source)
        self.text = text.removeprefix("\ufeff").replace("\r\n", "\n")
        self._gathering = False
        self._written_at: dict[KeyPath, KeyPath] = {}
        self.table = self._parsed()

    def _parsed(self) -> dict[str, Any]:
        self.text, table = syntax.parse(self.text, self.source, self.faults)
        return table

    @contextmanager
    def all_errors(self) -> Iterator[None]:
        """At its end, raises every error that was found."""
        if self._gathering:
            yield
            return
        self._gathering = True
        try:
            with self.part():
                yield
        except Enough:
            pass
        finally:
            self._gathering = False
        if self.faults:
            raise self.faults.error()

    @contextmanager
    def part(self) -> Iterator[None]:
        """An error that is raised here ends only this part of the reading."""
        try:
            yield
        except BadInput as problem:
            self.report(problem)

    def report(self, problem: BadInput) -> None:
        if not self._gathering:
            raise problem
        self.faults.add(problem)

    def complain(self, key_path: KeyPath, message: str, /, **details: object) -> None:
        if not self.faults.covers(key_path):
            self.report(self.error(key_path, message, **details))

    def is_sound(self, trail: KeyPath, *keys: str | int) -> bool:
        """Whether these keys of a table were read as written, so that a check which rests on them is fair."""
        return not any(self.faults.touches((*trail, key)) for key in keys)

    def expect(self, wanted: file_types.Wanted) -> None:
        """Refuse a map given as a party, and the like."""
        found = [what for what, keys in _OWN_KEYS.items() if keys.intersection(map(fold, self.table))]
        if found and wanted.what not in found:
            raise file_types.wrong_type(self.source, found[0], wanted)

    def read(self, kind: type[T]) -> T:
        """The whole text as a msgspec record, its keys and choices in any letter case."""
        return self.read_part((), self.table, kind)

    def read_part(self, key_path: KeyPath, written: object, kind: type[T]) -> T:
        """The same, for a table whose kind is known only once the rest has been read."""
        with self.all_errors():
            record: T = shape(written, _describe(kind), key_path, self._misfit)
        return record

    def _misfit(self, misfit: ShapeError) -> None:
        if not self.faults.covers(misfit.key_path):
            key, value = self._offsets(misfit.key_path)
            self.report(self.error_at(key if misfit.at_key else value, misfit.problem, misfit.key_path))
        if misfit.meant:
            self.faults.doubt((*misfit.key_path[:-1], misfit.meant))

    def choose(self, key_path: KeyPath, name: str, known: Names | Iterable[str]) -> str:
        """The id that a person means by a name."""
        names = known if isinstance(known, Names) else Names(known)
        if id := names.find(name):
            return id
        error = self.error_at(self.offset(key_path), names.unknown(name), key_path)
        if not names.ids:
            raise error
        self.report(error)
        return next(iter(names.ids))

    def kind(self, key_path: KeyPath, name: str, table: Mapping[str, Named]) -> str:
        """The same, from one of the content's tables."""
        return fold(name) if fold(name) in table else self.choose(key_path, name, kinds(table))

    def by_id(self, key_path: KeyPath, written: Mapping[str, T], known: Names) -> dict[str, T]:
        """A table whose keys are names."""
        table: dict[str, T] = {}
        for name, value in written.items():
            if (id := self.choose((*key_path, name), name, known)) in table:
                self.complain((*key_path, name), TWICE, key=excerpt(name))
            if self.is_sound(key_path, name):
                table[id] = value
        return table

    def error(self, key_path: KeyPath, message: str, /, **details: object) -> Located:
        return self.error_at(self.offset(key_path), Problem(message, **details), key_path)

    def error_at(self, offset: int, problem: Problem | str, about: KeyPath | None = None) -> Located:
        error = syntax.located(self.text, self.source, offset, problem)
        error.key_path = about
        return error

    def moved(self, key_path: KeyPath, written_at: KeyPath) -> None:
        """A reader knows a value by another key than the text's, where its errors must still point."""
        self._written_at[folded(key_path)] = written_at

    def offset(self, key_path: KeyPath) -> int:
        return self._offsets(key_path).value

    def _offsets(self, key_path: KeyPath) -> Offsets:
        path = folded(key_path)
        for length in range(len(path), 0, -1):
            if (start := self._written_at.get(path[:length])) is not None:
                top = self._written_at.get(folded(start[:1]), start[:1])  # its list may have moved too
                path = (*top, *start[1:], *path[length:])
                break
        return self._positions.of(path)

    @cached_property
    def _positions(self) -> Positions:
        return Positions(self.text)
