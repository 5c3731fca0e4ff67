"""What a list shows of a run. It comes from the header and the tail, so a long run costs no more."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

import msgspec

from crawler.model.errors import BadInput
from crawler.model.knowledge import Ending
from crawler.runs import decoding, limits
from crawler.runs.lines import MARKS_EVERY
from crawler.text.language import plain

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
    cause_name: str  # of the monster, trap or spell behind the ending, as the run's lore has it
    overlay_opened: bool
    dice_typed: bool
    taken_over: bool


class _Named(msgspec.Struct):
    name: str


class _Company(msgspec.Struct):
    heroes: list[_Named]


class _Setup(msgspec.Struct):
    seed: str
    company: _Company
    lore: dict[str, dict[str, _Named]]
    dungeon: _Named | None = None
    depth: int = 1


class _Header(msgspec.Struct):
    setup: _Setup


class _Event(msgspec.Struct):
    type: str
    ending: Ending | None = None


class _Line(msgspec.Struct):
    """A command's line or an aside."""

    turn: int = 0
    depth: int = 0
    events: list[_Event] | None = None
    marks: tuple[str, ...] = ()


def summarise(path: Path) -> Summary:
    with limits.opened(path) as file:
        text = limits.next_line(file, path, 1)
        decoding.check_format(text, path)
        try:
            setup = msgspec.json.decode(text, type=_Header).setup
        except _UNREADABLE:
            raise BadInput("{path} is not a run file.", path=path) from None
        tail = list(_tail(file))
        modified = os.fstat(file.fileno()).st_mtime
    marks = {mark for line in tail for mark in line.marks}
    commands = [line for line in tail if line.events is not None]
    last = commands[0] if commands else _Line(depth=setup.depth)
    spent = (line.turn for line in commands if any(event.type == "turn-began" for event in line.events or ()))
    ending = last.events[-1].ending if last.events else None
    if ending:
        ending = msgspec.structs.replace(ending, cause=plain(ending.cause))
    causes = (kinds[ending.cause].name for kinds in setup.lore.values() if ending and ending.cause in kinds)
    return Summary(
        path,
        modified,
        plain(setup.dungeon.name) if setup.dungeon else "",
        plain(setup.seed),
        tuple(plain(hero.name) for hero in setup.company.heroes),
        next(spent, last.turn if len(commands) > _FEW else 0),
        last.depth,
        ending,
        plain(next(causes, "")),
        "overlay" in marks,
        "typed-dice" in marks,
        "taken-over" in marks,
    )


_FEW = 20


def _tail(file: BinaryIO) -> Iterator[_Line]:
    """The last lines, newest first, going far enough back to meet the run's marks if it has any."""
    start, end = file.tell(), file.seek(0, os.SEEK_END)
    reach = 4 * MARKS_EVERY
    while True:
        file.seek(max(end - reach, start))
        texts = file.read(reach).split(b"\n")[end - reach > start :]
        if end - reach <= start or reach > limits.MAX_LINE or _command_bytes(texts) > 2 * MARKS_EVERY:
            break
        reach *= 4
    for text in reversed(texts):
        with suppress(*_UNREADABLE):
            yield msgspec.json.decode(text, type=_Line)


def _command_bytes(texts: list[bytes]) -> int:
    return sum(len(text) for text in texts if b'"command":' in text)
