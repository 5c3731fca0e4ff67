"""Watching a run: play, step either way, jump to its moments, pin notes, and take over."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable

from crawler.model.errors import Problem
from crawler.runs import shelf
from crawler.runs.locking import is_being_played
from crawler.runs.moments import Moment
from crawler.runs.playback import Playback
from crawler.text.language import _
from crawler.text.phrases import explain
from crawler.ui.menus import rulebook
from crawler.ui.menus.menu import line, tell
from crawler.ui.menus.replaying import KEYS, open_for
from crawler.ui.paint.board import Board, Shot
from crawler.ui.paint.journal import heading
from crawler.ui.paint.rows import Row, ends, key_hint
from crawler.ui.paint.timeline import SIGNS, Timeline
from crawler.ui.play import hints
from crawler.ui.still import shot_of
from crawler.ui.view import Desk, View

SPEEDS = (1, 2, 4, 8, 16, 64)  # commands a second
FASTEST_FRAMES = 16
FOLLOW_PACE = 0.1
LOOK_ROUND_EVERY = 5  # ticks


class ReplayView(View):
    def __init__(self, desk: Desk, playback: Playback, overlay: bool = False, follow: bool = False) -> None:
        super().__init__(desk)
        self.playback, self.board = playback, Board()
        self.overlay, self.follow, self.notice = False, follow, ""
        self._in_play, self._ticks = follow and is_being_played(playback.path), 0
        self.playing, self.speed, self.scrolled = False, 1, 0
        self._timeline: tuple[object, Timeline] | None = None
        self._timeline_y = 0
        self.show_secrets(overlay)
        if follow:
            playback.seek(len(playback))

    def show_secrets(self, overlay: bool) -> None:
        self.overlay = overlay
        if overlay:
            self.playback.disclose()

    @property
    def moments(self) -> list[Moment]:
        return self.playback.moments(self.overlay)

    @property
    def pace(self) -> float | None:
        return (
            1 / min(SPEEDS[self.speed], FASTEST_FRAMES)
            if self.playing
            else FOLLOW_PACE
            if self.follow
            else None
        )

    def timeline(self, width: int) -> Timeline:
        key = len(self.playback), len(self.moments), width
        if not self._timeline or self._timeline[0] != key:
            self._timeline = key, Timeline(self.moments, len(self.playback), width - 2)
        return self._timeline[1]

    def shot(self, width: int, height: int) -> Shot:
        playback, shot = self.playback, shot_of(self.playback, self.overlay)
        here = self.moments[self.moment_index(bisect_left) : self.moment_index(bisect_right)]
        said: Row = [
            (f" {heading(playback.line(playback.position))}  " if playback.position else " ", "text")
        ]
        said += [
            (f"{SIGNS[moment.kind][0]} {_(SIGNS[moment.kind][2])}  ", SIGNS[moment.kind][1])
            for moment in here
        ]
        turns = _("turn {turn} of {last}").format(
            turn=playback.turn_at(playback.position), last=playback.last_turn
        )
        speed = f"{'▸' if self.playing else '·'} ×{SPEEDS[self.speed]}"
        keys = [key_hint(_(key) if key == "Space" else key, _(hint)) for key, hint, _help in KEYS]
        shot.badge = _("Following") if self._in_play else _("Not in play") if self.follow else _("Replay")
        shot.scrolled = self.scrolled
        if self.notice:
            said = [(f" {self.notice}", "bad")]
        if playback.position in (0, len(playback) - 1) and not self.follow:
            shot.caption = [
                *(line(f" {explain(notice)}", "bad") for notice in playback.notices),
                *shot.caption,
            ]
        shot.foot = [
            ends(said, [(f"{turns}  {speed} ", "dim")], width),
            [(" ", "text"), *self.timeline(width).row(playback.position)] if width else [],
            *hints.fitted(keys, key_hint("?", _("help")), max(width, 20), 1 if height < 30 else 2),
        ]
        self._timeline_y = height - len(shot.foot) + 1
        return shot

    def draw(self, width: int, height: int) -> list[Row]:
        return self.board.draw(self.shot(width, height), self.desk.theme, width, height)

    def moment_index(self, bisect: Callable[..., int]) -> int:
        return bisect(self.moments, self.playback.position, key=lambda moment: moment.position)

    def go(self, position: int) -> None:
        self.playback.seek(position)
        self.scrolled = 0

    def catch_up(self, look_round: bool = True) -> None:
        """Take in what the followed game has played. If that goes on in another file, so do we."""
        at_end = self.playback.position == len(self.playback) - 1
        try:
            grown = self.playback.refresh()
            if look_round:
                self._in_play = is_being_played(self.playback.path)
                if not self._in_play and self._move_on():
                    grown = at_end = True
        except Problem as problem:
            self.follow = self._in_play = False
            tell(self.desk, _("Take note"), explain(problem))
        else:
            if grown and at_end:
                self.go(len(self.playback))

    def _move_on(self) -> bool:
        if path := shelf.being_played_instead(self.playback.path, self.desk.saves):
            self.playback, self._timeline, self._in_play = Playback.open(path), None, True
            self.show_secrets(self.overlay)
        return self._in_play

    def tick(self) -> None:
        if self.follow:
            self._ticks += 1
            self.catch_up(look_round=not self._ticks % LOOK_ROUND_EVERY)
        playback = self.playback
        for _step in range(max(SPEEDS[self.speed] // FASTEST_FRAMES, 1)):
            if self.playing:
                turn = playback.turn_at(playback.position)
                self.go(playback.position + 1)
                now = playback.turn_at(playback.position)
                self.playing = playback.position < len(playback) - 1 and not (
                    now != turn and now in playback.notes
                )

    def press(self, key: str) -> None:
        playback, position = self.playback, self.playback.position
        way, self.notice = self.desk.keys.action.get(key, ""), ""
        if key == " ":
            self.playing = not self.playing
            if self.playing and position == len(playback) - 1 and not self.follow:
                self.go(0)
        elif key in ("f", "s"):
            self.speed = max(0, min(self.speed + (1 if key == "f" else -1), len(SPEEDS) - 1))
        elif key == "d":
            self.show_secrets(not self.overlay)
        elif key in ("pageup", "pagedown") and self.overlay:
            self.scroll(-8 if key == "pageup" else 8)
        elif key in ("q", "escape"):
            self.desk.close(self)
        else:
            self.playing = False
            if (to := self._jump(key, way)) is not None:
                self.go(to)
            else:
                open_for(self, key)

    def _jump(self, key: str, way: str) -> int | None:
        playback, position, moments = self.playback, self.playback.position, self.moments
        turn = playback.turn_at(position)
        if key in ("n", "tab"):
            later = self.moment_index(bisect_right)
            return moments[later].position if later < len(moments) else len(playback)
        if key in ("p", "shift+tab"):
            earlier = self.moment_index(bisect_left)
            return moments[earlier - 1].position if earlier else 0
        if key == "b":
            before = moments[: self.moment_index(bisect_right)]
            return next((moment.position - 1 for moment in reversed(before) if moment.kind == "fight"), 0)
        if way in ("south", "step east"):
            return playback.position_of_turn(playback.turn_at(min(position + 1, len(playback) - 1)))
        if way in ("north", "step west"):
            return playback.position_of_turn(turn - 1)
        leaps = {"pageup": -50, "pagedown": 50, "home": -position, "end": len(playback)}
        step = {"west": -1, "east": 1}.get(way) or leaps.get(key)
        return None if step is None else position + step

    def click(self, x: int, y: int) -> None:
        if y == self._timeline_y and self._timeline:
            self.go(self._timeline[1].position_at(x - 1))
        elif rule := self.board.rule_at(x, y):
            self.playing = False
            rulebook.open_rule(self.desk, self.playback.world.known, rule)

    def scroll(self, rows: int) -> None:
        if self.overlay:
            self.scrolled = max(self.scrolled - rows, 0)
        else:
            self.go(self.playback.position + (1 if rows > 0 else -1))
