"""Showing the rules to a room: a turn's four steps one key at a time, the bot with captions, real dice."""

from functools import partial

from crawler.bot.player import Bot
from crawler.model.errors import N_, BadInput
from crawler.rules.arrivals import check_due
from crawler.runs.lines import Line
from crawler.runs.stepping import Stepper
from crawler.text.labels import on_or_off
from crawler.text.language import _
from crawler.text.rulebook import entry
from crawler.ui.actions import Action, Scope
from crawler.ui.menus.menu import Choice, Menu, cycled, line
from crawler.ui.menus.prompt import Prompt, as_number
from crawler.ui.paint.board import Shot
from crawler.ui.paint.journal import step_title
from crawler.ui.paint.rows import Row, key_hint
from crawler.ui.play import hints
from crawler.ui.play.guide import Guide
from crawler.ui.play.table import Table

BOT_PACE = 1.2
CAPTIONS = (
    N_("The referee rolls in secret to see whether monsters come."),
    N_("The party takes its one action."),
    N_("The referee says what came of it. Monsters move, and any encounter is played out."),
    N_("The torch burns down, the hour is counted, and doors may swing shut."),
)
DICE_FOR = (
    "",
    "wandering.check",
    "door.force",
    "door.listen",
    "search.secret-door",
    "search.room-trap",
    "trap.trigger",
    "lock.pick",
    "encounter.reaction",
    "combat.attack",
    "combat.defence",
)


class Presenter(Guide):
    def __init__(self, table: Table) -> None:
        self.table, self.bot = table, Bot()
        self.why, self.rule = "", ""
        self.stepper: Stepper | None = None  # while turns are shown a step at a time

    @property
    def has_the_floor(self) -> bool:
        return bool(self.stepper and self.stepper.is_behind) or self.pace is not None

    def after(self, line: Line) -> None:
        if self.stepper:
            self.stepper.take_in()

    def adjust(self, shot: Shot, width: int) -> None:
        caption: list[Row] = (
            [[(" " + _("The bot:") + " ", "dim"), (_(self.why), "story")]] if self.why else []
        )
        if self.stepper and (step := self.stepper.step):
            caption.append([(f" {step_title(step)}. ", "title"), (self._caption(step), "text")])
        if typed := [f"{face}" for faces in self.table.run.typed_dice().values() for face in faces]:
            caption.append(
                [
                    (
                        " "
                        + _("Typed, and waiting for a die that has that face: {faces}").format(
                            faces=", ".join(typed)
                        ),
                        "rule",
                    )
                ]
            )
        shot.caption = caption
        if (stepper := self.stepper) and stepper.is_behind:
            shot.known, shot.lines, shot.marks = stepper.known, stepper.recent(shot.lines), {}
            shot.secrets = shot.secrets and stepper.secrets(shot.secrets)
        if self.has_the_floor:
            hint = line(_("Any key stops."), "dim") if self.pace else key_hint(_("Space"), _("the next step"))
            last = self.table.desk.keymap(Scope.GAME).hint(Action.OVERLAY)
            shot.foot = [*[[]] * (len(shot.foot) - 1), *hints.fitted([hint], last, width, 1)]

    def _caption(self, step: int) -> str:
        known = self.table.known
        return (
            _("None is due this turn.")
            if step == 1 and not check_due(known, known.turn)
            else _(CAPTIONS[step - 1])
        )

    def takes(self, action: Action | None) -> bool:
        if action is Action.OVERLAY:
            return False
        if self.pace:
            self.pace = None
        elif self.stepper and self.stepper.is_behind:
            self.stepper.advance()
        else:
            self.why = ""
            return False
        self.table.put_menus_away()
        return True

    def tick(self) -> None:
        if self.stepper and self.stepper.is_behind:
            self.stepper.advance()
        elif self.table.known.ending:
            self.pace = None
            self.table.put_menus_away()
        else:
            command = self.bot.choose(self.table.known)
            self.why = self.bot.why
            self.table.run.file.mark("bot")
            if not self.table.give(command):
                self.pace = None

    def menu(self) -> Menu:
        def stepping(way: int) -> None:
            self.stepper = None if self.stepper else self.table.run.stepper()

        def bot_plays(pace: float | None) -> None:
            self.pace = pace
            self.table.put_menus_away()
            self.tick()

        def rule(way: int) -> None:
            self.rule = cycled(DICE_FOR, self.rule, way)

        def ask() -> None:
            if self.rule:
                question = _(
                    "What the dice show, with spaces between, in the order in which that rule rolls them."
                )
            else:
                question = _(
                    "What the heroes' dice show, with spaces between, in marching order."
                    " A search takes two each: for doors, then for traps."
                )
            self.table.desk.open(Prompt(self.table.desk, _("Real dice"), question, self._load, limit=60))

        choices = [
            Choice(
                _("Show a turn's four steps one key at a time"),
                None,
                on_or_off(self.stepper is not None),
                key="s",
                turn=stepping,
            ),
            Choice(_("Let the bot play, with captions"), partial(bot_plays, BOT_PACE), key="b"),
            Choice(_("Let the bot make one move"), partial(bot_plays, None), key="m"),
            Choice(
                _("Typed dice are for"),
                None,
                chosen.title if (chosen := entry(self.rule)) else _("the heroes' own next rolls"),
                key="r",
                turn=rule,
            ),
            Choice(_("Type the next die's result"), ask, key="d"),
        ]
        if self.table.run.typed_dice():
            choices.append(self.table.choice(_("Forget the typed dice"), "die clear", key="f"))
        return Menu(_("Demonstration"), choices, width=72)

    def _load(self, text: str) -> None:
        faces = " ".join(str(as_number(word) or 0) for word in text.replace(",", " ").split())
        if not self.table.give(f"die {self.rule} {faces}"):
            raise BadInput("That needs a number from {low} to {high}.", low=1, high=100)
        self.table.put_menus_away()
