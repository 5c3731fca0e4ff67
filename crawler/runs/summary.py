"""What a list shows of a run. It comes from the header and the tail, so a long run costs no more."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

import msgspec

from crawler.model.errors import BadInput
from crawler.model.knowledge import Ending
from crawler.runs import decoding, disclosure, limits
from crawler.runs.lines import MARKS_EVERY, is_take_back
from crawler.text.language import plain

_COMMAND = b'"command":'
_LAST_BYTES = 1024
_ENDS = re.compile(rb'\{"type":"run-ended","ending":\{[^\n]*,"sum":"\w{8}"\}\n\Z')
_UNREADABLE = (msgspec.DecodeError, ValueError, RecursionError)


class Summary(NamedTuple):
    """Its text is safe to show. Nothing in it has been checked against the run's checksums."""

    path: Path
    modified: float
    title: str  # empty for generated depths
    seed: str
    heroes: tuple[str, ...]  # those who set out
    turn: int
    depth: int  # 0 is the town
    ending: Ending | None
    cause_name: str  # of the monster, trap or spell behind the ending, as the run's content has it
    marks: set[str]
    table: int
    challenge: str  # its code, if it is one


class _Named(msgspec.Struct):
    name: str


class _Company(msgspec.Struct):
    heroes: list[_Named]


class _Options(msgspec.Struct):
    table: int = 0


class _Setup(msgspec.Struct):
    seed: str
    company: _Company
    content: dict[str, dict[str, _Named]] = msgspec.field(name="lore")
    dungeon: _Named | None = None
    depth: int = 1
    challenge: str = ""
    options: _Options = msgspec.field(default_factory=_Options)


class _Header(msgspec.Struct):
    setup: _Setup


class _Event(msgspec.Struct):
    ending: Ending | None = None
    turns: int = 0


class _Line(msgspec.Struct):
    """A command's line or an aside."""

    turn: int = 0
    depth: int = 0
    events: list[_Event] = []
    marks: tuple[str, ...] = ()


def plainly_ended(path: str) -> bool:
    """Whether the file's very last event is the ending. If it is not, only `summarise` can tell."""
    try:
        with limits.opened(path, buffer=0) as file:
            file.seek(-_LAST_BYTES, os.SEEK_END)
            return bool(_ENDS.search(file.read(_LAST_BYTES)))
    except BadInput:
        return False


def summarise(path: Path) -> Summary:
    with limits.opened(path) as file:
        text = limits.header_line(file, path)
        decoding.check_format(text, path)
        try:
            setup = msgspec.json.decode(text, type=_Header).setup
        except _UNREADABLE:
            raise decoding.damaged_header(path) from None
        tail = _tail(file)
        modified = os.fstat(file.fileno()).st_mtime
    marks = {mark for aside in _read(tail, b'"marks":') for mark in aside.marks}
    last = next(_read(tail, _COMMAND), _Line(depth=setup.depth))
    began = 0
    if backs := [index for index, text in enumerate(tail) if is_take_back(text)]:
        marks.add("taken-back")
        tail = tail[backs[-1] :]  # what comes before may be no part of the game
        began = max((it.turns for back in _read(tail[:1], _COMMAND) for it in back.events), default=0)
    began = max(began, *(next(_read(tail, it), _Line()).turn for it in (b'"turn-began"', b'"round-began"')))
    ending = last.events[-1].ending if last.events else None
    if ending:
        ending = msgspec.structs.replace(ending, cause=plain(ending.cause))
    elif disclosure.is_recorded(path):
        marks.add("overlay")
    causes = (
        kinds[ending.cause].name for kinds in setup.content.values() if ending and ending.cause in kinds
    )
    return Summary(
        path,
        modified,
        plain(setup.dungeon.name) if setup.dungeon else "",
        plain(setup.seed),
        tuple(plain(hero.name) for hero in setup.company.heroes),
        max(began, last.turn - 1),  # a free command falls in a turn that has not been spent yet
        last.depth,
        ending,
        plain(next(causes, "")),
        marks,
        setup.options.table,
        plain(setup.challenge),
    )


def _tail(file: BinaryIO) -> list[bytes]:
    """The last lines, going far enough back to meet the run's marks if it has any."""
    start, end = file.tell(), file.seek(0, os.SEEK_END)
    reach = 2 * MARKS_EVERY
    while end - reach > start and reach < limits.MAX_LINE:
        file.seek(end - reach)
        _partial, *texts = file.read(reach).split(b"\n")
        if sum(len(text) for text in texts[:-1] if _COMMAND in text) > MARKS_EVERY:
            return texts
        reach *= 4
    file.seek(max(end - reach, start))
    return file.read(reach).split(b"\n")


def _read(tail: list[bytes], sign: bytes) -> Iterator[_Line]:
    """The lines that hold a sign, newest first."""
    for text in reversed(tail):
        if sign in text:
            with suppress(*_UNREADABLE):
                yield msgspec.json.decode(text, type=_Line)
