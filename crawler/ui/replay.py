"""Watching a run: play, step either way, jump to its moments, pin notes, and take over."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial

from crawler.model.errors import N_, BadInput, Problem
from crawler.runs import shelf
from crawler.runs.playback import Playback
from crawler.text.language import _
from crawler.text.narration import narrate
from crawler.text.phrases import explain, hero_title, name_of
from crawler.ui.menus import history, rulebook, sheet
from crawler.ui.menus.dice import show_the_dice
from crawler.ui.menus.menu import Choice, Menu, line, show, tell
from crawler.ui.menus.prompt import Prompt, as_number
from crawler.ui.paint.board import Board, Shot
from crawler.ui.paint.journal import heading, ink_of
from crawler.ui.paint.rows import GLUE, Row, ends, key_hint
from crawler.ui.paint.timeline import SIGNS, Timeline
from crawler.ui.play import hints, pointing
from crawler.ui.play.screen import PlayView
from crawler.ui.still import shot_of
from crawler.ui.view import Desk, View

SPEEDS = (1, 2, 4, 8, 16, 64)  # commands a second
FASTEST_FRAMES = 16
FOLLOW_PACE = 0.1
LOG_LINES = 200

KEYS = (
    ("Space", N_("play"), N_("Play or pause; playing pauses at each note")),
    ("←→", N_("step"), N_("One command back or on: a turn, or a round of a fight")),
    ("n p", N_("moment"), N_("The next or the previous notable moment; or click the timeline")),
    ("d", N_("referee"), N_("The debug overlay: the true map and the secret rolls")),
    ("t", N_("take over"), N_("Play on from here in a new run")),
    ("g", N_("go to"), N_("Go to a turn; Home and End go to either end")),
    ("↑↓", N_("turn"), N_("One whole turn back or on")),
    ("f s", N_("speed"), N_("Faster, slower")),
    ("o", N_("moments"), N_("List the notable moments")),
    ("a", N_("note"), N_("Pin a note to this turn")),
    ("v", N_("look"), N_("Look at a square")),
    ("c", N_("party"), N_("The heroes' sheets")),
    ("m D", N_("log"), N_("The log or the rolls, line by line, with their rules")),
    ("e", N_("the dice"), N_("Successes: expected and rolled")),
    ("q", N_("quit"), N_("Leave the replay")),
)


class ReplayView(View):
    def __init__(self, desk: Desk, playback: Playback, overlay: bool = False, follow: bool = False) -> None:
        super().__init__(desk)
        self.playback, self.board = playback, Board()
        self.overlay, self.follow = overlay, follow
        self.playing, self.speed, self.scrolled = False, 1, 0
        self._timeline: tuple[object, Timeline] | None = None
        self._timeline_y = 0
        if follow:
            playback.seek(len(playback))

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
        key = len(self.playback), len(self.playback.moments), width
        if not self._timeline or self._timeline[0] != key:
            self._timeline = key, Timeline(self.playback.moments, len(self.playback), width - 2)
        return self._timeline[1]

    def shot(self, width: int, height: int) -> Shot:
        playback, shot = self.playback, shot_of(self.playback, self.overlay)
        here = playback.moments[self._moment_index(bisect_left) : self._moment_index(bisect_right)]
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
        shot.badge, shot.scrolled = _("Following") if self.follow else _("Replay"), self.scrolled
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

    def _moment_index(self, bisect: Callable[..., int]) -> int:
        return bisect(self.playback.moments, self.playback.position, key=lambda moment: moment.position)

    def go(self, position: int) -> None:
        self.playback.seek(position)
        self.scrolled = 0

    def tick(self) -> None:
        playback = self.playback
        at_end = playback.position == len(playback) - 1
        try:
            if self.follow and playback.refresh() and at_end:
                self.go(len(playback))
        except Problem as problem:
            self.follow = False
            tell(self.desk, _("Take note"), explain(problem))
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
        way = self.desk.keys.action.get(key, "")
        if key == " ":
            self.playing = not self.playing
            if self.playing and position == len(playback) - 1 and not self.follow:
                self.go(0)
        elif key in ("f", "s"):
            self.speed = max(0, min(self.speed + (1 if key == "f" else -1), len(SPEEDS) - 1))
        elif key == "d":
            self.overlay = not self.overlay
        elif key in ("pageup", "pagedown") and self.overlay:
            self.scroll(-8 if key == "pageup" else 8)
        elif key in ("q", "escape"):
            self.desk.close(self)
        else:
            self.playing = False
            if (to := self._jump(key, way)) is not None:
                self.go(to)
            else:
                self._open(key)

    def _jump(self, key: str, way: str) -> int | None:
        playback, position, moments = self.playback, self.playback.position, self.playback.moments
        turn = playback.turn_at(position)
        if key in ("n", "tab"):
            later = self._moment_index(bisect_right)
            return moments[later].position if later < len(moments) else len(playback)
        if key in ("p", "shift+tab"):
            earlier = self._moment_index(bisect_left)
            return moments[earlier - 1].position if earlier else 0
        if way in ("south", "step east"):
            return playback.position_of_turn(playback.turn_at(min(position + 1, len(playback) - 1)))
        if way in ("north", "step west"):
            return playback.position_of_turn(turn - 1)
        leaps = {"pageup": -50, "pagedown": 50, "home": -position, "end": len(playback)}
        step = {"west": -1, "east": 1}.get(way) or leaps.get(key)
        return None if step is None else position + step

    def _open(self, key: str) -> None:
        desk, playback, known = self.desk, self.playback, self.playback.world.known
        turn = playback.turn_at(playback.position)
        if key == "g":
            desk.open(
                Prompt(
                    desk,
                    _("Go to a turn"),
                    _("From 0 to {last}:").format(last=playback.last_turn),
                    self._go_to_turn,
                    limit=9,
                )
            )
        elif key == "a":
            desk.open(
                Prompt(
                    desk,
                    _("Pin a note to this turn"),
                    _("It is shown whenever the run is replayed."),
                    partial(playback.add_note, turn),
                )
            )
        elif key == "v" and known.depth:
            desk.open(pointing.Look(self))
        elif key in ("m", "D"):
            history.browse(desk, known, playback.recent(LOG_LINES), rolls=key == "D")
        elif key == "e":
            show_the_dice(desk, known, map(playback.line, range(len(playback))))
        elif key in ("R", "f2"):
            rulebook.open_rulebook(desk, known)
        elif build := {
            "t": self._take_over,
            "o": self._moments,
            "c": self._party,
            "?": _help,
            "f1": _help,
        }.get(key):
            show(desk, build)

    def _go_to_turn(self, text: str) -> None:
        turn = as_number(text)
        if turn is None:
            raise BadInput("That needs a number from {low} to {high}.", low=0, high=self.playback.last_turn)
        self.playback.check_turn(turn)
        self.go(self.playback.position_of_turn(turn))

    def _moments(self) -> Menu:
        def told(position: int) -> list[Row]:
            entries = narrate(self.playback.last_known, self.playback.line(position).events)
            return [[(f"{entry.text} ", ink_of(entry)) for entry in entries]]

        def visit(position: int) -> None:
            self.go(position)
            self.desk.back_to(self)

        choices = [
            Choice(
                f"{sign} {_(words)}",
                partial(visit, moment.position),
                _("Turn {turn}").format(turn=moment.turn),
                partial(told, moment.position),
                ink=ink,
            )
            for moment in self.playback.moments
            for sign, ink, words in [SIGNS[moment.kind]]
        ]
        return Menu(_("Notable moments"), choices, width=72, start=self._moment_index(bisect_left))

    def _party(self) -> Menu:
        known = self.playback.world.known
        heroes = [hero for hero in known.people.values() if hero.role in ("hero", "dead")]
        choices = [
            Choice(
                f"{name_of(known, hero.id)}, {hero_title(known, hero)}",
                detail=partial(sheet.whole, known, hero),
            )
            for hero in heroes
        ]
        return Menu(_("Party"), choices, width=78)

    def _take_over(self) -> Menu:
        playback, desk = self.playback, self.desk

        def take(fresh: bool) -> None:
            try:
                run = playback.take_over(playback.position, shelf.new_path(desk.saves, playback.setup), fresh)
            except Problem as problem:
                tell(desk, _("Take note"), explain(problem))
            else:
                desk.replace(self, PlayView(desk, run))

        choices = [
            Choice(
                _("With the same dice"),
                partial(take, False),
                detail=[
                    line(_("Each rule's dice come up as they did. What if you had done something else?"))
                ],
                key="s",
            ),
            Choice(
                _("With fresh dice"),
                partial(take, True),
                detail=[line(_("The dungeon is the same, and the luck is new."))],
                key="f",
            ),
        ]
        return Menu(
            _("Take over from here"),
            choices,
            [line(_("You play on in a new run. This one is left as it is."), "dim")],
        )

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


def _help() -> Menu:
    keys: list[Row] = [
        [(f"{_(key) if key == 'Space' else key:<10}", "key"), (_(words), "text")]
        for key, _hint, words in KEYS
    ]
    signs: Row = [
        span
        for sign, ink, words in SIGNS.values()
        for span in ((f"{sign}{GLUE}", ink), (f"{_(words)}  ", "dim"))
    ]
    return Menu(_("Replay"), text=[*keys, [], signs], width=78)
