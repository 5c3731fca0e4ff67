"""A run in memory whose dice fall as a lesson needs them to, whatever the player does first."""

from collections import Counter
from itertools import cycle, islice
from typing import cast

from crawler.lessons.lesson import Dice
from crawler.model.commands import Command
from crawler.model.events.time import DieTaken, Roll
from crawler.model.record import clone
from crawler.model.setup import Setup
from crawler.rules import game
from crawler.runs.lines import Line
from crawler.runs.run import Run

MOST_LOADED = 30  # dice of one rule in one command


class LoadedRun(Run):
    dice: Dice

    @classmethod
    def begin(cls, setup: Setup, dice: Dice) -> "LoadedRun":
        run = cast(LoadedRun, cls.start(setup, None))
        run.dice = dice
        return run

    def play(self, command: Command) -> Line:
        for rule, count in self._dice_needed(command).items():
            super().play(self._loading(rule, count))
            self.recent.pop()  # the log is for what the player did
        line = super().play(command)
        for event in line.events:
            if isinstance(event, Roll):
                event.typed = 0  # the first lesson owns up to the loading, so each roll need not
        return line

    def _dice_needed(self, command: Command) -> Counter[str]:
        """A loaded die cannot be taken back, so the command is tried on a copy to see how many it uses."""
        trial = clone(self.world)
        for rule in self.dice:
            game.play(trial, self._loading(rule, MOST_LOADED))
        taken = (event.rule for event in game.play(trial, command) if isinstance(event, DieTaken))
        return Counter(rule for rule in taken if rule in self.dice)

    def _loading(self, rule: str, count: int) -> Command:
        return Command("die", (rule, *map(str, islice(cycle(self.dice[rule]), count))))
