"""From the bytes of one line to what it says."""

from functools import cache, reduce
from operator import or_
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from crawler.content.reading import file_types
from crawler.model.errors import BadInput
from crawler.model.events import EVENT_TYPES
from crawler.runs import limits
from crawler.runs.lines import FORMAT, Aside, Header, Line, TakeBack

_EVENTS: Any = list[reduce(or_, EVENT_TYPES)]  # type: ignore[misc]


class _Format(msgspec.Struct):
    format: int


class _Seed(msgspec.Struct):
    seed: str


class _Seeded(msgspec.Struct):
    setup: _Seed


@cache
def _decoder(record: type, field: str) -> "msgspec.json.Decoder[Any]":
    """Reads a record whose `field` is a list of events of any kind."""
    return msgspec.json.Decoder(msgspec.defstruct(record.__name__, [(field, _EVENTS)], bases=(record,)))


def check_format(text: bytes, path: Path) -> None:
    """Refuse a first line that is not the header of a run that this release can read."""
    try:
        number = msgspec.json.decode(text, type=_Format).format
    except RecursionError:
        raise limits.too_deep(path, 1) from None
    except (msgspec.DecodeError, UnicodeError):
        # How deep the decoder goes before it gives up depends on the Python.
        unclosed = sum(map(text.count, b"[{")) - sum(map(text.count, b"]}"))
        if text.startswith(b"{") and unclosed > limits.MAX_NESTING:
            raise limits.too_deep(path, 1) from None
        number = 0
    if number > FORMAT:
        raise BadInput(
            "{path} is a run in format {number}, and this release reads format {known}. Update the game.",
            path=path,
            number=number,
            known=FORMAT,
        )
    if number < 1:
        file_types.check_type(path, text, file_types.RUN)
        raise BadInput("{path} is not a run file: its first line is not a run's header.", path=path)


def from_a_later_release(path: Path, line: int) -> BadInput:
    """For a line that is intact, was played under other rules, and holds something unknown."""
    return BadInput(
        "{path}, line {line}: this comes from a later release. Update the game.", path=path, line=line
    )


def damaged_header(path: Path) -> BadInput:
    return BadInput("{path}, line 1: the run's header is damaged, so it cannot be opened.", path=path)


def header_from(text: bytes) -> Header:
    header: Header = _decoder(Header, "opening").decode(limits.sanitised(text))
    # The dice depend on the seed's every character, so it alone is kept as it was typed.
    header.setup = replace(header.setup, seed=msgspec.json.decode(text, type=_Seeded).setup.seed)
    return header


def line_from(text: bytes) -> Line:
    stored = _decoder(Line, "events").decode(limits.sanitised(text))
    return Line(stored.turn, stored.command, stored.events)


def take_back_from(text: bytes) -> TakeBack | None:
    try:
        return msgspec.json.decode(limits.sanitised(text), type=TakeBack)
    except (msgspec.DecodeError, ValueError):
        return None


def aside_from(text: bytes) -> Aside | None:
    """None if the line is, or once was, anything else."""
    try:
        fields = msgspec.json.decode(limits.sanitised(text), type=dict)
        return (
            msgspec.convert(fields, Aside) if fields.keys().isdisjoint(("command", "events", "sum")) else None
        )
    except (msgspec.DecodeError, ValueError):
        return None
