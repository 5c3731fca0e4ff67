"""The end of a run: its ending on the first page, and then each whole map and what the party walked past."""

from collections.abc import Callable
from functools import partial

from crawler.model.errors import N_
from crawler.model.squares import DIRECTIONS, xy
from crawler.model.world import World
from crawler.text.endings.epilogue import epilogue
from crawler.text.language import _, prose
from crawler.ui.actions import Action, Scope
from crawler.ui.challenge_result import result_of
from crawler.ui.ending_page import page
from crawler.ui.menus import history
from crawler.ui.menus.dice import show_the_dice
from crawler.ui.menus.hall_of_fame import open_hall_of_fame
from crawler.ui.menus.help import key_list
from crawler.ui.menus.leaving import RunScreen
from crawler.ui.menus.menu import Menu, cycled, line, show
from crawler.ui.overlay.overview import overview
from crawler.ui.paint.rows import Row, centred, ends, pane, rule_off, wrap
from crawler.ui.play import hints
from crawler.ui.screen import Screen

OUTCOMES = {
    "won": N_("Victory"),
    "wiped": N_("The party has fallen"),
    "retired": N_("The party has retired"),
    "late": N_("Out of descents"),
}
PAN, SCROLL = 8, 3
EPILOGUE = 0  # the page that is no depth's


def walked_past(world: World, depth: int) -> list[tuple[str, str, int]]:
    """A sign, what it stands for, and how many the party never found."""
    here, chart, items = world.depths[depth], world.known.charts[depth], world.known.content.items
    gold = sum(chest.gold + sum(items[item].price for item in chest.items) for chest in here.chests.values())
    return [
        ("S", _("secret doors"), len(here.secret)),
        ("^", _("traps"), len(here.traps.keys() - chart.traps.keys())),
        ("$", _("treasures"), len(here.chests)),
        (" ", _("their worth"), gold),
        (" ", _("rooms"), len(world.terrain_of(depth).rooms.keys() - chart.entered.keys())),
        (" ", _("lairs"), sum(band.id > 0 and band.mood is None for band in here.bands.values())),
    ]


class EndScreen(Screen):
    scope = Scope.END

    def __init__(self, game: RunScreen, watch: Callable[..., None]) -> None:
        super().__init__(game.ui)
        self.game, self.watch, self.secrets = game, watch, game.run.secrets()
        self.world = self.secrets.world
        known = self.world.known
        self.told = epilogue(self.world.setup, known, (line.events for line in self.secrets.lines()))
        self.result, self._copied = result_of(self.ui, known, game.run.file), False
        self.last_depth = known.depth or known.deepest
        # The depth where it ended comes first, and then the others from the bottom up.
        others = sorted(self.world.depth_maps, key=lambda depth: (depth != self.last_depth, -depth))
        self.pages, self.depth = [EPILOGUE, *others], EPILOGUE
        self.pan, self._top, self._height = (0, 0), 0, 0

    def draw(self, width: int, height: int) -> list[Row]:
        ending = self.world.known.ending
        assert ending
        ink = "danger on band" if ending.outcome == "wiped" else "title on band"
        score: Row = [(_("Score {score}").format(score=ending.score) + " ", "title on band")]
        head = [ends([(f" {self._heading()}", ink)], score, width, "text on band")]
        if self.result and not self.depth:
            head += self._to_send(width)
        if self.unused_key:
            head.append(line(f" {self.unused_key}", "bad"))
        self._height = room = max(height - len(head) - 1, 0)
        if self.depth:
            body, keys = self._map(width, room), [self.keys.hint(Action.OTHER_DEPTH)]
        else:
            body, keys = self._epilogue(width, room)
        keys += self.keys.hints(
            (
                Action.REPLAY,
                Action.REVIEW,
                Action.EXPORT,
                Action.DICE,
                Action.LOG,
                Action.HALL_OF_FAME,
                Action.HELP,
            )
        )
        if self.game.run.main_line_turn() is not None:
            keys.insert(0, self.keys.hint(Action.MAIN_LINE))
        foot = hints.fitted(keys, self.keys.hint(Action.QUIT, words=_("leave")), max(width, 20), 1)
        return pane([*head, *pane(body, width, room), *foot], width, height)

    def _heading(self) -> str:
        known = self.world.known
        assert known.ending
        if known.challenge:
            return _("Challenge {code}").format(code=known.challenge)
        return _(OUTCOMES[known.ending.outcome])

    def _to_send(self, width: int) -> list[Row]:
        copy = self.keys.hint(Action.COPY, words=_("copy this line for a friend"))
        copied = line(_("Copied, if your terminal allows it. It is also printed when you leave."), "dim")
        rows = (line(self.result, "good"), copied if self._copied else copy)
        return [centred(part, width) for row in rows for part in wrap(row, max(width, 20))]

    def _epilogue(self, width: int, height: int) -> tuple[list[Row], list[Row]]:
        """The rows in view, and the keys that only this page has."""
        rows = page(self.told, len(self.world.known.party.order), width, height)
        self._top = max(min(self._top, len(rows) - height), 0)
        keys = [self.keys.hint(Action.OTHER_DEPTH, words=_("maps"))]
        if len(rows) > height:
            keys.insert(0, self.keys.hint(Action.NORTH, Action.SOUTH, words=_("more")))
        return rows[self._top :], keys

    def _map(self, width: int, height: int) -> list[Row]:
        world, known, depth_map = self.world, self.world.known, self.world.depth_maps[self.depth]
        name = prose(depth_map.name, depth_map.name_id)
        title = rule_off(width, _("Depth {depth}: {name}").format(depth=self.depth, name=name))
        body, right = max(height - 1, 0), min(max(width - 58, 22), 40, width // 2)
        across = width - right
        x, y = xy(known.at) if known.depth == self.depth else (0, 0)
        left = _window(x + self.pan[0], across, max(map(len, depth_map.rows)))
        top = _window(y + self.pan[1], 2 * body, len(depth_map.rows))
        picture = overview(world, self.depth, self.ui.theme, left, top, across, body)
        missed = [
            ends([(f"{sign} ", "key"), (what, "dim")], [(str(count), "text")], right - 1)
            for sign, what, count in walked_past(world, self.depth)
        ]
        column = pane([line(_("Walked past"), "title"), *missed], right, body)
        return [title, *([*a, *b] for a, b in zip(picture, column, strict=True))]

    def scroll(self, rows: int) -> None:
        if not self.depth:
            self._top = max(self._top + rows, 0)

    def act(self, action: Action) -> None:
        ui, known = self.ui, self.world.known
        match action:
            case Action.OTHER_DEPTH | Action.DEPTH_BEFORE:
                way = 1 if action is Action.OTHER_DEPTH else -1
                self.depth, self.pan = cycled(self.pages, self.depth, way), (0, 0)
            case Action.BACK if self.depth:
                self.depth = EPILOGUE
            case Action.QUIT | Action.BACK:
                self.game.leave()
            case Action.TAKE_BACK | Action.MAIN_LINE:
                self.game.act(action)
            case Action.LOG:
                history.browse(ui, known, self.secrets.lines(), rolls=False)
            case Action.HALL_OF_FAME:
                open_hall_of_fame(ui, self.watch)
            case Action.COPY if self.result:
                ui.copy(self.result)
                self._copied = True
            case Action.COPY:
                self.unused_key = _("Only a challenge has a line to copy.")
            case Action.DICE:
                show_the_dice(ui, known, self.secrets.lines())
            case Action.REPLAY:
                self.game.if_saved(self._replay)
            case Action.REVIEW:
                self.game.if_saved(self._review)
            case Action.EXPORT:
                self.game.if_saved(self._export)
            case Action.HELP:
                show(ui, lambda: Menu(_("Keys"), text=key_list(self.keys), width=78))
            case Action.PAGE_UP | Action.PAGE_DOWN:
                self.scroll(max(self._height - 1, 1) * (1 if action is Action.PAGE_DOWN else -1))
            case _:
                dx, dy = xy(DIRECTIONS[action.direction])
                self.pan = self.pan[0] + PAN * dx, self.pan[1] + PAN * dy
                self.scroll(SCROLL * dy)

    def read_out(self) -> list[str]:
        """The page in front, for text mode."""
        told, depth = self.told, self.depth or self.last_depth
        said = [_("Depth {depth}").format(depth=depth)]
        if not self.depth:
            said = [self._heading(), told.title, *told.tale]
            said += [f"{fate.name}, {fate.title}. {fate.story}" for fate in told.fates]
            said += [told.totals, *(f"{name}: {points}" for name, points in told.parts)]
            said.append(_("Score {score}").format(score=told.score))
            said += [self.result] * bool(self.result)
        if depth:
            missed = ", ".join(f"{name} {count}" for _sign, name, count in walked_past(self.world, depth))
            said.append(f"{_('Walked past')}: {missed}")
        return said

    def _review(self) -> None:
        from crawler.ui.menus.reviewing import open_review
        from crawler.ui.replay import ReplayScreen

        def in_the_replay(do: Callable[[ReplayScreen, int], object], position: int) -> None:
            self._replay(lambda: isinstance(replay := self.ui.top, ReplayScreen) and do(replay, position))

        def take_over(position: int) -> None:
            self.ui.back_to(self)
            in_the_replay(ReplayScreen.take_over_at, position)

        if path := self.game.run.file.path:
            open_review(self.ui, path, partial(in_the_replay, ReplayScreen.go), take_over)

    def _export(self) -> None:
        from crawler.ui.menus.exporting import open_exports

        if path := self.game.run.file.path:
            open_exports(self.ui, path, ended=True)

    def _replay(self, then: Callable[[], object] = lambda: None) -> None:
        file = self.game.run.file
        if file.path:
            file.close()
            self.watch(file.path, from_the_end=True, then=then)


def _window(focus: int, size: int, whole: int) -> int:
    return (whole - size) // 2 if whole <= size else max(0, min(focus - size // 2, whole - size))
