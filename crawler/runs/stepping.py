"""Showing a turn a step at a time: a copy of the world follows the run, and catches up when it is told to."""

from collections.abc import Sequence
from typing import NamedTuple

from crawler.model.events.time import TurnBegan, TurnStep
from crawler.model.record import clone
from crawler.runs.lines import Line
from crawler.runs.run import Run
from crawler.runs.secrets import Secrets


class _Part(NamedTuple):
    line: Line
    position: int
    start: int  # of its events
    end: int
    step: int  # of the turn; 0 for a free command


class Stepper:
    def __init__(self, run: Run) -> None:
        self._run, self._world = run, clone(run.world)
        self.known = self._world.known
        self.step = 0  # the last one shown
        self.shown_to = run.position, len(run.recent[-1].events)  # a command, and so many of its events
        self._waiting: list[_Part] = []
        self._shown = self._seen = run.recent[-1]  # as far as it has been applied

    @property
    def is_behind(self) -> bool:
        return bool(self._waiting)

    def take_in(self) -> None:
        """Call this after each command."""
        line, position, idle = self._run.recent[-1], self._run.position, not self._waiting
        step, start = 3 if self.known.encounter else 0, 0
        for index, event in enumerate(line.events):
            if isinstance(event, TurnBegan | TurnStep):
                if index > start:
                    self._waiting.append(_Part(line, position, start, index, step))
                step, start = event.n if isinstance(event, TurnStep) else 1, index
        self._waiting.append(_Part(line, position, start, len(line.events), step))
        if idle:
            self.advance()

    def advance(self) -> None:
        line, position, start, end, self.step = self._waiting.pop(0)
        self.shown_to = position, end
        for event in line.events[start:end]:
            event.apply(self._world)
        self._shown = Line(line.turn, line.command, line.events[:end])
        self._seen = self._shown.as_seen()

    def recent(self, seen: Sequence[Line]) -> list[Line]:
        """The players' lines, as far as they have been shown."""
        return self._cut(seen, self._seen)

    def secrets(self, real: Secrets) -> Secrets:
        return real._replace(world=self._world, recent=self._cut(real.recent, self._shown))

    def _cut(self, lines: Sequence[Line], last: Line) -> list[Line]:
        ahead = len({id(part.line) for part in self._waiting})
        return [*list(lines)[: len(lines) - ahead], last]
