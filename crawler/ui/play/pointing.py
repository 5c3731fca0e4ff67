"""Pointing at the map, which costs no time: to look, to travel, to search, or to say which door."""

from collections.abc import Callable
from typing import Protocol

from crawler.model.errors import Refused
from crawler.model.squares import DIRECTIONS, Square, bearing, xy
from crawler.rules.finding import searching
from crawler.rules.moving import routes
from crawler.text import odds
from crawler.text.language import _
from crawler.text.phrases import explain
from crawler.ui.actions import STEPS, WALKS, Action, Scope
from crawler.ui.overlay.true_sights import disclose
from crawler.ui.paint.layout import Frame, Layout
from crawler.ui.paint.map_pane import Mark
from crawler.ui.paint.rows import Row, key_hint, wrap
from crawler.ui.play import advice, hints, sights
from crawler.ui.screen import Screen, Ui

LEAP = 5  # squares, with Shift
FARTHEST = 950


class MapScreen(Protocol):
    """A screen with a map on it: a game or a replay."""

    ui: Ui
    layout: Layout

    def frame(self, width: int, height: int) -> Frame: ...


class Look(Screen):
    scope = Scope.CURSOR
    action = Action.LOOK  # the one that opened it, whose key also chooses

    def __init__(self, over: MapScreen, chosen: Callable[[Square], object] | None = None) -> None:
        super().__init__(over.ui)
        self.over, self.chosen = over, chosen
        self.known = over.frame(0, 0).known
        self.at, self.stops = self.known.at, sights.points_of_interest(self.known)

    def preview(self) -> tuple[dict[Square, Mark], str]:
        """Marks for the map, and a sentence about what choosing this square would mean."""
        return {}, ""

    def key_hints(self) -> list[Row]:
        keys = self.keys
        choose = [keys.hint(Action.CHOOSE)] if self.chosen else []
        return [keys.hint(*WALKS, words=_("move")), keys.hint(Action.NEXT_THING), *choose]

    def draw(self, width: int, height: int) -> list[Row]:
        frame = self.over.frame(width, height)
        frame.marks, outlook = self.preview()
        said: Row = [(" ", "text"), *([(outlook + " ", "rule")] if outlook else ())]
        said += [(text + " ", "text") for text in sights.describe(self.known, self.at, frame.numbers)]
        if frame.secrets:
            said += [(text + " ", "secret") for text in disclose(frame.secrets.world, self.at)]
        said = [(f" {self.unused_key}", "bad")] if self.unused_key else said
        place: Row = [("{}, {}".format(*xy(self.at)), "dim"), ("", "dim")]
        frame.cursor, frame.instead_of_log = self.at, wrap(said, width, 1)
        frame.foot = [
            *[[]] * (len(frame.foot) - 1),
            *hints.fitted([*self.key_hints(), place], self.keys.hint(Action.BACK), width, 1),
        ]
        return self.over.layout.draw(frame, self.ui.theme, width, height)

    def press(self, key: str) -> None:
        if self.ui.keymap(Scope.GAME).action.get(key) is self.action:
            self.choose()
        else:
            super().press(key)

    def act(self, action: Action) -> None:
        match action:
            case Action.NEXT_THING | Action.LAST_THING if self.stops:
                onward = action is Action.NEXT_THING
                index = self.stops.index(self.at) if self.at in self.stops else -onward
                self.at = self.stops[(index + (1 if onward else -1)) % len(self.stops)]
            case Action.CHOOSE:
                self.choose()
            case Action.BACK | Action.QUIT:
                self.ui.close(self)
            case _ if action.direction:
                self.nudge(action.direction, LEAP if action in STEPS else 1)

    def ahead(self) -> Action:
        return Action.NEXT_THING

    def nudge(self, way: str, squares: int) -> None:
        self.point(self.at + squares * DIRECTIONS[way])

    def point(self, at: Square | None) -> bool:
        if at is None or not all(-1 <= part < FARTHEST for part in xy(at)):
            return False
        self.at = at
        return True

    def choose(self) -> None:
        self.ui.close(self)
        if self.chosen:
            self.chosen(self.at)

    def click(self, x: int, y: int) -> None:
        if self.point(self.over.layout.square_at(x, y)) and self.chosen:
            self.choose()


class Travel(Look):
    action = Action.GO

    def preview(self) -> tuple[dict[Square, Mark], str]:
        path = routes.route(self.known, (self.at,)) if self.at in self.known.chart.floor else None
        if not path:
            return {}, _("Where to?")
        return hints.route_preview(self.known, path)


class SearchAt(Look):
    action = Action.SEARCH_AT

    def __init__(self, over: MapScreen, chosen: Callable[[Square], object], start: Square | None) -> None:
        super().__init__(over, chosen)
        self.point(start)

    def preview(self) -> tuple[dict[Square, Mark], str]:
        try:
            tasks = searching.tasks(self.known, self.at)
        except Refused as refusal:
            return {}, explain(refusal, self.known)
        return hints.search_marks(tasks, 0.3), odds.searching(self.known, tasks) if tasks else _(
            "Everyone has had their one try there."
        )


class TargetPicker(Look):
    """Several doors or chests are in reach. The same key takes the nearest; an arrow, the one that way."""

    def __init__(
        self, over: MapScreen, chosen: Callable[[Square], object], action: Action, places: list[Square]
    ) -> None:
        super().__init__(over, chosen)
        self.action, self.stops, self.at = action, places, places[0]

    def preview(self) -> tuple[dict[Square, Mark], str]:
        marks = dict.fromkeys(self.stops, Mark("", "key", 0.45))
        where = sights.whereabouts(self.known, self.at)
        asked = _("Which one? This is {where}.") if self.stops[1:] else _("It is {where}.")
        chance = advice.odds_at(self.known, self.action, self.at)
        return marks, f"{asked.format(where=where)} {chance}".strip()

    def key_hints(self) -> list[Row]:
        keys, again = self.keys, self.ui.keymap(Scope.GAME).key(self.action)
        this = key_hint(f"{keys.key(Action.CHOOSE)}/{again}", _("this one"), keys.first(Action.CHOOSE))
        return [this, keys.hint(*WALKS, words=_("the one that way")), keys.hint(Action.NEXT_THING)]

    def nudge(self, way: str, squares: int) -> None:
        that_way = [at for at in self.stops if at != self.known.at and bearing(self.known.at, at) == way]
        if len(that_way) == 1:
            self.at = that_way[0]
            self.choose()
        elif that_way:
            self.at = that_way[(that_way.index(self.at) + 1) % len(that_way) if self.at in that_way else 0]

    def point(self, at: Square | None) -> bool:
        return at in self.stops and super().point(at)
