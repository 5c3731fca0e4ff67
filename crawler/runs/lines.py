"""Format 1: the three kinds of line in a run file, and the checksum that chains them."""

from typing import Annotated, Literal
from zlib import crc32

import msgspec
from msgspec import Meta

from crawler.model.commands import MAX_LENGTH
from crawler.model.events.base import Event
from crawler.model.events.time import Roll
from crawler.model.record import Record
from crawler.model.setup import Setup

FORMAT = 1
SUFFIX = ".jsonl"
MAX_NOTE = 2000  # characters

Mark = Literal["overlay", "typed-dice", "taken-over", "bot"]
MARKS_EVERY = 32_000  # bytes of commands; marks are repeated so that a file's tail always holds them


class Line(msgspec.Struct):
    """An accepted command and all that came of it. The opening has turn 0 and no command."""

    turn: int
    command: Annotated[str, Meta(max_length=MAX_LENGTH)]
    events: list[Event]

    def as_seen(self) -> "Line":
        """Without what only the referee knew."""
        events = [it for it in self.events if not (it.secret or (type(it) is Roll and it.hidden))]
        return Line(self.turn, self.command, events)


class Header(msgspec.Struct):
    format: int
    rules: str  # the fingerprint of the rules that it began under
    setup: Setup
    opening: list[Event]


class Aside(Record):
    """Something said about a run rather than done in it. It stands outside the checksum."""

    turn: Annotated[int, Meta(ge=0)] = 0
    note: Annotated[str, Meta(max_length=MAX_NOTE)] = ""
    marks: tuple[str, ...] = ()
    rules: str = ""  # the commands that follow were played under these


_encode = msgspec.json.Encoder().encode
_SEAL = b',"sum":"%08x"}'
_SEAL_LENGTH = len(_SEAL % 0)


def header_body(header: Header) -> bytes:
    """A body is a line's JSON object left open, ready for its seal."""
    return _encode(header)[:-1]


def command_body(line: Line, depth: int) -> bytes:
    return b'%s,"depth":%d' % (_encode(line)[:-1], depth)


def aside_text(aside: Aside) -> bytes:
    return _encode(aside) + b"\n"


def body_of(text: bytes) -> bytes:
    return text[:-_SEAL_LENGTH]


class Chain:
    """The running checksum: a CRC-32 of every body so far."""

    def __init__(self) -> None:
        self.total = 0

    def seal(self, body: bytes) -> bytes:
        self.total = crc32(body, self.total)
        return body + _SEAL % self.total + b"\n"

    def accepts(self, text: bytes) -> bool:
        """Whether this line, without its line ending, is the next link. If so the chain takes it in."""
        total = crc32(body_of(text), self.total)
        if not text.endswith(_SEAL % total):
            return False
        self.total = total
        return True
