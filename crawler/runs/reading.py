"""Reading a run: its events are checked and applied, line by line, as far as they are sound."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import msgspec

from crawler.model.errors import N_, Problem
from crawler.model.world import World
from crawler.runs import decoding, limits, vetting
from crawler.runs.fingerprint import fingerprint
from crawler.runs.lines import Aside, Chain, Line, aside_text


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
    """Opens a run at its opening. `world` then follows the lines that `read_on` yields."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.chain = Chain()
        self.asides: list[Aside] = []
        self.count = 0  # commands read
        self._late_notes: list[Aside] = []
        self.torn = False
        self.damage: Problem | None = None  # once there is some, `world` may be half way through a line
        self._number, self._turn = 1, 0  # of the last sound line
        with limits.opened(path) as file:
            text = limits.header_line(file, path)
            self.end = file.tell()  # of the sound lines, in bytes
        self._open(text.rstrip())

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
        if not self.chain.accepts(text):
            raise decoding.damaged_header(self.path)

    @property
    def notices(self) -> list[Problem]:
        if self.torn:
            return [
                Problem(
                    N_("The run's last line was cut short, and is left out. It opens at turn {turn}."),
                    turn=self._turn,
                )
            ]
        return [self.damage] if self.damage else []

    def read_on(self, most: int | None = None) -> Iterator[tuple[bytes, Line]]:
        """Apply and yield each command's line that has not been read yet, up to `most` in all."""
        if self.damage:
            return
        self.torn = False
        with limits.opened(self.path) as file:
            file.seek(self.end)
            try:
                yield from self._sound_lines(file, most)
                if self.damage or self.count == most:
                    self._late_notes = list(self._notes_further_on(file))
                    self.asides += self._late_notes
            except limits.TooDeep:
                raise limits.too_deep(self.path, self._number + 1) from None

    def _sound_lines(self, file: BinaryIO, most: int | None) -> Iterator[tuple[bytes, Line]]:
        while self.count != most and (whole := limits.next_line(file, self.path, self._number + 1)):
            text, line = whole.rstrip(), None
            if self.chain.accepts(text):
                if not (line := self._applied(text)):
                    return self._damaged()
                self.count, self._turn = self.count + 1, line.turn
            elif aside := text and decoding.aside_from(text):
                self.asides.append(aside)
            elif text and whole.endswith(b"\n"):
                return self._damaged()
            elif text:
                self.torn = True
                return
            self.end += len(whole)
            self._number += 1
            if line:
                yield text, line

    def _notes_further_on(self, file: BinaryIO) -> Iterator[Aside]:
        """A note is added at the end of the file, which may be long after the turn that it is about."""
        while whole := limits.next_line(file, self.path, self._number + 1):
            aside = b'"note":' in whole and decoding.aside_from(whole)
            if aside and aside.note and aside.turn <= self._turn:
                yield aside

    def _applied(self, text: bytes) -> Line | None:
        try:
            line = decoding.line_from(text)
            vetting.apply_vetted(self.world, line)
        except limits.TooDeep:
            raise
        except msgspec.ValidationError:
            if self.rules != fingerprint():
                raise decoding.from_a_later_release(self.path, self._number + 1) from None
            return None
        except Exception:  # a stranger's events can fail in any way at all
            return None
        return line if line.command else None

    def _damaged(self) -> None:
        self.damage = Problem(
            N_("The run is damaged at line {line}. It opens up to turn {turn}; the file is left as it was."),
            line=self._number + 1,
            turn=self._turn,
        )

    def sound_part(self) -> bytes:
        """The file as far as it has been read, with all the notes on those turns."""
        with limits.opened(self.path) as file:
            return file.read(self.end).rstrip() + b"\n" + b"".join(map(aside_text, self._late_notes))

    @property
    def marks(self) -> set[str]:
        return {mark for aside in self.asides for mark in aside.marks}

    @property
    def rules(self) -> str:
        """The fingerprint under which the last lines were played."""
        return next((aside.rules for aside in reversed(self.asides) if aside.rules), self.header.rules)
