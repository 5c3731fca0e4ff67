"""Showing the rules to a room: a turn's four steps one key at a time, the bot with captions, real dice."""

from functools import partial

from crawler.bot.player import Bot
from crawler.model.errors import N_, BadInput
from crawler.rules.monsters.arrivals import check_due
from crawler.runs.lines import Line
from crawler.runs.stepping import Stepper
from crawler.text.labels import on_or_off
from crawler.text.language import _
from crawler.text.rulebook import entry
from crawler.ui.actions import Action, Scope
from crawler.ui.menus.menu import Choice, Menu, cycled, line
from crawler.ui.menus.prompt import Prompt, as_number
from crawler.ui.paint.layout import Frame
from crawler.ui.paint.log_pane import step_title
from crawler.ui.paint.rows import Row, key_hint
from crawler.ui.play import hints
from crawler.ui.play.controller import Controller
from crawler.ui.play.guide import Guide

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
    def __init__(self, controller: Controller) -> None:
        self.controller, self.bot = controller, Bot()
        self.why, self.rule = "", ""
        self.stepper: Stepper | None = None  # while turns are shown a step at a time

    @property
    def is_busy(self) -> bool:
        return bool(self.stepper and self.stepper.is_behind) or self.pace is not None

    def after(self, line: Line) -> None:
        if self.stepper:
            self.stepper.take_in()

    def adjust(self, frame: Frame, width: int) -> None:
        caption: list[Row] = (
            [[(" " + _("The bot:") + " ", "dim"), (_(self.why), "story")]] if self.why else []
        )
        if self.stepper and (step := self.stepper.step):
            caption.append([(f" {step_title(step)}. ", "title"), (self._caption(step), "text")])
        if typed := [f"{face}" for faces in self.controller.run.typed_dice().values() for face in faces]:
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
        frame.caption = caption
        if (stepper := self.stepper) and stepper.is_behind:
            frame.known, frame.lines, frame.marks = stepper.known, stepper.recent(frame.lines), {}
            frame.secrets = frame.secrets and stepper.secrets(frame.secrets)
        if self.is_busy:
            hint = (
                line(_("Any key stops."), "dim")
                if self.pace
                else key_hint(_("Space"), _("the next step"), " ")
            )
            last = self.controller.ui.keymap(Scope.GAME).hint(Action.OVERLAY)
            frame.foot = [*[[]] * (len(frame.foot) - 1), *hints.fitted([hint], last, width, 1)]

    def _caption(self, step: int) -> str:
        known = self.controller.known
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
        self.controller.close_menus()
        return True

    def tick(self) -> None:
        if self.stepper and self.stepper.is_behind:
            self.stepper.advance()
        elif self.controller.known.ending:
            self.pace = None
            self.controller.close_menus()
        else:
            command = self.bot.choose(self.controller.known)
            self.why = self.bot.why
            self.controller.run.file.mark("bot")
            if not self.controller.give(command, sure=True):
                self.pace = None

    def menu(self) -> Menu:
        def stepping(way: int) -> None:
            self.stepper = None if self.stepper else self.controller.run.stepper()

        def bot_plays(pace: float | None) -> None:
            self.pace = pace
            self.controller.close_menus()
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
            self.controller.ui.open(
                Prompt(self.controller.ui, _("Real dice"), question, self._load, limit=60)
            )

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
        if self.controller.run.typed_dice():
            choices.append(self.controller.choice(_("Forget the typed dice"), "die clear", key="f"))
        return Menu(_("Demonstration"), choices, width=72)

    def _load(self, text: str) -> None:
        faces = " ".join(str(as_number(word) or 0) for word in text.replace(",", " ").split())
        if not self.controller.give(f"die {self.rule} {faces}"):
            raise BadInput("That needs a number from {low} to {high}.", low=1, high=100)
        self.controller.close_menus()
