"""A game being played. Each accepted command is in its file before anyone sees what came of it."""

from collections import deque
from collections.abc import Sequence
from pathlib import Path

import msgspec

from crawler.model.commands import REFEREE, TAKE_BACKS, Command
from crawler.model.errors import N_, BadInput, Problem, Refused
from crawler.model.events.time import DieLoaded
from crawler.model.setup import Setup
from crawler.model.world import World
from crawler.runs import decoding, disclosure, limits, lines, saves_folder, vetting
from crawler.runs.branches import Branches
from crawler.runs.fingerprint import fingerprint
from crawler.runs.line_list import LineList
from crawler.runs.lines import Aside, Chain, Header, Line
from crawler.runs.reading import RunReader, no_collecting
from crawler.runs.rewinding import Rewinder
from crawler.runs.run_file import RunFile
from crawler.runs.work import Work, finished
from crawler.runs.writing import Writer

RECENT = 200


class _Turn(msgspec.Struct):
    turn: int = 0


_turn_of = msgspec.json.Decoder(_Turn).decode


class Run:
    """A take-back puts other objects in `world` and `known`, so ask for them again after a command."""

    def __init__(
        self, world: World, recent: deque[Line], chain: Chain, branches: Branches, file: RunFile, rules: str
    ) -> None:
        self.world, self.known, self.recent, self.file = world, world.known, recent, file
        self.last_stored = b""  # the newest line, as the file has it
        self._chain, self._branches, self._rules = chain, branches, rules
        self._rewinder = Rewinder(world.setup, branches)
        file.ended = bool(self.known.ending)

    @classmethod
    def start(cls, setup: Setup, path: Path | None) -> "Run":
        """A new run, in a file that does not exist yet, or in memory only."""
        from crawler.rules import game  # opening a run needs no rules

        header = _as_read_back(Header(lines.FORMAT, fingerprint(), setup, []))
        world, header.opening = game.begin(header.setup)
        chain = Chain()
        text = chain.seal(lines.header_body(header))
        recent = deque([Line(0, "", header.opening)], RECENT)
        run = cls(world, recent, chain, Branches(text), RunFile(Writer.create(path, text)), header.rules)
        run.last_stored = text
        if path:
            disclosure.forget(path)  # of an earlier run by this name
        return run

    @classmethod
    def resume(cls, path: Path) -> "Run":
        return finished(cls.resuming(path))

    @classmethod
    def resuming(cls, path: Path) -> "Work[Run]":
        """Go on with a run. A damaged file is left alone, and the game goes on in a new one beside it."""
        reader = RunReader(path)
        writer = Writer.claim(path)
        try:
            recent = yield from _reading(reader)
            if not reader.damage:
                writer.go_on_from(reader.end)
                return cls._going_on(reader, recent, writer)
        except BaseException:
            writer.abandon()
            raise
        writer.abandon()
        run = yield from cls.branching(path, reader.count, saves_folder.free_path(path.parent, path.stem))
        run.file.notices = [reader.damage, Problem(N_("The game goes on in {path}."), path=run.path)]
        return run

    @classmethod
    def branching(cls, source: Path, commands: int, path: Path | None) -> "Work[Run]":
        """A new run that begins as a copy of another's first commands."""
        reader = RunReader(source)
        recent = yield from _reading(reader, commands)
        return cls._going_on(reader, recent, Writer.create(path, reader.sound_part()))

    @classmethod
    def _going_on(cls, reader: RunReader, recent: deque[Line], writer: Writer) -> "Run":
        file = RunFile(writer, reader.marks, reader.notices)
        run = cls(reader.world, recent, reader.chain, reader.branches, file, reader.rules)
        run.file.mark_if_disclosed(reader.path)
        return run

    @property
    def path(self) -> Path | None:
        return self.file.path

    @property
    def position(self) -> int:
        """How many commands the live line has."""
        return len(self._branches.live) - 1

    @property
    def main_line_turn(self) -> int | None:
        """During a what-if, the turn that `return` goes to."""
        number = self._branches.main_line
        if number is None:
            return None
        try:
            return _turn_of(self._branches.texts[number]).turn
        except (
            msgspec.DecodeError,
            ValueError,
            RecursionError,
        ):  # a line that was never live has never been checked
            return 0

    def lines(self) -> Sequence[Line]:
        """The whole live line, from its opening."""
        if len(self.recent) < RECENT:
            return list(self.recent)
        live = list(self._branches.live)
        return LineList(len(live), lambda position: self._line(live[position]))

    def _line(self, number: int) -> Line:
        text = self._branches.texts[number]
        return decoding.line_from(text) if number else Line(0, "", decoding.header_from(text).opening)

    def play(self, command: Command) -> Line:
        """Raises `Refused`, with nothing changed, if the party knows that it cannot be done."""
        from crawler.rules import game, verbs

        if self.file.writer.is_full:
            raise Refused("The run has grown as large as a run file may be, and cannot go on.")
        if command.verb in TAKE_BACKS:
            return self._take_back(command)
        if command.verb == REFEREE:
            verbs.plan(self.known, command)
            self.file.mark("refereed")  # first, because even a refusal may now tell a secret
        line = Line(self.known.next_turn, str(command), game.play(self.world, command))
        self.recent.append(line)
        if command.has_real_dice or (line.events and type(line.events[0]) is DieLoaded):
            self.file.mark("typed-dice")
        self._branches.add(self._store(lines.command_body(line, self.known.depth)))
        return line

    def readying_take_backs(self) -> Work[None] | None:
        """The reading that the first take-back in a long run needs, if that is still to do."""
        newest = self._branches.live[-1]

        def readying() -> Work[None]:
            yield from self._rewinder.rewinding(newest)

        return readying() if self._rewinder.is_far_from(newest) else None

    def _take_back(self, command: Command) -> Line:
        """The line that it gives has no events, and is no part of `recent` or `lines()`."""
        branches, command = self._branches, Command.parse(str(command))
        to = branches.target(command)
        try:
            with no_collecting():
                world = self._rewinder.world_after(to)
        except Exception:  # a line that was never live has never been checked
            raise Refused("That part of the run is damaged.") from None
        self.world, self.known, self.file.ended = world, world.known, False
        self.file.mark("taken-back")
        text = self._store(lines.take_back_body(str(command), to, self.known))
        at_hand = dict(zip(reversed(branches.live), reversed(self.recent), strict=False))
        branches.take_back(text, command.verb, to)
        self.recent.clear()
        self.recent.extend(at_hand.get(number) or self._line(number) for number in branches.live[-RECENT:])
        return Line(self.known.next_turn, str(command), [])

    def _store(self, body: bytes) -> bytes:
        if self._rules != fingerprint():
            self._rules = fingerprint()
            self.file.writer.append(lines.aside_text(Aside(rules=self._rules)))
        self.last_stored = self._chain.seal(body)
        self.file.add_command(self.last_stored, ends_the_run=bool(self.known.ending))
        return self.last_stored

    def close(self) -> None:
        self.file.close()


def _reading(reader: RunReader, most: int | None = None) -> Work[deque[Line]]:
    recent = deque([reader.opening], RECENT)
    yield from reader.reading(lambda _text, line: recent.append(line), most)
    return recent


def _as_read_back(header: Header) -> Header:
    """Playing from what a reader will see makes a run and its replay the same, and sure to open."""
    try:
        text = lines.header_body(header) + b"}"
        header = decoding.header_from(text)
        vetting.vet_start(World.at_start(header.setup))
    except (ValueError, KeyError, msgspec.ValidationError) as error:
        raise BadInput(
            "This map or party is past the limits of a run file (see docs/run-format.md)."
        ) from error
    if len(text) > limits.MAX_LINE // 2:  # the opening shares the line
        raise BadInput("This map is too large for a run file.")
    return header
