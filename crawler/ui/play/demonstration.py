"""Showing the rules to a room: a turn's four steps one key at a time, the bot with captions, real dice."""

from collections.abc import Callable
from functools import partial

from crawler.bot.player import Bot
from crawler.model.errors import N_
from crawler.rules.monsters.arrivals import check_due
from crawler.runs import audience_state
from crawler.runs.lines import Line
from crawler.runs.stepping import Stepper
from crawler.text.labels import on_or_off
from crawler.text.language import _
from crawler.ui.actions import Action, Scope
from crawler.ui.audience.menu import Audience
from crawler.ui.audience.trial_screen import open_trial
from crawler.ui.menus import improvising
from crawler.ui.menus.menu import Choice, Menu, cycled, line, show
from crawler.ui.overlay.fight_summary import fight_summary
from crawler.ui.overlay.printing import print_choice
from crawler.ui.paint.layout import Frame
from crawler.ui.paint.log_pane import step_title
from crawler.ui.paint.rows import key_hint
from crawler.ui.play import hints
from crawler.ui.play.controller import Controller
from crawler.ui.play.guide import Guide
from crawler.ui.play.real_dice import RealDice
from crawler.ui.screenshots import reason_row

BOT_PACE = 1.2
CAPTIONS = (
    N_("The referee rolls in secret to see whether monsters come."),
    N_("The party takes its one action."),
    N_("The referee says what came of it. Monsters move, and any encounter is played out."),
    N_("The torch burns down, the hour is counted, and doors may swing shut."),
)
_DICE = {
    None: N_("the game rolls"),
    "players": N_("ask for the players' rolls"),
    "all": N_("ask for all rolls"),
}
_ABOUT_DICE = N_(
    "The game stops at each roll. Type what fell, or press Enter to have it rolled."
    " The referee's secret rolls are asked for only while the overlay is open."
)


class Presenter(Guide):
    def __init__(self, controller: Controller, overlay: Callable[[], bool]) -> None:
        self.controller, self.overlay, self.bot = controller, overlay, Bot()
        self.why = ""
        self.stepper: Stepper | None = None  # while turns are shown a step at a time
        self.audience = Audience(controller.ui, controller.run.file)

    @property
    def is_busy(self) -> bool:
        return bool(self.stepper and self.stepper.is_behind) or self.pace is not None

    def after(self, line: Line) -> None:
        if self.stepper:
            self.stepper.take_in()
            self._post_the_step()

    def taken_back(self) -> None:
        self.bot, self.why, self.pace = Bot(), "", None
        self.stepper = self.stepper and self.controller.run.stepper()
        self._post_the_step()

    def closed(self) -> None:
        self.audience.close()

    def _post_the_step(self) -> None:
        """So that the players' screen does not run ahead."""
        audience_state.update(self.controller.run.file.path, shown_to=self.stepper and self.stepper.shown_to)

    def adjust(self, frame: Frame, width: int) -> None:
        caption = [reason_row(self.why)] if self.why else []
        if self.stepper and (step := self.stepper.step):
            caption.append([(f" {step_title(step)}. ", "title"), (self._caption(step), "text")])
        frame.caption = [*frame.caption, *caption]
        if (stepper := self.stepper) and stepper.is_behind:
            frame.known, frame.lines, frame.marks = stepper.known, stepper.recent(frame.lines), {}
            frame.secrets = frame.secrets and stepper.secrets(frame.secrets)
        if frame.secrets and not self.controller.ui.spoken:
            frame.caption = [*frame.caption, *fight_summary(frame.known)]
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
        if action in (Action.OVERLAY, Action.TAKE_BACK):
            return False
        if self.pace:
            self.pace = None
        elif self.stepper and self.stepper.is_behind:
            self.stepper.advance()
            self._post_the_step()
        else:
            self.why = ""
            return False
        self.controller.close_menus()
        return True

    def tick(self) -> None:
        if self.stepper and self.stepper.is_behind:
            self.stepper.advance()
            self._post_the_step()
        elif self.controller.known.ending:
            self.pace = None
            self.controller.close_menus()
        else:
            command = self.bot.choose(self.controller.known)
            self.why = self.bot.why
            self.controller.run.file.explain(self.why)
            if not self.controller.play(command):
                self.pace = None

    def menu(self) -> Menu:
        controller = self.controller
        asked = controller.real_dice.whose if controller.real_dice else None

        def stepping(way: int) -> None:
            self.stepper = None if self.stepper else self.controller.run.stepper()
            self._post_the_step()

        def bot_plays(pace: float | None) -> None:
            self.pace = pace
            self.controller.close_menus()
            self.tick()

        def real_dice(way: int) -> None:
            whose = cycled((None, "players", "all"), asked, way)
            controller.real_dice = (
                RealDice(controller.ui, controller.run, whose, self.overlay) if whose else None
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
                _("Real dice"), None, _(_DICE[asked]), [line(_(_ABOUT_DICE), "dim")], key="d", turn=real_dice
            ),
            *improvising.choices(controller),
            Choice(
                _("The players' screen"),
                partial(show, controller.ui, self.audience.menu),
                detail=[
                    line(_("Other terminals and browsers follow, with only what the party knows."), "dim")
                ],
                key="p",
                why_not="" if controller.run.file.path else _("The run is not being saved"),
            ),
            Choice(
                _("What does 1-in-6 mean?"),
                lambda: open_trial(controller.ui, controller.known),
                detail=[
                    line(_("Roll it 100 times. For any other roll or rule, open it and press r."), "dim")
                ],
                key="r",
            ),
            print_choice(controller, self.overlay()),
        ]
        return Menu(_("Demonstration"), choices, width=72)
