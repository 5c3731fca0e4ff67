"""The table: a run as a player sits at it. Menus and keys give their commands here."""

from collections.abc import Callable, Sequence

from crawler.model.commands import Command
from crawler.model.errors import Refused
from crawler.model.knowledge import Knowledge
from crawler.rules.typed import read_command
from crawler.rules.verbs import plan
from crawler.runs.access import PlayerRun
from crawler.runs.lines import Line
from crawler.text.narration import narrate
from crawler.text.phrases import explain
from crawler.ui.menus.menu import Choice, Menu, MenuScreen, confirm
from crawler.ui.paint.log_rows import ink_of
from crawler.ui.paint.rows import Row
from crawler.ui.play.questions import question_about
from crawler.ui.screen import Ui


class Controller:
    def __init__(
        self, ui: Ui, run: PlayerRun, on_line: Callable[[Line], None], close_menus: Callable[[], None]
    ) -> None:
        self.ui, self.run = ui, run
        self.on_line, self.close_menus = on_line, close_menus
        self.refusal = ""
        self._said: list[Line] = []  # since the menu in front was opened

    @property
    def known(self) -> Knowledge:
        return self.run.known

    def give(self, command: Command | str, sure: bool = False) -> Line | None:
        """Play a command, or keep the reason why it was refused. Some are asked about first."""
        try:
            given = Command.parse(command) if isinstance(command, str) else command
            if not sure and (question := question_about(self.known, given)):
                confirm(self.ui, *question, lambda: self.give(given, sure=True))
                return None
            line = self.run.play(given)
        except Refused as refusal:
            self.refusal = explain(refusal, self.known)
            return None
        self.refusal, self._said = "", [line]
        self.on_line(line)
        return line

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
    ) -> Choice:
        """A choice that gives a command. Then its menu may "stay", go "back", or "leave" with the rest."""

        def do() -> None:
            if then == "leave":
                self.close_menus()
            menu = self.ui.top
            if self.give(command) and then == "back" and menu in self.ui.screens:
                self.ui.close(menu)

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
