"""How far a player has come in one lesson, and whether it can still be finished."""

from typing import Literal

from crawler.lessons.lesson import Lesson, LessonStep
from crawler.lessons.loaded_run import LoadedRun
from crawler.model.events.exploring import Arrived
from crawler.model.events.fights import HeroDied
from crawler.model.events.time import LightOut
from crawler.rules.core.chances import has_light
from crawler.runs.lines import Line

Loss = Literal["", "spoiled", "left", "died", "dark"]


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
        self._load_dice()

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.index]

    @property
    def reading(self) -> bool:
        """Whether the step on show asks for nothing more."""
        return not self.step.until or self.index in self.done

    @property
    def finished(self) -> bool:
        return self.reading and self.index == len(self.lesson.steps) - 1

    @property
    def evidence(self) -> list[Line]:
        """The commands whose rolls the step on show talks about."""
        return [line for index, line in self.done.items() if index < self.index][-self.step.recall :]

    def read_on(self) -> None:
        if self.reading and not self.finished:
            self.index, self.strays = self.index + 1, 0

    def note(self, line: Line) -> None:
        index = self._next_task()
        self.strays += 1
        if index is None or self.lost:
            return
        task = self.lesson.steps[index]
        if task.is_met_by(line.events):
            self.done[index] = line
            self._load_dice()
            if index == self.index:
                self.read_on()
        else:
            self.lost = self._loss(task, line)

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
