"""Stopping a command at each roll to ask what a real die shows. Nothing is played until the last answer."""

from collections.abc import Callable
from typing import Literal

from crawler.model.commands import MAX_STORED, Command
from crawler.model.errors import BadInput
from crawler.rules.core import real_dice
from crawler.runs.access import PlayerRun
from crawler.runs.asking import Wanted
from crawler.text.language import _
from crawler.ui.actions import Action
from crawler.ui.menus.menu import Menu, line
from crawler.ui.menus.prompt import Prompt, as_number
from crawler.ui.paint.rows import Row
from crawler.ui.screen import Ui

Whose = Literal["players", "all"]
MOST_TYPED = MAX_STORED // 12  # in one command; the game rolls the rest


class DiePrompt(Prompt):
    def __init__(self, ui: Ui, wanted: Wanted, accept: Callable[[str], object], kept: str) -> None:
        self.so_far, self.kept, self.answer = wanted.so_far, kept, ""
        question = wanted.question
        if ui.spoken:
            enter = _("Enter alone keeps: {text}").format(text=kept) if kept else _("Enter alone rolls it.")
            question = " ".join([*(f"{it.rstrip('.!')}." for it in self.so_far[-1:]), f"{question}.", enter])
        super().__init__(ui, _("Real dice"), question, lambda _text: accept(self.answer), limit=12)

    def submit(self) -> None:
        """Text mode has no Esc, so its word does that. A wrong answer is not kept, so Enter still rolls."""
        if self.keys.named(self.field.text.strip()) in (Action.BACK, Action.QUIT):
            self.act(Action.BACK)
            return
        text, self.field.text = self.field.text, ""
        self.answer = text.strip() or self.kept
        super().submit()

    def _menu(self) -> Menu:
        text = [*(line(it, "dim") for it in self.so_far), line(self.question, "title")]
        return Menu(self.title, text=text, low=True)

    def hints(self) -> list[Row]:
        words = _("done") if self.field.text else _("keep the {face}") if self.kept else _("roll it for me")
        return [
            self.keys.hint(Action.CHOOSE, words=words.format(face=self.kept)),
            self.keys.hint(Action.BACK),
        ]


class RealDice:
    def __init__(self, ui: Ui, run: PlayerRun, whose: Whose, overlay: Callable[[], bool]) -> None:
        self.ui, self.run, self.whose, self.overlay = ui, run, whose, overlay
        # What has been typed is offered again after a take-back, which keeps the dice.
        self._kept: dict[tuple[int, tuple[str, str, int]], str] = {}

    def ask(self, command: Command, play: Callable[[Command], object]) -> bool:
        """False if there is no die to ask for. Otherwise `play` gets the command with its dice, later."""
        given: real_dice.Given = {}

        def ask_on(after: int) -> bool:
            tried = real_dice.joined(command, given)
            wanted = self.run.next_die(tried, after, self.whose == "all", self.overlay())
            if not wanted or len(given) >= MOST_TYPED:
                return False
            key = self.run.position(), wanted.name

            def accept(text: str) -> None:
                if text:
                    if not 1 <= (face := as_number(text) or 0) <= wanted.sides:
                        raise BadInput("That needs a number from {low} to {high}.", low=1, high=wanted.sides)
                    given[wanted.place] = face
                self._kept[key] = str(given.get(wanted.place, ""))
                if not ask_on(wanted.place):
                    play(real_dice.joined(command, given))

            self.ui.open(DiePrompt(self.ui, wanted, accept, self._kept.get(key, "")))
            return True

        return ask_on(0)
