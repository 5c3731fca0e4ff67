"""A lesson's words as rows, with its keys named as this player has them."""

from dataclasses import dataclass

from crawler.content.reading.spelling import fold
from crawler.lessons.lesson import MARK, Text
from crawler.lessons.progress import Progress
from crawler.model.errors import N_
from crawler.text.language import _
from crawler.ui.actions import Action, Scope, actions_in
from crawler.ui.keys import Keymap, shown
from crawler.ui.paint.rows import Row, key_hint

KEY_NAMES = tuple(action.id for action in actions_in(Scope.LESSON))
PATIENCE = 8  # stray commands, after which a fresh start is suggested

_ACTIONS = {fold(action.id): action for action in actions_in(Scope.LESSON)}
_LOSSES = {
    "spoiled": N_("That has taken the lesson off its path, and it cannot be finished from here."),
    "left": N_("The party has left the lesson behind."),
    "dark": N_("The last light has gone out, and the lesson cannot go on in the dark."),
    "died": N_("A hero has died, and the lesson cannot go on without them."),
}


@dataclass
class Captions:
    progress: Progress
    keys: Keymap
    spoken: bool  # in text mode, where keys are typed as words
    last: bool  # no lesson follows

    def words(self) -> list[Row]:
        progress, step = self.progress, self.progress.step
        if progress.lost:
            again = _("No harm done: {key} starts it again.").format(key=self._key(Action.NEXT))
            return [[(f" {_(_LOSSES[progress.lost])}", "bad")], [(f" {again}", "text")]]
        rows: list[Row] = [[(" ", "text"), *self._marked(step.say, "story")]]
        if progress.reading:
            return [*rows, [(" ▸ ", "key"), *self._hint(Action.NEXT, self._onward())]]
        lead = (" " + _("Still to do:") + " ", "key") if progress.strays else (" ▸ ", "key")
        if progress.strays >= PATIENCE:
            offer = _("Lost your way? {key} starts the lesson again.")
            rows = [[(" " + offer.format(key=self._key(Action.RESTART)), "story")]]
        return [*rows, [lead, *self._marked(step.do, "text")]]

    def lesson_keys(self) -> Row:
        progress = self.progress
        hints: list[Row] = [
            self._hint(Action.RESTART, _("restart")),
            self._hint(Action.SKIP, _("skip")),
            self._hint(Action.QUIT, _("leave")),
            [(f"{progress.index + 1}/{len(progress.lesson.steps)}", "dim")],
        ]
        gap = ", " if self.spoken else "  "
        return [(" ", "text"), *[span for hint in hints for span in ((gap, "text"), *hint)][1:]]

    def _hint(self, action: Action, words: str) -> Row:
        return key_hint(self._key(action), words, self.keys.first(action))

    def _onward(self) -> str:
        progress = self.progress
        if progress.finished:
            return _("finish") if self.last else _("next lesson")
        lifts = progress.lesson.steps[progress.index + 1].lift and not progress.step.lift
        return _("lift the screen") if lifts else _("read on")

    def _key(self, action: Action) -> str:
        if action is Action.NEXT and self.spoken:
            return shown("enter")
        key = self.keys.first(action)
        return self.keys.key(action) if len(key) == 1 or (key and not self.spoken) else action.id

    def _marked(self, text: Text, ink: str) -> Row:
        words, done = str(text), 0
        row: Row = []
        for mark in MARK.finditer(words):
            row.append((words[done : mark.start()], ink))
            if mark["key"] is None:
                row.append((mark["label"] and _(mark["label"]), "title"))
            else:
                key = self._key(_ACTIONS.get(fold(mark["key"]), Action.NEXT))
                row.append((f"{mark['opening']}{key}{mark['closing']}", "key"))
            done = mark.end()
        return [*row, (words[done:], ink)]
