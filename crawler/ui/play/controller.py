"""The table: a run as a player sits at it. Menus and keys give their commands here."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from crawler.model.commands import TAKE_BACKS, Command
from crawler.model.errors import Refused
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square
from crawler.rules.typed import read_command
from crawler.rules.verbs import plan
from crawler.runs.access import PlayerRun
from crawler.runs.lines import Line
from crawler.text.language import _
from crawler.text.narration import narrate
from crawler.text.phrases import explain
from crawler.ui.menus.menu import Choice, Menu, MenuScreen, confirm
from crawler.ui.menus.waiting import wait_for
from crawler.ui.paint.log_rows import ink_of
from crawler.ui.paint.rows import Row
from crawler.ui.play.questions import question_about
from crawler.ui.screen import Screen

if TYPE_CHECKING:
    from crawler.ui.play.real_dice import RealDice


class Controller:
    def __init__(self, screen: Screen, run: PlayerRun, on_line: Callable[[Line], None]) -> None:
        self.ui, self.screen, self.run, self.on_line = screen.ui, screen, run, on_line
        self.real_dice: RealDice | None = None
        self.refusal = ""
        self.looked_over: set[tuple[int, Square]] = set()  # features, by depth and square
        self._said: list[Line] = []  # since the menu in front was opened

    @property
    def known(self) -> Knowledge:
        return self.run.known

    def give(
        self, command: Command | str, sure: bool = False, then: Callable[[], object] = list
    ) -> Line | None:
        """Play a command, or keep the reason why it was refused. Some are asked about first.

        `then` is called once it has been played, which may be after those questions.
        """
        try:
            given = Command.parse(command) if isinstance(command, str) else command
            if given.verb not in TAKE_BACKS:
                if not sure and (question := question_about(self.known, given)):
                    confirm(self.ui, *question, lambda: self.give(given, True, then))
                    return None
                dice = None if given.has_real_dice else self.real_dice
                if dice and dice.ask(given, lambda rolled: self.play(rolled, then)):
                    return None
            elif work := self.run.readying_take_backs():
                wait_for(self.ui, _("Take back"), work, lambda _made: self.play(given, then))
                return None
        except Refused as refusal:
            self.refusal = explain(refusal, self.known)
            return None
        return self.play(given, then)

    def play(self, command: Command, then: Callable[[], object] = list) -> Line | None:
        """With no questions."""
        try:
            line = self.run.play(command)
        except Refused as refusal:
            self.refusal = explain(refusal, self.known)
            return None
        self.refusal, self._said = "", [line]
        self.on_line(line)
        then()
        return line

    @property
    def is_asking(self) -> bool:
        """Whether a command that was not played is waiting for an answer, and was not refused."""
        return self.ui.top is not self.screen and not self.refusal

    def close_menus(self) -> None:
        self.ui.back_to(self.screen)

    def give_typed(self, line: str) -> None:
        """The same for a line that a person typed, in which names stand for ids."""
        try:
            self.give(read_command(self.known, line))
        except Refused as refusal:
            self.refusal = explain(refusal, self.known)

    def why_not(self, command: Command | str) -> str:
        try:
            plan(self.known, Command.parse(command) if isinstance(command, str) else command)
        except Refused as refusal:
            return explain(refusal, self.known)
        return ""

    def choice(
        self,
        label: str,
        command: Command | str,
        note: str = "",
        detail: Sequence[Row] | Callable[[], Sequence[Row]] = (),
        key: str = "",
        then: str = "stay",
        after: Callable[[], None] | None = None,
    ) -> Choice:
        """A choice that gives a command. Then its menu may "stay", go "back", or "leave" with the rest."""

        def do() -> None:
            if then == "leave":
                self.close_menus()
            menu = self.ui.top

            def go_back() -> None:
                if after:
                    after()
                if then == "back" and menu in self.ui.screens:
                    self.ui.close(menu)

            self.give(command, then=go_back)

        return Choice(label, do, note, detail, key, why_not=self.why_not(command))

    def opener(self, build: Callable[..., Menu], *about: object) -> Callable[[], None]:
        """What to do to open a menu that is built from this table."""

        def open_menu() -> None:
            self._said = []
            self.ui.open(MenuScreen(self.ui, lambda: build(self, *about), self.last_said))

        return open_menu

    def last_said(self) -> Row:
        return [
            (entry.text + " ", ink_of(entry))
            for line in self._said
            for entry in narrate(self.known, line.events)
        ]
