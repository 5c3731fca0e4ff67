"""How far a player has come in one lesson, and what has gone wrong."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from crawler.lessons.lesson import Lesson, LessonStep, Mistake
from crawler.lessons.loaded_run import LoadedRun
from crawler.model.commands import Command
from crawler.model.errors import Refused
from crawler.model.events.exploring import Arrived
from crawler.model.events.fights import HeroDied
from crawler.model.events.time import LightOut
from crawler.rules.core.chances import has_light
from crawler.rules.typed import read_command
from crawler.runs.lines import Line

Loss = Literal["", "mistake", "spoiled", "left", "died", "dark"]


class Progress:
    """A player may do a task before reading up to it, so what is read and what is done are kept apart."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.run = lesson, LoadedRun.begin(lesson.setup, lesson.dice)
        for command in lesson.before:
            self.run.play(command)
        self.index = 0  # of the step on show
        self.done: dict[int, Line] = {}  # a task's index -> the command that met its goal
        self.strays = 0  # commands since the step came up
        self.lost: Loss = ""
        self.mistake: Mistake | None = None
        self.erred = False  # at the task on show, which has been rewound
        self.given: list[Line] = []  # the pupil's commands
        self._sound = 0  # how many of them led up to the task that is open
        self._played_out: list[Line] = []
        self._load_dice()

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.index]

    @property
    def reading(self) -> bool:
        """Whether the step on show asks for nothing more."""
        return not self.step.until or self.index in self.done

    @property
    def _at_the_end(self) -> bool:
        return self.reading and self.index == len(self.lesson.steps) - 1

    @property
    def unprompted(self) -> bool:
        """Whether the pupil is on their own, with the debrief still to come."""
        known = self.run.known
        return self.lesson.debrief and self._at_the_end and bool(known.depth) and not known.ending

    @property
    def finished(self) -> bool:
        return self._at_the_end and not self.unprompted

    @property
    def lift(self) -> tuple[str, ...]:
        """The rules whose rolls the caption talks about."""
        return self.mistake.lift if self.mistake else () if self.lost else self.step.lift

    @property
    def evidence(self) -> list[Line]:
        """The commands whose rolls the caption talks about."""
        if self.mistake:
            return self._played_out
        return [line for index, line in self.done.items() if index < self.index][-self.step.recall :]

    def read_on(self) -> None:
        if self.reading and not self._at_the_end:
            self.index, self.strays, self.erred = self.index + 1, 0, False

    def note(self, line: Line) -> None:
        index = self._next_task()
        self.strays += 1
        self.given.append(line)
        if index is None or self.lost:
            return
        task = self.lesson.steps[index]
        if task.is_met_by(line.events):
            self.done[index], self._sound = line, len(self.given)
            self._load_dice()
            if index == self.index:
                self.read_on()
        elif mistake := task.mistake_in(line.events):
            self.lost, self.mistake, self._played_out, self.strays = "mistake", mistake, [line], 0
        else:
            self.lost = self._loss(task, line)

    def play_out(self, give: Callable[[Command], object]) -> None:
        """Play what follows from the mistake that was just made, as far as it can be played."""
        if not self.mistake:
            return
        self.run.dice = self.run.dice | self.mistake.dice
        with suppress(Refused):
            for written in self.mistake.then:
                give(read_command(self.run.known, written))
                self._played_out.append(self.run.recent[-1])

    def rewound(self) -> "Progress":
        """The same lesson, as it stood when the open task began."""
        again = Progress(self.lesson)
        for line in self.given[: self._sound]:
            again.note(again.run.play(Command.parse(line.command)))
        again.index, again.strays, again.erred = self.index, 0, True
        return again

    def _next_task(self) -> int | None:
        return next(
            (n for n, step in enumerate(self.lesson.steps) if step.until and n not in self.done), None
        )

    def _load_dice(self) -> None:
        index = self._next_task()
        self.run.dice = self.lesson.dice if index is None else self.lesson.steps[index].dice

    def _loss(self, task: LessonStep, line: Line) -> Loss:
        if any(isinstance(event, HeroDied) for event in line.events):
            return "died"
        if self.run.known.ending or any(isinstance(event, Arrived) for event in line.events):
            return "left"
        if any(isinstance(event, LightOut) for event in line.events) and not has_light(self.run.known):
            return "dark"
        return "spoiled" if task.is_spoiled_by(line.events) else ""
