"""Reading a run: its events are checked and applied, line by line, as far as they are sound."""

import gc
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from crawler.model.errors import N_, Problem
from crawler.model.world import World
from crawler.runs import decoding, limits, vetting
from crawler.runs.branches import Branches
from crawler.runs.fingerprint import fingerprint
from crawler.runs.lines import Aside, Chain, Line, aside_text, is_take_back
from crawler.runs.rewinding import Rewinder
from crawler.runs.work import STRIDE, Work, part

SCANNING = 0.25  # of the work of reading


@contextmanager
def no_collecting() -> Iterator[None]:
    """Reading makes a great many objects and no cycles, so the collector would only slow it."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class RunReader:
    """Opens a run at its opening. `world` then follows the lines that `read_on` yields: the live ones."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.torn = False
        self._damaged_at = 0  # a line of the file. Once there is one, `world` may be half way through it
        self._late_notes: list[Aside] = []
        self._applied = [0]  # the lines that `world` has had, by their numbers in `branches`
        self._turns = [0]  # and the turn of each
        with limits.opened(path) as file:
            self._first = limits.header_line(file, path).rstrip()
            self._start, self._size = file.tell(), os.fstat(file.fileno()).st_size
        self._open(self._first)
        self._forget_the_rest()

    def _forget_the_rest(self) -> None:
        self.chain, self.branches = Chain(), Branches(self._first)
        if not self.chain.accepts(self._first):
            raise decoding.damaged_header(self.path)
        self.rewinder = Rewinder(self.header.setup, self.branches)
        self.asides: list[Aside] = []
        self.reasons: dict[int, str] = {}  # the bot's, by the line's number in `branches`
        self.end = self._start  # of the sound lines, in bytes
        self.rules = self.header.rules  # the fingerprint under which the last lines were played
        self._number = 1  # of the last sound line of the file
        self._sources = [(1, self.rules)]  # for each line in `branches`, those two as they were

    def _open(self, text: bytes) -> None:
        decoding.check_format(text, self.path)
        try:
            self.header = decoding.header_from(text)
            self.opening = Line(0, "", self.header.opening)
            self.world = World.at_start(self.header.setup)
            vetting.vet_start(self.world)
            vetting.apply_vetted(self.world, self.opening)
        except limits.TooDeep:
            raise limits.too_deep(self.path, 1) from None
        except Exception as error:
            raise decoding.damaged_header(self.path) from error

    @property
    def count(self) -> int:
        """Of the commands that `world` has had."""
        return len(self._applied) - 1

    @property
    def damage(self) -> Problem | None:
        if not self._damaged_at:
            return None
        return Problem(
            N_("The run is damaged at line {line}. It opens up to turn {turn}; the file is left as it was."),
            line=self._damaged_at,
            turn=self._turns[-1],
        )

    @property
    def notices(self) -> list[Problem]:
        if self.torn:
            return [
                Problem(
                    N_("The run's last line was cut short, and is left out. It opens at turn {turn}."),
                    turn=self._turns[-1],
                )
            ]
        return [self.damage] if self.damage else []

    def reading(self, take_in: Callable[[bytes, Line], object], most: int | None = None) -> Work[None]:
        """Hand over each live line of a run that has just been opened, up to `most`."""
        with no_collecting():
            yield from part(self._scanning(), 0, SCANNING)
            total = len(self.branches.live) - 1 if most is None else most
            for count, (text, line) in enumerate(self.read_on(most), 1):
                take_in(text, line)
                if not count % STRIDE:
                    yield SCANNING + (1 - SCANNING) * count / total

    def _scanning(self) -> Work[None]:
        while True:
            self._scan(goal := self._number + STRIDE)
            if self._number < goal:
                return
            yield self.end / max(self._size, self.end)

    def read_on(self, most: int | None = None) -> Iterator[tuple[bytes, Line]]:
        """Apply and yield each live line that has not been read yet, up to `most` in all."""
        self.look_ahead()
        return self.catch_up(most)

    def look_ahead(self) -> None:
        """Learn which lines are live. If some that were read are no longer, `world` and `count` go back."""
        if self._damaged_at:
            return
        self._scan()
        live, applied = self.branches.live, self._applied
        kept = min(len(live), len(applied))
        while live[kept - 1] != applied[kept - 1]:
            kept -= 1
        if kept < len(applied):
            del applied[kept:], self._turns[kept:]
            self.world = self.rewinder.world_after(applied[-1])

    def catch_up(self, most: int | None = None) -> Iterator[tuple[bytes, Line]]:
        for number in self.branches.live[self.count + 1 :]:
            if self.count == most:
                self._stop_after(self._sources[self._applied[-1]][0])
                break
            text, (place, rules) = self.branches.texts[number], self._sources[number]
            if not (line := self._apply(text, place, rules)):
                self._stop_after(place - 1)
                self._damaged_at = place
                break
            self._applied.append(number)
            self._turns.append(line.turn)
            yield text, line
        if (self._damaged_at or self.count == most) and not self._late_notes:
            self._late_notes = list(self._notes_further_on())
            self.asides += self._late_notes

    def _stop_after(self, last: int) -> None:
        """Be as if the file ended with that line."""
        self._forget_the_rest()
        self._damaged_at = 0
        self._scan(last)

    def _scan(self, last: int | None = None) -> None:
        self.torn = False
        with limits.opened(self.path) as file:
            file.seek(self.end)
            while self._number != last and (whole := limits.next_line(file, self.path, self._number + 1)):
                text, total = whole.rstrip(), self.chain.total
                try:
                    sound = not text or self._take_in(text)
                except limits.TooDeep:
                    raise limits.too_deep(self.path, self._number + 1) from None
                if not sound:
                    self.torn = not whole.endswith(b"\n") and total == self.chain.total
                    self._damaged_at = 0 if self.torn else self._number + 1
                    return
                self.end += len(whole)
                self._number += 1

    def _take_in(self, text: bytes) -> bool:
        if not self.chain.accepts(text):
            if aside := decoding.aside_from(text):
                if aside.bot:
                    self.reasons[len(self.branches.texts)] = aside.bot
                if aside != Aside(bot=aside.bot):
                    self.asides.append(aside)
                self.rules = aside.rules or self.rules
            return aside is not None
        if not is_take_back(text):
            self.branches.add(text)
        elif (line := decoding.take_back_from(text)) and self.branches.can_reach(to := line.events[0].to):
            self.branches.take_back(text, line.command.partition(" ")[0], to)
        else:
            return False
        self._sources.append((self._number + 1, self.rules))
        return True

    def _notes_further_on(self) -> Iterator[Aside]:
        """A note is added at the end of the file, which may be long after the turn that it is about."""
        with limits.opened(self.path) as file:
            file.seek(self.end)
            while whole := limits.next_line(file, self.path, self._number + 1):
                try:
                    aside = b'"note":' in whole and decoding.aside_from(whole)
                except limits.TooDeep:
                    raise limits.too_deep(self.path, self._number + 1) from None
                if aside and aside.note and aside.turn <= self._turns[-1]:
                    yield aside

    def _apply(self, text: bytes, place: int, rules: str) -> Line | None:
        try:
            line = decoding.line_from(text)
            vetting.apply_vetted(self.world, line)
        except limits.TooDeep:
            raise limits.too_deep(self.path, place) from None
        except msgspec.ValidationError:
            if rules != fingerprint():
                raise decoding.from_a_later_release(self.path, place) from None
            return None
        except Exception:  # a stranger's events can fail in any way at all
            return None
        return line if line.command else None

    def sound_part(self) -> bytes:
        """The file as far as it has been read, with all the notes on those turns."""
        with limits.opened(self.path) as file:
            return file.read(self.end).rstrip() + b"\n" + b"".join(map(aside_text, self._late_notes))

    @property
    def marks(self) -> set[str]:
        """What `script` prints has no asides, so a take-back or a referee's command is its own mark."""
        marks = {mark for aside in self.asides for mark in aside.marks}
        if any(b'"command":"referee ' in text[:40] for text in self.branches.texts):
            marks.add("refereed")
        return marks | {"taken-back"} if self.branches.has_take_backs else marks
