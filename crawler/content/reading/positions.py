"""Where each key and value stands in a TOML text, which `tomllib` does not tell."""

import re
import tomllib
from typing import NamedTuple

from crawler.content.reading.spelling import fold

KeyPath = tuple[str | int, ...]  # the keys and list indexes that lead to a value

_TEXT = re.compile(
    r"""  '''.*?(?:'{3,5}|\Z)
        | "{3}(?:[^"\\]++|\\.|"(?!""))*+"{0,5}
        | '[^'\n]*+'?
        | "(?:[^"\\\n]++|\\.)*+"?
        | \#[^\n]*+""",
    re.VERBOSE | re.DOTALL,
)
_TOKEN = re.compile(r"[\[\]{}=,.\n]|[^\[\]{}=,.\s]+|\Z")


def folded(key_path: KeyPath) -> KeyPath:
    return tuple(fold(step) if isinstance(step, str) else step for step in key_path)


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
        self._lengths: dict[KeyPath, int] = {}  # of each [[list]] so far
        self._found: dict[KeyPath, Offsets] = {(): Offsets(0, 0)}
        table: KeyPath = ()
        while self._skip("\n"):
            if self._token[0] == "[":
                table = self._heading()
            else:
                self._pair(table)

    def of(self, key_path: KeyPath) -> Offsets:
        """For something left out, the place of the table that should hold it."""
        found: KeyPath = ()
        for step in folded(key_path):
            deeper = (*found, step)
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

    def _key(self, key_path: KeyPath, in_heading: bool = False) -> KeyPath:
        while True:
            start, end = self._take().span()
            word = self._text[start:end]
            key_path = (*key_path, fold(tomllib.loads(f"k={word}")["k"] if word[0] in "'\"" else word))
            self._found.setdefault(key_path, Offsets(start, start))
            if self._take()[0] != ".":
                return key_path
            if in_heading and key_path in self._lengths:
                key_path = (*key_path, self._lengths[key_path] - 1)

    def _heading(self) -> KeyPath:
        start = self._take().start()
        self._skip("[")
        key_path = self._key((), in_heading=True)
        if self._token[0] == "]":
            self._take()
            self._lengths[key_path] = self._lengths.get(key_path, 0) + 1
            key_path = (*key_path, self._lengths[key_path] - 1)
            self._found[key_path] = Offsets(start, start)
        return key_path

    def _pair(self, table: KeyPath) -> None:
        self._value(self._key(table))

    def _value(self, key_path: KeyPath) -> None:
        first = self._take()
        key = self._found[key_path].key if key_path in self._found else first.start()
        self._found[key_path] = Offsets(key, first.start())
        if first[0] in ("[", "{"):
            index = 0
            while self._skip(",", "\n") not in ("]", "}", ""):
                if first[0] == "[":
                    self._value((*key_path, index))
                else:
                    self._pair(key_path)
                index += 1
            self._take()
        else:
            while self._token[0] not in (",", "]", "}", "\n", ""):  # the rest of a fraction or a date
                self._take()
