"""One TOML text that a person wrote."""

import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property
from typing import Any, TypeVar

from msgspec import inspect

from crawler.content.reading import file_types
from crawler.content.reading.names import Named, Names, kinds
from crawler.content.reading.positions import KeyPath, Positions, skeleton
from crawler.content.reading.shaping import TWICE, ShapeError, shape
from crawler.content.reading.spelling import excerpt, fold
from crawler.model.errors import N_, BadInput, Problem

MAX_CHARACTERS = 4_000_000
MAX_NESTING = 16

_LONG_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MAX_NESTING}}}")
_BRACKET = re.compile(r"[\[\]{}]")
_SLIP = re.compile(r"=[ \t\xa0]*+(?:True|TRUE|False|FALSE)\b|\xa0")
_KEY = r"[\w\u0300-\u036f-]"
_SLIP_OR_ACCENTED_KEY = re.compile(
    rf"{_SLIP.pattern}|(?<!{_KEY})(?P<key>[A-Za-z0-9_-]*+{_KEY}++)(?=[ \t\xa0]*+[=.\]])"
)
_CURLY = re.compile("[“”„‟‘’‚«»]")
_THREE_CURLY = re.compile(f"{_CURLY.pattern}{{3}}")
_LAST_CURLY = re.compile(f"{_CURLY.pattern} *+$", re.MULTILINE)
_LEFT_OPEN = re.compile(
    r"""Unterminated string|Illegal character '\\n'|Expected "'|Found invalid character '\\n'"""
)
_OWN_KEYS = {file_types.A_LESSON: {"step"}, file_types.A_MAP: {"grid", "depth"}, file_types.A_PARTY: {"hero"}}
_COMPLAINT = re.compile(r"(.*?)(?: \(at (?:line (\d+), column (\d+)|end of document)\))?", re.DOTALL)

T = TypeVar("T")
_describe: Callable[[type], inspect.Type] = cache(inspect.type_info)


class Document:
    def __init__(self, text: str, source: str) -> None:
        if len(text) > MAX_CHARACTERS:
            raise BadInput(
                "{source} is too long: it may have {limit} characters.", source=source, limit=MAX_CHARACTERS
            )
        self.source = source
        self.text = text.removeprefix("\ufeff").replace("\r\n", "\n")
        self._table = self._parsed()

    def expect(self, wanted: file_types.Wanted) -> None:
        """Refuse a map given as a party, and the like."""
        found = [what for what, keys in _OWN_KEYS.items() if keys.intersection(map(fold, self._table))]
        if found and wanted.what not in found:
            raise file_types.wrong_type(self.source, found[0], wanted)

    def read(self, kind: type[T]) -> T:
        """The whole text as a msgspec record, its keys and choices in any letter case."""
        return self.read_part((), self._table, kind)

    def read_part(self, key_path: KeyPath, written: object, kind: type[T]) -> T:
        """The same, for a table whose kind is known only once the rest has been read."""
        try:
            record: T = shape(written, _describe(kind), key_path)
        except ShapeError as misfit:
            key, value = self._positions.of(misfit.key_path)
            raise self.error_at(key if misfit.at_key else value, misfit.problem) from None
        return record

    def choose(self, key_path: KeyPath, name: str, known: Names | Iterable[str]) -> str:
        """The id that a person means by a name."""
        names = known if isinstance(known, Names) else Names(known)
        if not (id := names.find(name)):
            raise self.error_at(self.offset(key_path), names.unknown(name))
        return id

    def kind(self, key_path: KeyPath, name: str, table: Mapping[str, Named]) -> str:
        """The same, from one of the content's tables."""
        return fold(name) if fold(name) in table else self.choose(key_path, name, kinds(table))

    def by_id(self, key_path: KeyPath, written: Mapping[str, T], known: Names) -> dict[str, T]:
        """A table whose keys are names."""
        table: dict[str, T] = {}
        for name, value in written.items():
            if (id := self.choose((*key_path, name), name, known)) in table:
                raise self.error((*key_path, name), TWICE, key=excerpt(name))
            table[id] = value
        return table

    def error(self, key_path: KeyPath, message: str, /, **details: object) -> BadInput:
        return self.error_at(self.offset(key_path), Problem(message, **details))

    def offset(self, key_path: KeyPath) -> int:
        return self._positions.of(key_path).value

    def error_at(self, offset: int, problem: Problem | str) -> BadInput:
        return self._located(
            self.text.count("\n", 0, offset) + 1, offset - self.text.rfind("\n", 0, offset), problem
        )

    def _located(self, line: int, column: int, problem: Problem | str) -> BadInput:
        return BadInput(
            "{source}, line {line}, column {column}: {problem}",
            source=self.source,
            line=line,
            column=column,
            problem=problem,
        )

    @cached_property
    def _positions(self) -> Positions:
        return Positions(self.text)

    def _limit_nesting(self, bones: str) -> None:
        """Before parsing, because `tomllib` is slow on very long keys and recurses on brackets."""
        culprit, depth = _LONG_KEY.search(bones), 0
        for bracket in _BRACKET.finditer(bones):
            depth = depth + 1 if bracket[0] in "[{" else max(depth - 1, 0)
            if depth > MAX_NESTING:
                culprit = bracket
                break
        if culprit:
            problem = Problem(N_("Lists and tables may nest {limit} deep at most."), limit=MAX_NESTING)
            raise self.error_at(culprit.start(), problem)

    def _parsed(self) -> dict[str, Any]:
        bones = skeleton(self.text)
        self._limit_nesting(bones)
        text = _without_slips(self.text, bones)
        try:
            return tomllib.loads(text)
        except ValueError as error:  # a syntax error, or a number too long for Python
            complaint = _COMPLAINT.fullmatch(str(error))
            assert complaint
            reason, line, column = complaint.groups()
            lines = text.rstrip().split("\n")
            row = min(int(line or len(lines)), len(lines))
            if curly := self._curly_quote(bones, row, reason):
                problem = Problem(
                    N_("{quote} is a curly quote, and TOML takes only straight ones: \" or '."),
                    quote=curly[0][0],
                )
                raise self.error_at(curly.start(), problem) from None
            problem = Problem(
                N_("This is not valid TOML ({reason}): {text}"),
                reason=reason[:80],
                text=excerpt(lines[row - 1]),
            )
            raise self._located(row, int(column or len(lines[-1]) + 1), problem) from None

    def _curly_quote(self, bones: str, row: int, reason: str) -> re.Match[str] | None:
        """One that opens a string in the row that went wrong, or that fails to close a string."""
        rows = self.text.split("\n")
        start = sum(len(line) + 1 for line in rows[: row - 1])
        end = start + len(rows[row - 1])
        if not _LEFT_OPEN.match(reason):
            return _CURLY.search(bones, start, end)
        return (
            _THREE_CURLY.search(self.text)
            or _CURLY.search(self.text, start, end)
            or _LAST_CURLY.search(self.text)
        )


def _without_slips(text: str, bones: str) -> str:
    """Outside its strings TOML takes no `True`, no key with an accent, and no pasted no-break space."""
    pieces, done = [], 0
    for slip in (_SLIP if bones.isascii() else _SLIP_OR_ACCENTED_KEY).finditer(bones):
        written = text[slip.start() : slip.end()]
        mended = f'"{written}"' if slip.lastgroup else written.lower().replace("\xa0", " ")
        pieces += [text[done : slip.start()], mended]
        done = slip.end()
    return "".join(pieces) + text[done:]
