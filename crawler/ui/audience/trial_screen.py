"""Rolling one roll a hundred times. In a game, the players' screens show it too."""

from secrets import token_hex

from msgspec.structs import replace

from crawler.model.events.time import Roll
from crawler.model.knowledge import Knowledge
from crawler.model.trial import ROLLS, Trial
from crawler.runs import audience_state
from crawler.text.language import _
from crawler.text.trials import choosing, figures
from crawler.ui.actions import Action
from crawler.ui.audience import tally
from crawler.ui.audience.tally import Tally
from crawler.ui.menus.leaving import RunScreen
from crawler.ui.menus.menu import Menu, MenuScreen, line
from crawler.ui.paint.rows import Row, key_hint
from crawler.ui.screen import Ui

AGAIN, SHOW_IT = "r", "p"


class TrialScreen(MenuScreen):
    def __init__(self, ui: Ui, known: Knowledge | None, trial: Trial, public: bool) -> None:
        games = [screen for screen in ui.screens if isinstance(screen, RunScreen)]
        self.run = games[-1].run.file.path if games else None
        self.known, self.public = known, public or not self.run
        self._width = tally.WIDTH
        self._roll(trial, ui)
        super().__init__(ui, self._menu)

    def _roll(self, trial: Trial, ui: Ui) -> None:
        self.tally = Tally(replace(trial, seed=token_hex(4)), ROLLS if ui.spoken else 0)
        audience_state.update(self.run, trial=self.tally.trial if self.public else None)

    def _menu(self) -> Menu:
        if self.ui.spoken:
            text = self.tally.in_words(self.known)
            text.append(line(_("{key} rolls again; left and right change the chance.").format(key=AGAIN)))
        else:
            text = self.tally.rows(self.known, self._width - 4)
        if not self.public:
            words = _("This roll is a secret, so the players' screen shows it only after {key}.")
            text.append(line(words.format(key=SHOW_IT), "secret"))
        return Menu(figures.title(self.tally.trial), text=text, width=tally.WIDTH)

    def draw(self, width: int, height: int) -> list[Row]:
        self._width = min(width, tally.WIDTH)
        self.menu = self.build()
        return super().draw(width, height)

    @property
    def pace(self) -> float | None:
        return tally.PACE if self.tally.is_rolling else None

    def tick(self) -> None:
        self.tally.roll_on()

    def hints(self) -> list[Row]:
        return [
            key_hint(AGAIN, _("roll again"), AGAIN),
            self.keys.hint(Action.WEST, Action.EAST, words=_("change the chance")),
            *[key_hint(SHOW_IT, _("show the players"), SHOW_IT)] * (not self.public),
            self.keys.hint(Action.BACK),
        ]

    def takes(self, key: str) -> bool:
        return key == AGAIN or (key == SHOW_IT and not self.public)

    def press(self, key: str) -> None:
        if self.takes(key):
            self.public, self.unused_key = self.public or key == SHOW_IT, ""
            self._roll(self.tally.trial, self.ui)
            self.shown()
        else:
            super().press(key)

    def act(self, action: Action) -> None:
        if action in (Action.WEST, Action.EAST):
            trial = self.tally.trial
            (low, high), step = figures.target_range(trial), 5 if trial.sides == 100 else 1
            target = trial.target + (step if action is Action.EAST else -step)
            self._roll(replace(trial, target=max(low, min(target, high))), self.ui)
            self.shown()
        else:
            super().act(action)

    def closed(self) -> None:
        audience_state.update(self.run, trial=None)


def open_trial(ui: Ui, known: Knowledge | None, rule: str = "", roll: Roll | None = None) -> None:
    if roll and known:
        ui.open(TrialScreen(ui, known, choosing.of_a_roll(roll), choosing.is_public(roll, known)))
    else:
        ui.open(TrialScreen(ui, known, choosing.of_a_rule(rule, known), public=True))
