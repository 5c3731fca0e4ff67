"""Playing a run's commands again, and comparing what comes of them with what was recorded."""

import os
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path
from typing import BinaryIO, Literal, NamedTuple

import msgspec

from crawler.model.commands import TAKE_BACKS, Command
from crawler.model.errors import N_, Problem
from crawler.model.events.base import Event
from crawler.model.events.time import Roll
from crawler.model.world import World
from crawler.rules import game
from crawler.runs import decoding, limits, lines, vetting
from crawler.runs.branches import Branches
from crawler.runs.fingerprint import fingerprint
from crawler.runs.lines import Chain, Line
from crawler.runs.rewinding import Rewinder
from crawler.runs.work import Work, finished

Outcome = Literal["same", "edited", "other rules"]

_STRIDE = 101  # lines. Odd, since every other line of a bot's run is an aside


class Unlike(NamedTuple):
    """Two events that should be the same. One is None if that side has no more."""

    number: int  # among the line's events, or its rolls
    recorded: Event | None
    replayed: Event | None


class Difference(NamedTuple):
    """Where the replay first parts from the record."""

    turn: int
    line: int  # of the file
    command: str
    event: Unlike | None = None
    roll: Unlike | None = None
    problem: Problem | None = None  # if the line could not be played at all


class Verdict(NamedTuple):
    outcome: Outcome
    turns: int  # replayed
    commands: int
    difference: Difference | None
    broken_line: int | None  # the first whose checksum is wrong
    torn: bool


class _Said(msgspec.Struct):
    """Reading no more than this of a line is much of why verifying is quick."""

    command: str
    depth: int = 0


_said = msgspec.json.Decoder(_Said).decode
_parsed = lru_cache(maxsize=4096)(Command.parse)
_UNREADABLE = (msgspec.DecodeError, ValueError)


def verify(path: Path) -> Verdict:
    return finished(verifying(path))


def verifying(path: Path) -> Work[Verdict]:
    with limits.opened(path) as file:
        return (yield from _Verifier(path, file).verdict())


class _Verifier:
    def __init__(self, path: Path, file: BinaryIO) -> None:
        self.path, self.file = path, file
        self.chain = Chain()
        self.number = 1
        self.broken_line: int | None = None
        self.torn = False
        self.rules = ""  # under which the line in hand was recorded

    def verdict(self) -> Work[Verdict]:
        size = os.fstat(self.file.fileno()).st_size
        try:
            difference = self._begin()
            commands, rules = 0, self.rules
            for text in self._command_lines():  # to the end, since a later checksum may yet be broken
                if not difference:
                    difference, rules = self._replay(text), self.rules
                    commands += 1
                if not self.number % _STRIDE:
                    yield min(self.file.tell() / size, 1)
        except (limits.TooDeep, RecursionError):
            raise limits.too_deep(self.path, self.number) from None
        outcome: Outcome = "same"
        if self.broken_line or difference:
            outcome = "edited" if self.broken_line or rules == fingerprint() else "other rules"
        return Verdict(outcome, self.world.known.turn, commands, difference, self.broken_line, self.torn)

    def _begin(self) -> Difference | None:
        text = limits.header_line(self.file, self.path).rstrip()
        decoding.check_format(text, self.path)
        try:
            header = decoding.header_from(text)
            vetting.vet_start(World.at_start(header.setup))
            self.world, events = game.begin(header.setup)
        except limits.TooDeep:
            raise
        except Exception as error:
            raise decoding.damaged_header(self.path) from error
        self.rules, self.branches = header.rules, Branches(text)
        self.rewinder = Rewinder(header.setup, self.branches)
        if not self.chain.accepts(text):
            self.broken_line = 1
        return _compare(Difference(0, 1, ""), header.opening, events)

    def _command_lines(self) -> Iterator[bytes]:
        while whole := limits.next_line(self.file, self.path, self.number + 1):
            self.number += 1
            if not (text := whole.rstrip()):
                continue
            if self.chain.accepts(text):
                yield text
            elif aside := decoding.aside_from(text):
                self.rules = aside.rules or self.rules
            elif whole.endswith(b"\n") or _is_whole(text):
                self.broken_line = self.broken_line or self.number
                yield text
            else:
                self.torn = True

    def _replay(self, text: bytes) -> Difference | None:
        world, known = self.world, self.world.known
        turn, command = known.next_turn, ""
        try:
            said = _said(text)
            command = said.command
            if _parsed(command).verb in TAKE_BACKS:
                return self._take_back(command, text)
            self.branches.add(text)
            body = lines.command_body(Line(turn, command, _played(world, command)), known.depth)
            if body == lines.body_of(text):
                return None
            # Both are read back alike, so that spacing and spelled-out defaults make no difference.
            recorded, replayed = decoding.line_from(text), decoding.line_from(body + b"}")
        except Problem as refusal:
            return Difference(turn, self.number, command, problem=refusal)
        except _UNREADABLE:
            if not self.broken_line and self.rules != fingerprint():
                raise decoding.from_a_later_release(self.path, self.number) from None
            return Difference(turn, self.number, command, problem=Problem(N_("The line cannot be read.")))
        place = Difference(turn, self.number, command)
        difference = _compare(place, recorded.events, replayed.events)
        if not difference and (recorded.turn, said.depth) != (turn, known.depth):
            return place._replace(problem=Problem(N_("The line gives the wrong turn or depth.")))
        return difference

    def _take_back(self, command: str, text: bytes) -> Difference | None:
        to = self.branches.target(_parsed(command))
        self.world = self.rewinder.world_after(to)
        self.branches.take_back(text, _parsed(command).verb, to)
        known = self.world.known
        if decoding.take_back_from(
            lines.take_back_body(command, to, known) + b"}"
        ) == decoding.take_back_from(text):
            return None
        problem = Problem(N_("The take-back goes to the wrong place."))
        return Difference(known.next_turn, self.number, command, problem=problem)


def _played(world: World, command: str) -> list[Event]:
    try:
        return game.play(world, _parsed(command))
    except Problem:
        raise
    except Exception as error:  # a stranger's setup can lead the rules anywhere
        raise Problem(N_("The rules cannot play it.")) from error


def _is_whole(text: bytes) -> bool:
    """A last line with no line ending is torn, unless it is complete."""
    try:
        _said(text)
    except _UNREADABLE:
        return False
    return True


def _compare(place: Difference, recorded: list[Event], replayed: list[Event]) -> Difference | None:
    if not (event := _first_unlike(recorded, replayed)):
        return None
    rolls = ([roll for roll in side if type(roll) is Roll] for side in (recorded, replayed))
    return place._replace(event=event, roll=_first_unlike(*rolls))


def _first_unlike(recorded: Sequence[Event], replayed: Sequence[Event]) -> Unlike | None:
    pairs = enumerate(zip_longest(recorded, replayed), 1)
    return next((Unlike(number, *pair) for number, pair in pairs if pair[0] != pair[1]), None)
