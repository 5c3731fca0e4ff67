"""Showing the rules to a room: a turn's four steps one key at a time, the bot with captions, real dice."""

from functools import partial
from typing import TYPE_CHECKING

from crawler.bot.player import Bot
from crawler.model.errors import N_, BadInput
from crawler.model.events.time import Step, TurnBegan
from crawler.model.record import clone
from crawler.model.world import World
from crawler.rules.arrivals import check_due
from crawler.runs.lines import Line
from crawler.text.labels import on_or_off
from crawler.text.language import _
from crawler.text.rulebook import entry
from crawler.ui.menus.menu import Choice, Menu, cycled, line, show
from crawler.ui.menus.prompt import Prompt, as_number
from crawler.ui.paint.board import Shot
from crawler.ui.paint.journal import step_title
from crawler.ui.paint.rows import Row, key_hint
from crawler.ui.play import hints
from crawler.ui.play.guide import Guide

if TYPE_CHECKING:
    from crawler.ui.play.screen import PlayView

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
    def __init__(self, play: "PlayView") -> None:
        self.play, self.bot = play, Bot()
        self.why, self.rule = "", ""
        # While stepping, a copy of the world trails the real one, and catches up a step at a time.
        self.trailing: World | None = None
        self.waiting: list[
            tuple[Line, int, int]
        ] = []  # a line, how many of its events, and the step they end in
        self.showing: tuple[Line, int] | None = None
        self._applied = 0

    @property
    def has_the_floor(self) -> bool:
        return bool(self.waiting) or self.pace is not None

    def after(self, line: Line) -> None:
        if not self.trailing:
            return
        step, start = 3 if self.trailing.known.encounter else 0, 0
        for index, event in enumerate(line.events):
            if isinstance(event, TurnBegan | Step):
                if index > start:
                    self.waiting.append((line, index, step))
                step, start = event.n if isinstance(event, Step) else 1, index
        idle = not self.waiting or self.waiting[0][0] is line
        self.waiting.append((line, len(line.events), step))
        if idle:
            self._advance()

    def _advance(self) -> None:
        whole, count, step = self.waiting.pop(0)
        assert self.trailing
        for event in whole.events[self._applied : count]:
            event.apply(self.trailing)
        self._applied = count if count < len(whole.events) else 0
        self.showing = Line(whole.turn, whole.command, whole.events[:count]), step

    def adjust(self, shot: Shot, width: int) -> None:
        caption: list[Row] = (
            [[(" " + _("The bot:") + " ", "dim"), (_(self.why), "story")]] if self.why else []
        )
        if self.showing and (step := self.showing[1]):
            caption.append([(f" {step_title(step)}. ", "title"), (self._caption(step), "text")])
        if typed := [f"{face}" for faces in self.play.run.world.loaded.values() for face in faces]:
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
        if self.waiting and self.trailing and self.showing:
            ahead = {id(line) for line, *_rest in self.waiting}
            shot.lines = [*(line for line in shot.lines if id(line) not in ahead), self.showing[0]]
            shot.known, shot.truth, shot.marks = self.trailing.known, shot.truth and self.trailing, {}
        if self.has_the_floor:
            hint = line(_("Any key stops."), "dim") if self.pace else key_hint(_("Space"), _("the next step"))
            last = key_hint(self.play.desk.keys.key("overlay"), _("referee"))
            shot.foot = [
                *[[]] * (len(shot.foot) - 1),
                *hints.fitted([hint], last, width, 1),
            ]

    def _caption(self, step: int) -> str:
        known = self.play.known
        return (
            _("None is due this turn.")
            if step == 1 and not check_due(known, known.turn)
            else _(CAPTIONS[step - 1])
        )

    def press(self, key: str) -> bool:
        if self.play.desk.keys.action.get(key) == "overlay":
            return False
        if self.pace:
            self.pace = None
        elif self.waiting:
            self._advance()
        else:
            self.why = ""
            return False
        self.play.shown()
        return True

    def tick(self) -> None:
        if self.waiting:
            self._advance()
        elif self.play.known.ending:
            self.pace = None
            self.play.shown()
        else:
            command = self.bot.choose(self.play.known)
            self.why = self.bot.why
            self.play.run.mark("bot")
            if not self.play.table.give(command):
                self.pace = None

    def menu(self) -> Menu:
        def stepping(way: int) -> None:
            self.trailing, self.showing = None if self.trailing else clone(self.play.run.world), None

        def bot_plays(pace: float | None) -> None:
            self.pace = pace
            self.play.desk.back_to(self.play)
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
            self.play.desk.open(Prompt(self.play.desk, _("Real dice"), question, self._load, limit=60))

        choices = [
            Choice(
                _("Show a turn's four steps one key at a time"),
                None,
                on_or_off(self.trailing is not None),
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
        if self.play.run.world.loaded:
            choices.append(self.play.table.choice(_("Forget the typed dice"), "die clear", key="f"))
        return Menu(_("Demonstration"), choices, width=72)

    def _load(self, text: str) -> None:
        faces = " ".join(str(as_number(word) or 0) for word in text.replace(",", " ").split())
        if not self.play.table.give(f"die {self.rule} {faces}"):
            raise BadInput("That needs a number from {low} to {high}.", low=1, high=100)
        self.play.desk.back_to(self.play)


def present(play: "PlayView") -> None:
    if type(play.guide) is Guide:
        play.guide = Presenter(play)
    if isinstance(play.guide, Presenter):
        show(play.desk, play.guide.menu)
    else:
        play.table.refusal = _("Not during a lesson.")
