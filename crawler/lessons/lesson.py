"""A lesson: a tiny game, and the steps that talk a player through it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from crawler.lessons.goals import Pattern
from crawler.model.commands import Command
from crawler.model.events.base import Event
from crawler.model.setup import Setup
from crawler.text.language import language, plain

Dice = dict[str, tuple[int, ...]]  # rule id -> the faces that its dice show, over and over

# {open} is the key of an action, and [[Battle cry]] is the game's own wording in the player's language.
# Brackets round a key go with it, so that no row ends between them.
MARK = re.compile(
    r"(?P<opening>\(?)\{(?P<key>[^{}]*)\}(?P<closing>(?:\)[.,;]?)?)|\[\[(?P<label>[^\[\]]*)\]\]"
)


class Text(dict[str, str]):
    """The same words by language. The first stands in for any that is missing."""

    def __str__(self) -> str:
        return " ".join(plain(self.get(language()) or next(iter(self.values()), "")).split())


@dataclass(frozen=True)
class Mistake:
    """A wrong choice that is played out and explained, and then taken back."""

    when: tuple[Pattern, ...]  # all of them, in a command that does not meet the goal
    say: Text
    then: tuple[str, ...]  # commands that are played for the pupil, to show what comes of it
    dice: Dice  # for those
    lift: tuple[str, ...]


@dataclass(frozen=True)
class LessonStep:
    """With a goal it is a task, and without one it is only read."""

    say: Text
    do: Text
    until: tuple[Pattern, ...]  # all of them in one command
    unless: tuple[Pattern, ...]  # any of them, in any command
    spoiled_by: tuple[Pattern, ...]  # any of them, in a command that does not meet the goal
    dice: Dice
    lift: tuple[str, ...]  # opens the overlay, and points at the rolls of these rules
    recall: int  # of how many tasks
    hint: Text  # takes the place of `do` for a pupil who has erred or strayed
    mistakes: tuple[Mistake, ...]

    def is_met_by(self, events: Sequence[Event]) -> bool:
        return all(goal.is_among(events) for goal in self.until) and not any(
            pattern.is_among(events) for pattern in self.unless
        )

    def mistake_in(self, events: Sequence[Event]) -> Mistake | None:
        return next((it for it in self.mistakes if all(part.is_among(events) for part in it.when)), None)

    def is_spoiled_by(self, events: Sequence[Event]) -> bool:
        return any(pattern.is_among(events) for pattern in (*self.unless, *self.spoiled_by))


@dataclass(frozen=True)
class Lesson:
    title: Text
    about: Text
    setup: Setup
    before: tuple[Command, ...]  # played before the player sits down
    dice: Dice  # for those, and once the tasks are done
    steps: tuple[LessonStep, ...]
    plans: bool  # opening the door of a lair that was heard offers them, as in a real game
    debrief: bool  # after the last step the pupil plays on unprompted, and is then told how it went
