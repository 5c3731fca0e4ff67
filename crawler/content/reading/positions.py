"""Where each key and value stands in a TOML text, which `tomllib` does not tell."""

import re
import tomllib
from typing import NamedTuple

from crawler.content.reading.spelling import fold

Trail = tuple[str | int, ...]  # the keys and list indexes that lead to a value

_TEXT = re.compile(
    r"""  '''.*?(?:'{3,5}|\Z)
        | "{3}(?:[^"\\]++|\\.|"(?!""))*+"{0,5}
        | '[^'\n]*+'?
        | "(?:[^"\\\n]++|\\.)*+"?
        | \#[^\n]*+""",
    re.VERBOSE | re.DOTALL,
)
_TOKEN = re.compile(r"[\[\]{}=,.\n]|[^\[\]{}=,.\s]+|\Z")


def skeleton(text: str) -> str:
    """The same length of text with comments blanked and each string turned into one word."""
    return _TEXT.sub(lambda found: (" " if found[0][0] == "#" else "s") * len(found[0]), text)


class Offsets(NamedTuple):
    key: int
    value: int


class Positions:
    """Walks a text that is already known to be valid TOML."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = _TOKEN.finditer(skeleton(text))
        self._token = next(self._tokens)
        self._lengths: dict[Trail, int] = {}  # of each [[list]] so far
        self._found: dict[Trail, Offsets] = {(): Offsets(0, 0)}
        table: Trail = ()
        while self._skip("\n"):
            if self._token[0] == "[":
                table = self._heading()
            else:
                self._pair(table)

    def of(self, trail: Trail) -> Offsets:
        """For something left out, the place of the table that should hold it."""
        found: Trail = ()
        for step in trail:
            deeper = (*found, fold(step) if isinstance(step, str) else step)
            if deeper in self._found:
                found = deeper
            elif step != 0:  # a list of one may have no brackets
                break
        return self._found[found]

    def _take(self) -> re.Match[str]:
        token, self._token = self._token, next(self._tokens, self._token)
        return token

    def _skip(self, *marks: str) -> str:
        while self._token[0] in marks:
            self._take()
        return self._token[0]

    def _key(self, trail: Trail, in_heading: bool = False) -> Trail:
        while True:
            start, end = self._take().span()
            word = self._text[start:end]
            trail = (*trail, fold(tomllib.loads(f"k={word}")["k"] if word[0] in "'\"" else word))
            self._found.setdefault(trail, Offsets(start, start))
            if self._take()[0] != ".":
                return trail
            if in_heading and trail in self._lengths:
                trail = (*trail, self._lengths[trail] - 1)

    def _heading(self) -> Trail:
        start = self._take().start()
        self._skip("[")
        trail = self._key((), in_heading=True)
        if self._token[0] == "]":
            self._take()
            self._lengths[trail] = self._lengths.get(trail, 0) + 1
            trail = (*trail, self._lengths[trail] - 1)
            self._found[trail] = Offsets(start, start)
        return trail

    def _pair(self, table: Trail) -> None:
        self._value(self._key(table))

    def _value(self, trail: Trail) -> None:
        first = self._take()
        key = self._found[trail].key if trail in self._found else first.start()
        self._found[trail] = Offsets(key, first.start())
        if first[0] in ("[", "{"):
            index = 0
            while self._skip(",", "\n") not in ("]", "}", ""):
                if first[0] == "[":
                    self._value((*trail, index))
                else:
                    self._pair(trail)
                index += 1
            self._take()
        else:
            while self._token[0] not in (",", "]", "}", "\n", ""):  # the rest of a fraction or a date
                self._take()
