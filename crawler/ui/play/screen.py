"""The game screen: each key becomes a command, a prompt or a menu."""

from collections.abc import Callable, Sequence

from crawler.model.commands import Command
from crawler.model.errors import Problem
from crawler.model.events.fights import EncounterBegan
from crawler.model.knowledge import Knowledge
from crawler.model.squares import DIRECTIONS, STEPS, Square
from crawler.rules import doors, listening, locks, reach, routes, spikes, stairs
from crawler.runs.lines import Line
from crawler.runs.run import Run
from crawler.text.language import _
from crawler.text.phrases import explain
from crawler.ui.keys import does_nothing
from crawler.ui.menus.leaving import RunView
from crawler.ui.menus.menu import Menu, confirm, line
from crawler.ui.paint.board import Board, Shot
from crawler.ui.paint.rows import Row
from crawler.ui.play import hints, pointing
from crawler.ui.play.alarm import Alarm
from crawler.ui.play.guide import Guide
from crawler.ui.play.journey import DOWNWARD, HOME, Journey
from crawler.ui.play.sights import introduction
from crawler.ui.play.table import Table
from crawler.ui.view import Desk


def _takes_a_spike(known: Knowledge, at: Square) -> bool:
    return spikes.can_spike(known, at) or (spikes.is_spiked(known, at) and not known.encounter)


def _open_or_shut(table: Table, at: Square) -> Menu:
    shut = table.choice(_("Shut it and spike it"), Command.at("spike", at, "shut"), key="s", then="leave")
    return Menu(
        _("The door stands open"),
        [shut, table.choice(_("Wedge it open"), Command.at("spike", at), key="w", then="leave")],
        width=44,
        low=True,
    )


_REACHING: dict[str, reach.Suits] = {
    "open": doors.can_open,
    "listen": listening.can_listen,
    "pick": locks.needs_thief,
    "spike": _takes_a_spike,
    "wedge": doors.can_wedge,
    "stairs": stairs.is_stairs,
}
_PLAIN = {
    *DIRECTIONS,
    *(f"step {way}" for way in DIRECTIONS),
    "explore",
    "search",
    "rest",
    "wait",
    "fight",
    "tend",
}
_BOUND_FOR = {"keep going": None, "home": HOME, "delve": DOWNWARD}
_POINTERS = {"look": pointing.Look, "go": pointing.Travel, "search at": pointing.SearchAt}


class PlayView(RunView):
    def __init__(self, desk: Desk, run: Run, overlay: bool = False) -> None:
        super().__init__(desk)
        self.run, self.board = run, Board()
        self.table = Table(desk, run, self.after, lambda: desk.back_to(self))
        self.guide = Guide()
        self.overlay, self.scrolled = False, 0
        self.journey = Journey(self.table)
        self.hovered: Square | None = None
        self._hints: hints.Hints | None = None
        self._in_town = not run.known.depth
        self._notices = self._take_notices()  # shown until the next command
        self.import_report: Sequence[Problem] = ()  # it tells secrets, and so waits for the end
        self.alarm, self.careful = Alarm(run.known), False
        self._trouble_told = False
        if overlay:
            self.toggle_overlay()

    @property
    def known(self) -> Knowledge:
        return self.run.known

    @property
    def pace(self) -> float | None:
        return self.journey.pace or self.guide.pace

    def shot(self, width: int, height: int) -> Shot:
        known, keys = self.known, self.desk.keys
        self._hints = actions, chance, marks = self._hints or hints.hints(known)
        aim = self.hovered if self.hovered is not None else self.journey.square
        travelling = known.depth and not known.encounter and aim in known.chart.floor
        if travelling and aim is not None and (path := routes.route(known, (aim,))):
            marks, chance = hints.route_preview(known, path)
        if not chance and marks and known.turn < hints.FIRST_TURNS and not self.desk.settings.ascii:
            chance = _("On the map, an arrow is where that key stops, and : is what a search covers.")
        if self.journey.goal and not known.encounter:
            bound = "there" if self.journey.square is not None else self.journey.goal.words[0]
            actions = [
                "onward",
                f"keep going {bound}",
                *(action for action in actions if action != "keep going"),
            ]
        if self.overlay:
            actions = ["rolls", *actions]
        said: Row = [(f" {self.table.refusal}", "bad")] if self.table.refusal else [(f" {chance}", "rule")]
        if self.journey.pace:
            said = [(" " + _("Any key stops."), "dim")]
        elif self.careful:
            said = [(" " + _("One square: which way?") + f" {keys.arrows()}", "key")]
        badge = _("NOT SAVED") if self.run.trouble else _("Referee's view") if self.overlay else ""
        shot = Shot(
            known,
            self.run.recent,
            self.run.world if self.overlay else None,
            self.overlay,
            marks,
            badge=badge,
            foot=[said, *hints.key_rows(keys, actions, width, 1 if height < 30 else 2)]
            if known.depth
            else [],
            scrolled=self.scrolled,
        )
        intro = [] if known.turn else [line(f" {introduction(self.run.world.setup)}", "story")]
        shot.caption = [*(line(f" {explain(notice)}", "rule") for notice in self._notices), *intro]
        self.guide.adjust(shot, width)
        return shot

    def draw(self, width: int, height: int) -> list[Row]:
        return self.board.draw(self.shot(width, height), self.desk.theme, width, height)

    def free_width(self, width: int) -> int:
        return min(self.board.map_size[0], width)

    def shown(self) -> None:
        """Whatever cannot wait comes up by itself: a failed save, the end of the run, the town."""
        self._hints = None
        if self.guide.has_the_floor:
            return
        trouble = bool(self.run.trouble) and not self._trouble_told
        if trouble or self.known.ending or self._in_town:
            from crawler.ui.play import openers

            self._trouble_told |= trouble
            openers.unasked(self, trouble)

    def _take_notices(self) -> list[Problem]:
        notices, self.run.notices = self.run.notices, []
        return notices

    def conclude(self) -> None:
        from crawler.ui.ending import EndView

        self.desk.open(EndView(self))

    def closed(self) -> None:
        super().closed()
        if self.known.ending and not self.desk.guest:
            self.desk.farewell += map(explain, self.import_report)

    def after(self, line: Line) -> None:
        known = self.known
        self._hints, self.scrolled, self.hovered = None, 0, None
        self._notices = self._take_notices()
        self.guide.after(line)
        if self.alarm.is_raised_by(line):
            self.desk.on_danger()
        self.journey.after(line)
        met = any(isinstance(event, EncounterBegan) for event in line.events)
        newly_unsaved = self.run.trouble and not self._trouble_told
        if self._in_town != (not known.depth) or known.ending or newly_unsaved or met:
            self._in_town = not known.depth
            self.journey.stop()
            self.desk.back_to(self)
        elif self.guide.has_the_floor:
            self.journey.stop()
        self._trouble_told &= bool(self.run.trouble)

    def press(self, key: str) -> None:
        if self.journey.pace:
            self.journey.stop()
        elif self.guide.press(key):
            return
        elif key in ("pageup", "pagedown"):
            self.scroll(-8 if key == "pageup" else 8)
        elif key == "escape":
            self.journey.goal, self.hovered, self.table.refusal, self.careful = None, None, "", False
        elif action := self.desk.keys.action.get(key):
            self.table.refusal = ""
            self.act(action)
        else:
            self.table.refusal, self.careful = does_nothing(key, self.desk.keys), False

    def act(self, action: str) -> None:
        known, give, journey = self.known, self.table.give, self.journey
        if self.careful and action in DIRECTIONS:
            action = f"step {action}"
        self.careful = action == "one step" and not self.careful and bool(known.depth)
        if action == "one step":
            return
        if not known.depth and action in (*_REACHING, *_POINTERS, *_BOUND_FOR, "explore"):
            give("stairs" if action in ("stairs", "delve") else "explore")  # there is no map in town
        elif action in _REACHING:
            self._reach(action)
        elif action in ("fight", "fight on") and not known.encounter and not self.table.why_not("fight"):
            # One key too many at the end of a fight should not start the next.
            confirm(
                self.desk, _("Fight"), _("They are letting you be."), _("Attack them"), lambda: give("fight")
            )
        elif action in _PLAIN:
            if action not in ("rest", "search", "wait") and not known.encounter:
                journey.goal = None
            if not give(action) and action == "explore":
                journey.all_explored()
        elif action == "overlay":
            self.toggle_overlay()
        elif action == "onward":
            if not known.encounter:
                journey.one_turn()
        elif action in _BOUND_FOR:
            journey.keep_going(_BOUND_FOR[action])
        elif action == "fight on":
            journey.fight_on()
        elif action in _POINTERS:
            chosen: dict[str, Callable[[Square], object]] = {
                "go": journey.set_out,
                "search at": lambda at: give(Command.at("search", at)),
            }
            self.desk.open(_POINTERS[action](self, chosen.get(action)))
        else:
            from crawler.ui.play import openers  # the menus wait until they are wanted, for a quick start

            openers.open_for(self, action)

    def _reach(self, action: str) -> None:
        places = [target.at for target in reach.targets(self.known, _REACHING[action])]
        if action == "stairs" and self.known.at in places:
            places = [self.known.at]
        if len(at_hand := [at for at in places if at - self.known.at in STEPS]) == 1 and action != "stairs":
            places = at_hand
        if not places:
            self.table.give(action)  # for the reason why not, or a lock that nobody has tried yet
        elif len(places) == 1:
            self._do_at(action, places[0])
        else:
            self.desk.open(pointing.Which(self, lambda at: self._do_at(action, at), action, places))

    def _do_at(self, action: str, at: Square) -> None:
        door = self.known.chart.doors.get(at)
        if action == "spike" and door and door.spiked:
            action = "unspike"
        elif action == "spike" and door and door.open and not self.known.encounter:
            self.table.opener(_open_or_shut, at)()
            return
        self.table.give(Command.at(action, at))

    def toggle_overlay(self) -> None:
        self.overlay, self.scrolled = not self.overlay, 0
        if self.overlay and not self.known.ending:
            self.run.mark("overlay")

    def tick(self) -> None:
        (self.journey if self.journey.pace else self.guide).tick()

    def click(self, x: int, y: int) -> None:
        at = self.board.square_at(x, y)
        if self.journey.pace:
            self.journey.stop()
        elif at is not None and self.known.depth and not self.guide.has_the_floor:
            self.journey.set_out(at)
        elif rule := self.board.rule_at(x, y):
            from crawler.ui.menus import rulebook

            rulebook.open_rule(self.desk, self.known, rule)

    def hover(self, x: int, y: int) -> None:
        self.hovered = self.board.square_at(x, y)

    def scroll(self, rows: int) -> None:
        self.scrolled = max(self.scrolled - rows, 0) if self.overlay else 0
