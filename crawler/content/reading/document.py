"""One TOML text that a person wrote."""

import re
import tomllib
from collections.abc import Callable, Collection
from functools import cache, cached_property
from typing import Any, TypeVar

from msgspec import inspect

from crawler.content.reading.positions import Positions, Trail, skeleton
from crawler.content.reading.shaping import Misfit, shape
from crawler.content.reading.spelling import excerpt, fold, unknown
from crawler.model.errors import N_, BadInput, Problem

MAX_CHARACTERS = 4_000_000
MAX_NESTING = 16

_LONG_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MAX_NESTING}}}")
_BRACKET = re.compile(r"[\[\]{}]")
_SLIP = re.compile(r"=[ \t\xa0]*+(?:True|TRUE|False|FALSE)\b|\xa0")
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
        bones = skeleton(self.text)
        self._limit_nesting(bones)
        self._table = self._parse(_without_slips(self.text, bones))

    def read(self, kind: type[T]) -> T:
        """The whole text as a msgspec record, its keys and choices in any letter case."""
        try:
            record: T = shape(self._table, _describe(kind))
        except Misfit as misfit:
            key, value = self._positions.of(misfit.trail)
            raise self.error_at(key if misfit.at_key else value, misfit.problem) from None
        return record

    def choose(self, trail: Trail, name: str, known: Collection[str]) -> str:
        """The id that a person means by a name."""
        if fold(name) not in known:
            raise self.error_at(self.offset(trail), unknown(name, known))
        return fold(name)

    def error(self, trail: Trail, message: str, /, **details: object) -> BadInput:
        return self.error_at(self.offset(trail), Problem(message, **details))

    def offset(self, trail: Trail) -> int:
        return self._positions.of(trail).value

    def error_at(self, offset: int, problem: Problem) -> BadInput:
        return self._located(
            self.text.count("\n", 0, offset) + 1, offset - self.text.rfind("\n", 0, offset), problem
        )

    def _located(self, line: int, column: int, problem: Problem) -> BadInput:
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

    def _parse(self, text: str) -> dict[str, Any]:
        try:
            return tomllib.loads(text)
        except ValueError as error:  # a syntax error, or a number too long for Python
            complaint = _COMPLAINT.fullmatch(str(error))
            assert complaint
            reason, line, column = complaint.groups()
            lines = text.rstrip().split("\n")
            row = min(int(line or len(lines)), len(lines))
            problem = Problem(
                N_("This is not valid TOML ({reason}): {text}"),
                reason=reason[:80],
                text=excerpt(lines[row - 1]),
            )
            raise self._located(row, int(column or len(lines[-1]) + 1), problem) from None


def _without_slips(text: str, bones: str) -> str:
    """Outside its strings TOML takes neither `True` nor the no-break spaces that pasting brings."""
    pieces, done = [], 0
    for slip in _SLIP.finditer(bones):
        pieces += [text[done : slip.start()], slip[0].lower().replace("\xa0", " ")]
        done = slip.end()
    return "".join(pieces) + text[done:]
