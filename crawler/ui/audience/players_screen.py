"""The players' screen: a run with only what the party knows. No key of it asks for a secret, or plays."""

from functools import cached_property, partial
from itertools import islice
from typing import NoReturn

from crawler.model.knowledge import Knowledge
from crawler.model.trial import ROLLS
from crawler.runs import audience_state
from crawler.runs.access import RECENT_IN_A_REPLAY, PlayerReplay, PlayerRun
from crawler.runs.line_list import LineList
from crawler.runs.lines import Line
from crawler.runs.moments import Moment
from crawler.text.language import _
from crawler.text.trials import figures
from crawler.ui.actions import Action
from crawler.ui.audience import tally
from crawler.ui.audience.tally import Tally
from crawler.ui.keys import Keymap
from crawler.ui.menus import history, replaying, rulebook
from crawler.ui.menus.help import key_list
from crawler.ui.menus.menu import Menu, line, show
from crawler.ui.paint.layout import Frame
from crawler.ui.paint.rows import Row, boxed, laid_over, wrap
from crawler.ui.play import hints
from crawler.ui.play.briefing import introduction
from crawler.ui.replay import ReplayScreen
from crawler.ui.screen import Ui

_LOOKING = (Action.LOOK, Action.PARTY, Action.LOG, Action.RULEBOOK, Action.QUIT)
_SEEKING = (
    Action.PLAY, Action.FASTER, Action.SLOWER, Action.STEP_BACK, Action.STEP_ON, Action.TURN_BACK,
    Action.TURN_ON, Action.GO_TO_TURN, Action.NEXT_MOMENT, Action.LAST_MOMENT, Action.BEFORE_FIGHT,
    Action.MOMENTS, Action.PAGE_UP, Action.PAGE_DOWN, Action.FIRST, Action.LAST,
)  # fmt: skip


def _no_game(run: PlayerRun) -> NoReturn:
    raise NotImplementedError("The players' screen has no key that takes a run over.")


class PlayersScreen(ReplayScreen):
    """One that follows shows only the present, since even a count of commands would give the referee away."""

    def __init__(self, ui: Ui, replay: PlayerReplay, follow: bool = True, numbers: bool = True) -> None:
        super().__init__(ui, replay, _no_game, follow=follow)
        self._numbers = numbers
        self.tally: Tally | None = None
        self._moment: object = None
        self._read_state()

    @cached_property
    def keys(self) -> Keymap:
        return self.ui.keymap(self.scope).only((*_LOOKING, Action.HELP, *(() if self.follow else _SEEKING)))

    @property
    def moments(self) -> list[Moment]:
        """A pinned note is not something that the party knows."""
        return [it for it in self.replay.moments(False) if it.kind != "note"]

    def _read_state(self) -> None:
        state = audience_state.read(self.replay.path)
        self.numbers = self._numbers and state.numbers
        trial, self._shown_to = (state.trial, state.shown_to) if self._in_play else (None, None)
        if trial != (self.tally and self.tally.trial):
            self.tally = Tally(trial, ROLLS if self.ui.spoken else 0) if trial else None

    def catch_up(self, look_round: bool = True) -> None:
        super().catch_up(look_round)
        self._read_state()

    def tick(self) -> None:
        super().tick()
        if self.tally:
            self.tally.roll_on()

    def _look(self) -> None:
        """Work out what the players have been shown, if that may have changed."""
        replay = self.replay
        moment = replay, replay.position(), replay.rewinds(), self._shown_to
        if moment == self._moment:
            return
        self._moment, self._last, self._known = moment, replay.position(), replay.known()
        newest = replay.line(self._last)
        if self._shown_to and 0 <= self._shown_to[0] <= self._last:
            self._last = self._shown_to[0]
            self._known, newest = replay.part_way(*self._shown_to)
        last = self._last
        self._all = LineList(last + 1, lambda at: replay.line(at) if at < last else newest)
        # What the referee does in secret leaves a line with no events, which must not so much as dim the log.
        self._lines = [*islice((it for it in reversed(self._all) if it.events), RECENT_IN_A_REPLAY)][::-1]
        self._odds = hints.hints(self._known).odds if newest == replay.line(last) else ""

    @property
    def known(self) -> Knowledge:
        self._look()
        return self._known

    @property
    def lines(self) -> list[Line]:
        self._look()
        return self._lines

    @property
    def state(self) -> str:
        """The line at the foot."""
        if self.known.ending:
            return _("The run is over.")
        if self.follow and not self._in_play:
            return _("Nobody is playing this run just now.")
        return self._odds if self.numbers else ""

    def frame(self, width: int, height: int) -> Frame:
        frame = Frame(self.known, self.lines, badge=_("Players' view"), numbers=self.numbers)
        if self.known.depth and not self.known.turn:
            frame.caption = [line(f" {introduction(self.known, self.replay.introduction)}", "story")]
        if self.follow:
            said = line(f" {self.unused_key}", "bad") if self.unused_key else line(f" {self.state}", "rule")
            frame.foot = [
                said,
                *hints.fitted(self.keys.hints(_LOOKING), self.keys.hint(Action.HELP), width, 1),
            ]
        else:
            frame.foot = super().frame(width, height).foot
        return frame

    def draw(self, width: int, height: int) -> list[Row]:
        rows, outer = super().draw(width, height), min(width, tally.WIDTH)
        if not self.tally or outer < 12 or self.ui.top is not self:
            return rows
        inside = [row for it in self.tally.rows(self.known, outer - 4) for row in wrap(it, outer - 4)]
        box = boxed(inside[: max(height - 2, 0)], outer, figures.title(self.tally.trial))
        return laid_over(rows, box, (width - outer) // 2, max(min(height // 8, height - len(box)), 0), 0)

    def act(self, action: Action) -> None:
        match action:
            case _ if action not in self.keys.actions:
                pass
            case Action.HELP:
                show(self.ui, lambda: Menu(_("The players' screen"), text=key_list(self.keys), width=78))
            case Action.RULEBOOK:
                rulebook.open_rulebook(self.ui, self.known if self.numbers else None)
            case Action.PARTY:
                show(self.ui, partial(replaying.party, self.known))
            case Action.LOG:
                history.browse(self.ui, self.known, self._all, rolls=False)
            case _:
                super().act(action)

    def click(self, x: int, y: int) -> None:
        if rule := self.layout.rule_at(x, y):
            rulebook.open_rule(self.ui, self.known if self.numbers else None, rule)
        else:
            super().click(x, y)

    def scroll(self, rows: int) -> None:
        if not self.follow:
            super().scroll(rows)
