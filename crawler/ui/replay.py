"""Watching a run: play, step either way, jump to its moments, pin notes, and take over."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import lru_cache, partial

from crawler.model.errors import Problem
from crawler.runs import saves_folder
from crawler.runs.access import PlayerReplay, PlayerRun
from crawler.runs.line_list import LineList
from crawler.runs.locking import is_being_played
from crawler.runs.moments import Moment
from crawler.text.language import _, language
from crawler.text.phrases import explain
from crawler.ui.actions import Action, Scope
from crawler.ui.keys import Keymap
from crawler.ui.menus import history, replaying, rulebook
from crawler.ui.menus.dice import show_the_dice
from crawler.ui.menus.menu import line, show, tell
from crawler.ui.menus.waiting import wait_for
from crawler.ui.overlay.room_notes import room_notes
from crawler.ui.paint.layout import Frame, Layout
from crawler.ui.paint.log_pane import heading
from crawler.ui.paint.rows import Row, ends
from crawler.ui.paint.timeline import SIGNS, Timeline
from crawler.ui.play import hints, pointing
from crawler.ui.screen import Screen, Ui
from crawler.ui.screenshots import frame_of

SPEEDS = (1, 2, 4, 8, 16, 64)  # commands a second
FASTEST_FRAMES = 16
FOLLOW_PACE = 0.1
LOOK_ROUND_EVERY = 5  # ticks
PAGE = 50  # commands
HINTS = (
    Action.PLAY,
    Action.STEP_BACK,
    Action.STEP_ON,
    Action.NEXT_MOMENT,
    Action.LAST_MOMENT,
    Action.BEFORE_FIGHT,
    Action.OVERLAY,
    Action.TAKE_OVER,
    Action.REVIEW,
    Action.EXPORT,
    Action.GO_TO_TURN,
    Action.TURN_BACK,
    Action.TURN_ON,
    Action.FASTER,
    Action.SLOWER,
    Action.MOMENTS,
    Action.NEXT_DEATH,
    Action.NOTE,
    Action.LOOK,
    Action.PARTY,
    Action.LOG,
    Action.DICE,
    Action.QUIT,
)


def offered(keys: Keymap, actions: tuple[Action, ...] = HINTS) -> list[Row]:
    return keys.hints(tuple(it for it in actions if it in keys.actions))


@lru_cache(1)
def _key_rows(keys: Keymap, width: int, height: int, ended: bool, _language: str) -> list[Row]:
    """At the end of a run, the review comes first."""
    first = keys.hints((Action.REVIEW,)) if ended and Action.REVIEW in keys.actions else []
    listed = [*first, *(it for it in offered(keys) if it not in first)]
    return hints.fitted(listed, keys.hint(Action.HELP), width, height)


class ReplayScreen(Screen):
    """`game_for` makes the screen on which a run that is taken over goes on."""

    scope = Scope.REPLAY
    layout: Layout

    def __init__(
        self,
        ui: Ui,
        replay: PlayerReplay,
        game_for: Callable[[PlayerRun], Screen],
        overlay: bool = False,
        follow: bool = False,
    ) -> None:
        super().__init__(ui)
        self.replay, self.game_for, self.layout = replay, game_for, Layout()
        self.overlay, self.follow = overlay, follow
        self.playing, self.speed, self.scrolled = False, 1, 0
        self._in_play, self._ticks = follow and is_being_played(replay.path), 0
        self._timeline: tuple[object, Timeline] | None = None
        self._timeline_y = 0
        if follow:
            replay.seek(replay.last_position())

    @property
    def moments(self) -> list[Moment]:
        return self.replay.moments(self.overlay)

    @property
    def pace(self) -> float | None:
        if self.playing:
            return 1 / min(SPEEDS[self.speed], FASTEST_FRAMES)
        return FOLLOW_PACE if self.follow else None

    def timeline(self, width: int) -> Timeline:
        length = self.replay.last_position() + 1
        key = self.replay, length, len(self.moments), width
        if not self._timeline or self._timeline[0] != key:
            self._timeline = key, Timeline(self.moments, length, width - 2)
        return self._timeline[1]

    def frame(self, width: int, height: int) -> Frame:
        replay, position, frame = self.replay, self.replay.position(), frame_of(self.replay, self.overlay)
        said: Row = [(f" {heading(replay.line(position))}  " if position else " ", "text")]
        for moment in self.moments[self._moment_index(bisect_left) : self._moment_index(bisect_right)]:
            sign, ink, words = SIGNS[moment.kind]
            said.append((f"{sign} {_(words)}  ", ink))
        if self.unused_key:
            said = line(f" {self.unused_key}", "bad")
        speed = f"{'▸' if self.playing else '·'} ×{SPEEDS[self.speed]}"
        frame.badge = _("Following") if self._in_play else _("Not in play") if self.follow else _("Replay")
        frame.scrolled, frame.caption = self.scrolled, [*frame.caption, *room_notes(frame.secrets)]
        if position in (0, replay.last_position()) and not self.follow:
            frame.caption = [*(line(f" {explain(it)}", "bad") for it in replay.notices()), *frame.caption]
        ended = bool(replay.known().ending)
        frame.foot = [
            ends(said, [(f"{self.progress()}  {speed} ", "dim")], width),
            [(" ", "text"), *self.timeline(width).row(position)] if width else [],
            *_key_rows(self.keys, max(width, 20), 1 if height < 30 else 2, ended, language()),
        ]
        self._timeline_y = height - len(frame.foot) + 1
        return frame

    def progress(self) -> str:
        return _("turn {turn} of {last}").format(turn=self.replay.turn(), last=self.replay.last_turn())

    def draw(self, width: int, height: int) -> list[Row]:
        return self.layout.draw(self.frame(width, height), self.ui.theme, width, height)

    def free_width(self, width: int) -> int:
        return min(self.layout.map_size[0], width)

    def foes_at(self) -> tuple[int, int] | None:
        return self.layout.foes_at

    def _moment_index(self, bisect: Callable[..., int]) -> int:
        return bisect(self.moments, self.replay.position(), key=lambda moment: moment.position)

    def go(self, position: int) -> None:
        self.replay.seek(position)
        self.scrolled = 0

    def catch_up(self, look_round: bool = True) -> None:
        """Take in what the followed game has played. If that goes on in another file, so do we."""
        at_end = self.replay.position() == self.replay.last_position()
        try:
            grown = self.replay.refresh()
            if look_round:
                self._in_play = is_being_played(self.replay.path)
            left = look_round and not self._in_play
            if path := left and saves_folder.being_played_instead(self.replay.path, self.ui.saves):
                self.replay = PlayerReplay.open(path)
                self._in_play = grown = at_end = True
        except Problem as problem:
            self.follow = self._in_play = False
            tell(self.ui, _("Take note"), explain(problem))
        else:
            if grown and at_end:
                self.go(self.replay.last_position())

    def tick(self) -> None:
        if self.follow:
            self._ticks += 1
            self.catch_up(look_round=not self._ticks % LOOK_ROUND_EVERY)
        replay = self.replay
        for _step in range(max(SPEEDS[self.speed] // FASTEST_FRAMES, 1)):
            if self.playing:
                turn = replay.turn()
                self.go(replay.position() + 1)
                at_a_note = replay.turn() != turn and replay.turn() in replay.notes()
                self.playing = replay.position() < replay.last_position() and not at_a_note

    def act(self, action: Action) -> None:
        match action:
            case Action.PLAY:
                self.playing = not self.playing
                if self.playing and self.replay.position() == self.replay.last_position() and not self.follow:
                    self.go(0)
            case Action.FASTER | Action.SLOWER:
                self.speed = max(0, min(self.speed + (1 if action is Action.FASTER else -1), len(SPEEDS) - 1))
            case Action.OVERLAY:
                self.overlay = not self.overlay
            case Action.PAGE_UP | Action.PAGE_DOWN if self.overlay:
                self.scroll(-8 if action is Action.PAGE_UP else 8)
            case Action.QUIT | Action.BACK:
                self.ui.close(self)
            case _:
                self.playing = False
                if (position := self._jump(action)) is None:
                    self._open(action)
                else:
                    self.go(position)

    def _jump(self, action: Action) -> int | None:
        replay, position, moments = self.replay, self.replay.position(), self.moments
        last = replay.last_position()
        match action:
            case Action.NEXT_MOMENT:
                later = self._moment_index(bisect_right)
                return moments[later].position if later < len(moments) else last
            case Action.LAST_MOMENT:
                earlier = self._moment_index(bisect_left)
                return moments[earlier - 1].position if earlier else 0
            case Action.BEFORE_FIGHT:
                before = moments[: self._moment_index(bisect_right)]
                return next((it.position - 1 for it in reversed(before) if it.kind == "fight"), 0)
            case Action.TURN_ON:
                return replay.position_of_turn(replay.turn_at(min(position + 1, last)))
            case Action.TURN_BACK:
                return replay.position_of_turn(replay.turn() - 1)
        return {
            Action.STEP_BACK: position - 1,
            Action.STEP_ON: position + 1,
            Action.PAGE_UP: position - PAGE,
            Action.PAGE_DOWN: position + PAGE,
            Action.FIRST: 0,
            Action.LAST: last,
        }.get(action)

    def _open(self, action: Action) -> None:
        ui, replay, known = self.ui, self.replay, self.replay.known()
        match action:
            case Action.GO_TO_TURN:
                replaying.ask_for_a_turn(ui, replay, self.go)
            case Action.NOTE:
                replaying.ask_for_a_note(ui, replay)
            case Action.LOOK:
                if known.depth:
                    ui.open(pointing.Look(self))
            case Action.LOG:
                history.browse(ui, known, replay.lines(replay.position()), rolls=False)
            case Action.ROLLS:
                self.overlay, lines = True, replay.secrets().lines()
                history.browse(ui, known, LineList(replay.position() + 1, lines.__getitem__), rolls=True)
            case Action.DICE:
                seen = replay.lines(replay.last_position())
                show_the_dice(ui, known, replay.secrets().lines() if self.overlay else seen)
            case Action.RULEBOOK:
                rulebook.open_rulebook(ui, known)
            case Action.TAKE_OVER:
                show(ui, partial(replaying.taking_over, self._take_over))
            case Action.MOMENTS:
                ui.open(replaying.MomentList(ui, replay, self.moments, self._visit))
            case Action.NEXT_DEATH:
                if deaths := [it.position for it in self.moments if it.kind == "death"]:
                    self.go(next((it for it in deaths if it > replay.position()), deaths[0]))
                else:
                    tell(ui, _("Notable moments"), _("Nobody dies in this run."))
            case Action.REVIEW:
                from crawler.ui.menus.reviewing import open_review

                open_review(ui, replay.path, self._visit, self.take_over_at)
            case Action.PARTY:
                show(ui, partial(replaying.party, known))
            case Action.EXPORT:
                from crawler.ui.menus.exporting import open_exports

                ended = bool(replay.last_known().ending)
                open_exports(ui, replay.path, ended, replay.position(), self.overlay)
            case Action.HELP:
                show(ui, partial(replaying.help_page, self.keys))
            case _:
                raise NotImplementedError(action)

    def _visit(self, position: int) -> None:
        self.go(position)
        self.ui.back_to(self)

    def take_over_at(self, position: int) -> None:
        self._visit(position)
        self._take_over(fresh_dice=True)

    def _take_over(self, fresh_dice: bool) -> None:
        work = self.replay.taking_over(self.ui.saves, fresh_dice)
        wait_for(self.ui, _("Opening the run"), work, lambda run: self.ui.replace(self, self.game_for(run)))

    def click(self, x: int, y: int) -> None:
        if y == self._timeline_y and self._timeline:
            self.go(self._timeline[1].position_at(x - 1))
        elif rule := self.layout.rule_at(x, y):
            self.playing = False
            rulebook.open_rule(self.ui, self.replay.known(), rule, self.layout.roll_at(x, y))

    def scroll(self, rows: int) -> None:
        if self.overlay:
            self.scrolled = max(self.scrolled - rows, 0)
        else:
            self.go(self.replay.position() + (1 if rows > 0 else -1))
