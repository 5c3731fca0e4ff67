"""A run may come from a stranger. These limits keep it to plain data of a sane size."""

import os
import stat
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import msgspec

from crawler.model.errors import BadInput
from crawler.text.language import plain

MEGABYTE = 2**20
MAX_FILE = 512 * MEGABYTE
MAX_LINE = 32 * MEGABYTE
MAX_NESTING = 200
MAX_DIGITS = 12


class TooDeep(Exception):
    """A line nests more than MAX_NESTING levels."""


@contextmanager
def opened(path: Path | str, buffer: int = 2**16) -> Iterator[BinaryIO]:
    """A run file to read, if it is an ordinary file of a size that we accept."""
    try:
        facts = os.stat(path)
        if not stat.S_ISREG(facts.st_mode):
            raise BadInput("{path} is not a run file.", path=path)
        if facts.st_size > MAX_FILE:
            raise BadInput("{path} is larger than a run may be ({n} MB).", path=path, n=MAX_FILE // MEGABYTE)
        with open(path, "rb", buffering=buffer) as file:
            yield file
    except OSError as error:
        raise BadInput("Cannot read {path}: {reason}.", path=path, reason=error.strerror) from None


def header_line(file: BinaryIO, path: Path) -> bytes:
    """Without the byte-order mark that an editor may have put before it."""
    return next_line(file, path, 1).removeprefix(BOM_UTF8)


def next_line(file: BinaryIO, path: Path, number: int) -> bytes:
    """With its line ending, if it has one. Empty at the end of the file."""
    text = file.readline(MAX_LINE + 1)
    if len(text) > MAX_LINE:
        raise BadInput(
            "{path}, line {line}: longer than a run's line may be ({n} MB).",
            path=path,
            line=number,
            n=MAX_LINE // MEGABYTE,
        )
    return text


def too_deep(path: Path, number: int) -> BadInput:
    return BadInput(
        "{path}, line {line}: nested deeper than a run may be ({n} levels).",
        path=path,
        line=number,
        n=MAX_NESTING,
    )


# One pass turns a line into its outline, in which anything worth a closer look is quick to find.
_ODD = b"\\" + bytes(range(0x7F, 0x100))
_OUTLINE = bytes.maketrans(b"123456789{" + _ODD, b"000000000[" + b"\\" * len(_ODD))
_TOO_LARGE = 10**MAX_DIGITS
_LONG_NUMBER = b"0" * (MAX_DIGITS + 1)


def sanitised(text: bytes) -> bytes:
    """The same JSON with spaces for control characters. Raises if it nests too deep or a number is huge."""
    outline = text.translate(_OUTLINE)
    if b"\\" not in outline and _LONG_NUMBER not in outline and outline.count(b"[") <= MAX_NESTING:
        return text
    try:
        return msgspec.json.encode(_sanitised(msgspec.json.decode(text), 1))
    except RecursionError:
        raise TooDeep from None


def _sanitised(value: object, level: int) -> object:
    if isinstance(value, str):
        return value if value.isprintable() else "\n".join(map(plain, value.split("\n")))
    if isinstance(value, int):
        if not -_TOO_LARGE < value < _TOO_LARGE:
            raise ValueError("a number is too large")
        return value
    if level > MAX_NESTING and isinstance(value, list | dict):
        raise TooDeep
    if isinstance(value, list):
        return [_sanitised(part, level + 1) for part in value]
    if isinstance(value, dict):
        return {_sanitised(key, level): _sanitised(part, level + 1) for key, part in value.items()}
    return value
