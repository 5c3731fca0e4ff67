"""A recorded run, to be looked at from any point. It runs no rules."""

from bisect import bisect_right
from pathlib import Path

from crawler.model.commands import Command
from crawler.model.errors import BadInput, Problem
from crawler.model.knowledge import Knowledge
from crawler.model.world import World
from crawler.runs import decoding, disclosure, moments
from crawler.runs.line_list import LineList
from crawler.runs.lines import MAX_NOTE, Aside, Line, aside_text
from crawler.runs.moments import Moment
from crawler.runs.reading import RunReader, no_collecting
from crawler.runs.run import Run
from crawler.runs.snapshots import Cursor, Snapshot
from crawler.runs.work import Work, finished
from crawler.runs.writing import Writer
from crawler.text.language import plain

SPACING = 100_000  # bytes of lines between snapshots, at least
NEAR = 10  # lines
KEPT_LINES = 400  # decoded, since the log asks for the same ones at every step


class Playback:
    """A position counts the live line's commands: 0 is the opening, and `len() - 1` the last command."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._reader = RunReader(path)
        self.setup = self._reader.header.setup
        self.notes: dict[int, list[str]] = {}
        self._moments: dict[bool, list[Moment]] = {False: [], True: []}
        self._texts, self._turns = [b""], [0]
        self._happenings: list[Moment] = []
        self._decoded: dict[int, Line] = {}
        self._head = Cursor(self._reader.world)
        self._snapshots = [self._head.snapshot()]
        self._near = self._snapshots[0]  # a little before where someone is stepping back
        self._unsnapped = 0  # bytes
        self._disclosed = False
        self.rewinds = 0  # times that lines which it had taken in were then taken back
        self._view = Cursor.at(self._snapshots[0], self.setup)

    @classmethod
    def open(cls, path: Path) -> "Playback":
        return finished(cls.opening(path))

    @classmethod
    def opening(cls, path: Path) -> "Work[Playback]":
        playback = cls(path)
        yield from playback._reader.reading(playback._take_in)
        playback._list_moments()
        return playback

    def refresh(self) -> bool:
        """Take in what has been appended since, and say if there was any. It never locks or writes."""
        reader = self._reader
        before = reader.end, bool(reader.damage)
        with no_collecting():
            reader.look_ahead()
            if reader.count < len(self) - 1:
                self._forget_after(reader.count)
            for text, line in reader.catch_up():
                self._take_in(text, line)
        if before == (reader.end, bool(reader.damage)):
            return False
        self._list_moments()
        return True

    def _list_moments(self) -> None:
        self.notes = {}
        for aside in self._reader.asides:
            if aside.note and aside.turn <= self.last_turn:
                self.notes.setdefault(aside.turn, []).append(aside.note)
        noted = [Moment(self.position_of_turn(turn), turn, "note") for turn in self.notes]
        every = sorted(self._happenings + noted, key=lambda moment: moment.position)
        self._moments = {True: every, False: [moment for moment in every if not moment.secret]}

    def moments(self, secrets: bool) -> list[Moment]:
        return self._moments[secrets]

    def disclose(self) -> None:
        """Call this before showing more than the party knew. It marks a run that can still be played."""
        if not (self._disclosed or self.last_known.ending):
            disclosure.record(self.path)
        self._disclosed = True

    def _forget_after(self, position: int) -> None:
        del self._texts[position + 1 :], self._turns[position + 1 :]
        self._happenings = [it for it in self._happenings if it.position <= position]
        self._snapshots = [it for it in self._snapshots if it.position <= position]
        self._near, self._decoded = self._snapshots[0], {}
        self._head = Cursor(self._reader.world, position)
        self._move(self._view, min(self.position, position))
        self._disclosed = False
        self.rewinds += 1

    def _take_in(self, text: bytes, line: Line) -> None:
        head = self._head
        head.passed(line)
        self._texts.append(text)
        self._turns.append(max(line.turn, self._turns[-1]))
        self._happenings += moments.moments_in(line, head.position)
        self._unsnapped += len(text)
        last = self._snapshots[-1]
        # Spacing by cost keeps snapshots in proportion to the file, however large the map.
        # One follows each new depth, so that no seek has to index its plan again.
        if self._unsnapped >= max(SPACING, last.cost) or len(head.world.depth_maps) > len(last.depth_maps):
            self._snapshots.append(head.snapshot())
            self._unsnapped = 0

    def __len__(self) -> int:
        return len(self._texts)

    @property
    def notices(self) -> list[Problem]:
        return self._reader.notices

    @property
    def marks(self) -> set[str]:
        return self._reader.marks

    @property
    def position(self) -> int:
        return self._view.position

    @property
    def world(self) -> World:
        """The world at this position. Ask again after a seek: it may be another object."""
        return self._view.world

    @property
    def last_known(self) -> Knowledge:
        """At the end of the run, where everyone who is ever named has been met."""
        return self._head.world.known

    @property
    def last_turn(self) -> int:
        return self._turns[-1]

    def turn_at(self, position: int) -> int:
        return self._turns[position]

    def position_of_turn(self, turn: int) -> int:
        """Where that turn has been played to its end."""
        return max(bisect_right(self._turns, turn) - 1, 0)

    def check_turn(self, turn: int) -> None:
        if not 0 <= turn <= self.last_turn:
            raise BadInput("The run has no turn {turn}. Its last is {last}.", turn=turn, last=self.last_turn)

    def line(self, position: int) -> Line:
        if position == 0:
            return self._reader.opening
        if position not in self._decoded:
            if len(self._decoded) >= KEPT_LINES:
                del self._decoded[next(iter(self._decoded))]
            self._decoded[position] = decoding.line_from(self._texts[position])
        return self._decoded[position]

    def reason(self, position: int) -> str:
        """Why the bot gave that command; empty if it did not."""
        return self._reader.reasons.get(self._reader.branches.live[position], "")

    def lines(self, last: int) -> LineList:
        """From the opening to that position."""
        return LineList(last + 1, self.line)

    def recent(self, count: int) -> list[Line]:
        """The last lines up to this position, oldest first."""
        return [self.line(at) for at in range(max(self.position - count + 1, 0), self.position + 1)]

    def seek(self, position: int) -> None:
        """Go to a position, or to the nearer end if there is no such one."""
        position, view = max(0, min(position, len(self) - 1)), self._view
        if 0 < view.position - position <= NEAR < (position - self._snapshot_for(position).position) // 2:
            self._move(view, position - NEAR)  # one step back is likely to be followed by more
            self._near = view.snapshot()
        self._move(view, position)

    def _move(self, cursor: Cursor, position: int) -> None:
        snapshot = self._snapshot_for(position)
        if not snapshot.position <= cursor.position <= position:
            cursor.restore(snapshot)
        while cursor.position < position:
            cursor.apply(self.line(cursor.position + 1))

    def _snapshot_for(self, position: int) -> Snapshot:
        spaced = self._snapshots[bisect_right(self._snapshots, position, key=lambda it: it.position) - 1]
        return self._near if spaced.position < self._near.position <= position else spaced

    def world_within(self, position: int, n_events: int) -> World:
        """A world of its own, part way through a line. The opening is always whole."""
        before = max(position - 1, 0)
        cursor = Cursor.at(self._snapshot_for(before), self.setup)
        self._move(cursor, before)
        for event in self.line(position).events[:n_events] if position else ():
            event.apply(cursor.world)
        return cursor.world

    def add_note(self, turn: int, text: str) -> None:
        note = " ".join(plain(text).encode(errors="replace").decode().split())
        if not 0 < len(note) <= MAX_NOTE:
            raise BadInput("A note needs from 1 to {n} characters.", n=MAX_NOTE)
        writer = Writer.claim(self.path)
        try:
            self.refresh()
            self.check_turn(turn)
            if self._reader.damage:
                raise BadInput(
                    "{path} is damaged, so it is left as it is. Take it over first.", path=self.path
                )
            writer.go_on_from(self._reader.end)
            if writer.is_full:
                raise BadInput("The run has grown as large as a run file may be, and cannot go on.")
            writer.append(aside_text(Aside(turn, note)))
        finally:
            writer.abandon()
        if writer.trouble:
            raise writer.trouble
        self.refresh()

    def taking_over(self, position: int, path: Path | None, fresh_dice: bool) -> Work[Run]:
        """Play on from a position in a new file, with the dice that were coming or with fresh ones."""
        from secrets import token_hex

        if self.world_within(position, len(self.line(position).events)).known.ending:
            raise BadInput("The run is over at that point. Take it over from an earlier one.")
        run = yield from Run.branching(self.path, position, path)
        run.file.mark("taken-over")
        self.disclose()  # the copy's dungeon is this one's
        if fresh_dice:
            run.play(Command("reseed", (token_hex(4),)))
        return run
