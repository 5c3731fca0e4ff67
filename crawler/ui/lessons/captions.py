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
HINT_AFTER = 3  # stray commands
PATIENCE = 8  # stray commands, after which a fresh start is suggested

_ACTIONS = {fold(action.id): action for action in actions_in(Scope.LESSON)}
_LOSSES = {
    "spoiled": N_("You may do that in a real game, but this lesson cannot go on from there."),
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
            mistake = progress.mistake
            why = self._marked(mistake.say, "bad") if mistake else [(_(_LOSSES[progress.lost]), "bad")]
            return [[(" ", "text"), *why], self._prompt(_("rewind, and choose again"))]
        rows: list[Row] = [[(" ", "text"), *self._marked(step.say, "story")]]
        if progress.unprompted:
            return [] if progress.strays else rows
        if progress.finished and progress.lesson.debrief:
            return [self._prompt(_("how it went"))]
        if progress.reading:
            return [*rows, self._prompt(self._onward())]
        if progress.strays >= PATIENCE:
            offer = _("Lost your way? {key} starts the lesson again.")
            rows = [[(" " + offer.format(key=self._key(Action.RESTART)), "story")]]
        hinted = str(step.hint) and (progress.erred or progress.strays >= HINT_AFTER)
        return [*rows, [(" ▸ ", "key"), *self._marked(step.hint if hinted else step.do, "text")]]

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

    def _prompt(self, words: str) -> Row:
        return [(" ▸ ", "key"), *self._hint(Action.NEXT, words)]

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
        return self.keys.written(action, self.spoken)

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
