"""A lesson's words as rows, with its keys named as this player has them."""

from dataclasses import dataclass
from string import ascii_letters

from crawler.content.reading.spelling import fold
from crawler.lessons.lesson import MARK, Text
from crawler.lessons.progress import Progress
from crawler.model.errors import N_
from crawler.text.language import _
from crawler.ui.keys import ACTIONS, Keymap, shown
from crawler.ui.paint.rows import Row, key_hint

KEY_NAMES = (*ACTIONS, "next")
PATIENCE = 8  # stray commands, after which a fresh start is suggested

_ACTIONS = {fold(action): action for action in ACTIONS}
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

    @property
    def own_keys(self) -> dict[str, str]:
        """Letters that the player has not given to anything else."""
        free = [
            key for key in ("A", "Z", *reversed(ascii_letters), "f5", "f6") if key not in self.keys.action
        ]
        restart, skip, *_rest = dict.fromkeys(free)
        return {"restart": restart, "skip": skip}

    def words(self) -> list[Row]:
        progress, step = self.progress, self.progress.step
        if progress.lost:
            again = _("No harm done: {key} starts it again.").format(key=self._key("next"))
            return [[(f" {_(_LOSSES[progress.lost])}", "bad")], [(f" {again}", "text")]]
        rows: list[Row] = [[(" ", "text"), *self._marked(step.say, "story")]]
        if progress.reading:
            return [*rows, [(" ▸ " + self._key("next"), "key"), (f" {self._onward()}", "text")]]
        lead = (" " + _("Still to do:") + " ", "key") if progress.strays else (" ▸ ", "key")
        if progress.strays >= PATIENCE:
            offer = _("Lost your way? {key} starts the lesson again.")
            rows = [[(" " + offer.format(key=shown(self.own_keys["restart"])), "story")]]
        return [*rows, [lead, *self._marked(step.do, "text")]]

    def lesson_keys(self) -> Row:
        progress, own = self.progress, self.own_keys
        hints: list[Row] = [
            key_hint(shown(own["restart"]), _("restart")),
            key_hint(shown(own["skip"]), _("skip")),
            key_hint(self._key("quit"), _("leave")),
            [(f"{progress.index + 1}/{len(progress.lesson.steps)}", "dim")],
        ]
        gap = ", " if self.spoken else "  "
        return [(" ", "text"), *[span for hint in hints for span in ((gap, "text"), *hint)][1:]]

    def _onward(self) -> str:
        progress = self.progress
        if progress.finished:
            return _("finish") if self.last else _("next lesson")
        lifts = progress.lesson.steps[progress.index + 1].lift and not progress.step.lift
        return _("lift the screen") if lifts else _("read on")

    def _key(self, action: str) -> str:
        if action == "next":
            return "Enter" if self.spoken else _("Space")
        key = self.keys.own[action]
        return self.keys.key(action) if len(key) == 1 or (key and not self.spoken) else action

    def _marked(self, text: Text, ink: str) -> Row:
        words, done = str(text), 0
        row: Row = []
        for mark in MARK.finditer(words):
            row.append((words[done : mark.start()], ink))
            if mark["key"] is None:
                row.append((mark["label"] and _(mark["label"]), "title"))
            else:
                key = self._key(_ACTIONS.get(fold(mark["key"]), "next"))
                row.append((f"{mark['opening']}{key}{mark['closing']}", "key"))
            done = mark.end()
        return [*row, (words[done:], ink)]
