"""Format 1: the kinds of line in a run file, and the checksum that chains them."""

import re
from typing import Annotated, Literal
from zlib import crc32

import msgspec
from msgspec import Meta

from crawler.model.commands import MAX_STORED, REAL_DICE, REFEREE, Command
from crawler.model.events.base import Event
from crawler.model.events.time import Roll
from crawler.model.knowledge import Ending, Knowledge
from crawler.model.record import Record
from crawler.model.setup import Setup

FORMAT = 1
SUFFIX = ".jsonl"
MAX_NOTE = 2000  # characters

Mark = Literal["overlay", "typed-dice", "taken-over", "bot", "taken-back", "refereed"]
MARKS_EVERY = 32_000  # bytes of commands; marks are repeated so that a file's tail always holds them


class Line(msgspec.Struct):
    """An accepted command and all that came of it. The opening has turn 0 and no command."""

    turn: int
    command: Annotated[str, Meta(max_length=MAX_STORED)]
    events: list[Event]

    def as_seen(self) -> "Line":
        """Without what only the referee knew."""
        events = [it for it in self.events if not (it.secret or (type(it) is Roll and it.hidden))]
        command = self.command
        if REAL_DICE in command or command.startswith(REFEREE):
            verb, *words = command.split(" ")
            command = str(Command(verb, tuple(words)).as_seen())
        return Line(self.turn, command, events)


class TakenBack(Record, tag="taken-back"):
    """It stands where a command's events would, so that an older release asks to be updated."""

    to: int  # the number of the line that the game now stands after (runs/branches.py)
    turns: int  # spent by then. This and the ending are for the list of runs
    ending: Ending | None = None


class TakeBack(msgspec.Struct):
    turn: int
    command: str
    events: tuple[TakenBack]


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
    bot: Annotated[str, Meta(max_length=MAX_NOTE)] = ""  # its reason for the next command, in English


_encode = msgspec.json.Encoder().encode
_TAKE_BACK = re.compile(rb'\{"turn": ?\d+, ?"command": ?"(?:back|return)[" ]')
_SEAL = b',"sum":"%08x"}'
_SEAL_LENGTH = len(_SEAL % 0)


def header_body(header: Header) -> bytes:
    """A body is a line's JSON object left open, ready for its seal."""
    return _encode(header)[:-1]


def command_body(line: Line | TakeBack, depth: int) -> bytes:
    return b'%s,"depth":%d' % (_encode(line)[:-1], depth)


def take_back_body(command: str, to: int, known: Knowledge) -> bytes:
    line = TakeBack(known.next_turn, command, (TakenBack(to, known.turn, known.ending),))
    return command_body(line, known.depth)


def is_take_back(text: bytes) -> bool:
    return _TAKE_BACK.match(text) is not None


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
