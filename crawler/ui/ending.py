"""The end of a run: how it ended, the score, the whole map, and what the party walked past."""

from collections.abc import Callable

from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.squares import DIRECTIONS, xy
from crawler.model.world import World
from crawler.rules.town.homecoming import haul_worth
from crawler.text.language import _, prose
from crawler.text.phrases import hero_title, name_of
from crawler.ui.actions import Action, Scope
from crawler.ui.menus import history
from crawler.ui.menus.dice import show_the_dice
from crawler.ui.menus.hall_of_fame import open_hall_of_fame
from crawler.ui.menus.help import key_list
from crawler.ui.menus.leaving import RunScreen
from crawler.ui.menus.menu import Menu, cycled, line, show
from crawler.ui.overlay.overview import overview
from crawler.ui.paint.rows import Row, ends, pane, rule_off, wrap
from crawler.ui.play import hints
from crawler.ui.screen import Screen

OUTCOMES = {
    "won": N_("Victory"),
    "wiped": N_("The party has fallen"),
    "retired": N_("The party has retired"),
    "late": N_("The Lamp has gone out"),
}
PAN = 8


def cause_name(known: Knowledge, cause: str) -> str:
    kind = (
        known.content.monsters.get(cause) or known.content.traps.get(cause) or known.content.spells.get(cause)
    )
    return prose(kind.name if kind else cause)


def epitaph(world: World) -> list[str]:
    known, ending = world.known, world.known.ending
    assert ending
    said = []
    if ending.outcome == "wiped":
        said.append(
            _("Undone on depth {depth} by: {cause}.").format(
                depth=known.depth, cause=cause_name(known, ending.cause)
            )
        )
    elif ending.outcome == "won" and known.goal:
        said.append(
            _("Brought out into the daylight: {item}.").format(
                item=prose(known.content.items[known.goal].name)
            )
        )
    if ending.outcome == "wiped" and (haul := haul_worth(known)):
        said.append(_("Treasure lost below: {gold} gold.").format(gold=haul))
    totals = _(
        "Turns: {turns}. Days: {days}. Deepest: {depth}. Treasure: {gold} gold. Foes overcome: {monsters}."
    )
    return [
        *said,
        totals.format(
            turns=known.turn, days=known.day, depth=known.deepest, gold=known.banked, monsters=known.overcome
        ),
    ]


def walked_past(world: World, depth: int) -> list[tuple[str, str, int]]:
    """A sign, what it stands for, and how many the party never found."""
    here, chart, items = world.depths[depth], world.known.charts[depth], world.known.content.items
    gold = sum(chest.gold + sum(items[item].price for item in chest.items) for chest in here.chests.values())
    return [
        ("S", _("secret doors"), len(here.secret)),
        ("^", _("traps"), len(here.traps.keys() - chart.traps.keys())),
        ("$", _("treasures"), len(here.chests)),
        (" ", _("their worth"), gold),
        (" ", _("rooms"), len(world.ground_of(depth).rooms.keys() - chart.entered.keys())),
        (" ", _("lairs"), sum(band.id > 0 and band.mood is None for band in here.bands.values())),
    ]


class EndScreen(Screen):
    scope = Scope.END

    def __init__(self, game: RunScreen, watch: Callable[..., None]) -> None:
        super().__init__(game.ui)
        self.game, self.watch, self.secrets = game, watch, game.run.secrets()
        self.world = self.secrets.world
        self.depth, self.pan = self.world.known.depth or self.world.known.deepest, (0, 0)

    def draw(self, width: int, height: int) -> list[Row]:
        world, known, ending = self.world, self.world.known, self.world.known.ending
        assert ending
        title: Row = [
            (
                f" {_(OUTCOMES[ending.outcome])}",
                "danger on band" if ending.outcome == "wiped" else "title on band",
            )
        ]
        score: Row = [(_("Score {score}").format(score=ending.score) + " ", "title on band")]
        said: Row = [(" " + " ".join(epitaph(world)), "text")]
        head = [ends(title, score, width, "text on band"), *wrap(said, width, 1)]
        depth_map = world.depth_maps[self.depth]
        head.append(
            rule_off(
                width,
                _("Depth {depth}: {name}").format(
                    depth=self.depth, name=prose(depth_map.name, depth_map.name_id)
                ),
            )
        )
        offered = (Action.REPLAY, Action.DICE, Action.LOG, Action.HALL_OF_FAME, Action.HELP)
        keys = self.keys.hints((Action.OTHER_DEPTH,) * (len(world.depth_maps) > 1) + offered)
        foot = hints.fitted(keys, self.keys.hint(Action.QUIT, words=_("leave")), max(width, 20), 1)
        if self.unused_key:
            head.append(line(f" {self.unused_key}", "bad"))
        body, right = max(height - len(head) - 1, 0), min(max(width - 58, 22), 40, width // 2)

        rows = depth_map.rows
        across, map_width, map_height = width - right, max(map(len, rows)), len(rows)
        x, y = xy(known.at) if known.depth == self.depth else (0, 0)
        left = _window(x + self.pan[0], across, map_width)
        picture = overview(
            world,
            self.depth,
            self.ui.theme,
            left,
            _window(y + self.pan[1], 2 * body, map_height),
            across,
            body,
        )
        column = pane(self._column(right - 1), right, body)
        return pane([*head, *([*a, *b] for a, b in zip(picture, column, strict=True)), *foot], width, height)

    def _column(self, width: int) -> list[Row]:
        known = self.world.known
        rows: list[Row] = [line(_("Walked past"), "title")]
        rows += [
            ends([(f"{sign} ", "key"), (name, "dim")], [(str(count), "text")], width)
            for sign, name, count in walked_past(self.world, self.depth)
        ]
        rows += [[], line(_("Party"), "title")]
        for hero in (hero for hero in known.people.values() if hero.role in ("hero", "dead")):
            fate = (
                _("fell: {cause}").format(cause=cause_name(known, known.fallen[hero.id]))
                if hero.role == "dead"
                else hero_title(known, hero)
            )
            rows += wrap(
                [(f"{name_of(known, hero.id)} ", "text"), (fate, "danger" if hero.role == "dead" else "dim")],
                width,
                2,
            )
        return rows

    def act(self, action: Action) -> None:
        ui, known = self.ui, self.world.known
        match action:
            case Action.OTHER_DEPTH | Action.DEPTH_BEFORE:
                way = 1 if action is Action.OTHER_DEPTH else -1
                self.depth, self.pan = cycled(sorted(self.world.depth_maps), self.depth, way), (0, 0)
            case Action.QUIT | Action.BACK:
                self.game.leave()
            case Action.LOG:
                history.browse(ui, known, self.secrets.lines(), rolls=False)
            case Action.HALL_OF_FAME:
                open_hall_of_fame(ui, self.watch)
            case Action.DICE:
                show_the_dice(ui, known, self.secrets.lines())
            case Action.REPLAY:
                self.game.if_saved(self._replay)
            case Action.HELP:
                show(ui, lambda: Menu(_("Keys"), text=key_list(self.keys), width=78))
            case _:
                dx, dy = xy(DIRECTIONS[action.direction])
                self.pan = self.pan[0] + PAN * dx, self.pan[1] + PAN * dy

    def _replay(self) -> None:
        file = self.game.run.file
        if file.path:
            file.close()
            self.watch(file.path, from_the_end=True)


def _window(focus: int, size: int, whole: int) -> int:
    return (whole - size) // 2 if whole <= size else max(0, min(focus - size // 2, whole - size))
