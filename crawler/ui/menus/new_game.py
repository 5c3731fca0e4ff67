"""Setting up a run: the dungeon, the seed, the party, the house rules and the table options."""

from functools import partial
from pathlib import Path

from crawler.content import loader
from crawler.content.seeds import fresh_seed, normal_seed
from crawler.dungeons.loading import Loaded, load_map, shipped_maps
from crawler.model.content import MAX_LEVEL
from crawler.model.options import HOUSE_RULES, Options, option_values
from crawler.model.party import Company
from crawler.parties.party_file import load_party
from crawler.rules.preparing import prepare, usual_options
from crawler.text.labels import on_or_off
from crawler.text.language import _, plain, prose
from crawler.text.phrases import label
from crawler.ui.menus.creation import PartyBuilder
from crawler.ui.menus.files import pick_file
from crawler.ui.menus.menu import Choice, Menu, attempt, cycled, line, show
from crawler.ui.menus.prompt import Prompt
from crawler.ui.play.briefing import quest
from crawler.ui.play.starting import start
from crawler.ui.screen import Ui

MAP_FILES = (".toml", ".json", ".tsv", ".txt")
LONGEST_CYCLE = 12  # of an option's values that the arrows go through


class NewGame:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.seed, self.level, self.map = fresh_seed(), 1, ""
        self.loaded: Loaded | None = None
        self.party: Company | None = None
        self.builder = PartyBuilder(ui, self._choose_party)  # its draft outlives its menu
        self.rules: dict[str, object] = {}

    @property
    def options(self) -> Options:
        return usual_options(self.loaded.dungeon if self.loaded else None, self.level).changed(self.rules)

    def menu(self) -> Menu:
        ui, dungeon = self.ui, self.loaded.dungeon if self.loaded else None
        about = quest(dungeon)
        heroes = (
            ", ".join(plain(hero.name) for hero in self.party.heroes) if self.party else _("the ready party")
        )
        rules_on = sum(getattr(self.options, name) for name in HOUSE_RULES)
        choices = [
            Choice(
                _("Begin"),
                partial(attempt, ui, self._begin),
                detail=[line(about, "story")],
                key="b",
                ink="good",
            ),
            Choice(
                _("Dungeon"),
                partial(show, ui, self._dungeons),
                prose(dungeon.name) if dungeon else _("The depths"),
                key="d",
            ),
            Choice(_("Seed"), self._ask_seed, plain(self.seed), key="s"),
            Choice(_("Party"), partial(show, ui, self._parties), heroes, key="p"),
            Choice(
                _("Level"),
                None,
                str(self.level),
                [line(_("Above 1, a fitted-out veteran party starts deeper down."))],
                "e",
                self._change_level,
            ),
            Choice(
                _("House rules"),
                partial(show, ui, partial(self._rules, True)),
                f"{rules_on}/{len(HOUSE_RULES)}",
                key="r",
            ),
            Choice(_("Table options"), partial(show, ui, partial(self._rules, False)), key="t"),
        ]
        return Menu(_("New game"), choices)

    def _begin(self) -> None:
        # An imported map is stocked from the seed, which may have changed since it was picked.
        loaded = load_map(self.map, self.seed) if self.map else None
        dungeon, report = (loaded.dungeon, loaded.report) if loaded else (None, [])
        setup = prepare(self.seed, dungeon, self.party or "default", self.level, self.rules)
        self.ui.replace(self.ui.top, start(self.ui, setup, report))

    def _ask_seed(self) -> None:
        def accept(text: str) -> None:
            self.seed = normal_seed(text) or fresh_seed()

        self.ui.open(
            Prompt(
                self.ui, _("Seed"), _("Any text. The same seed makes the same dungeon."), accept, limit=100
            )
        )

    def _change_level(self, way: int) -> None:
        self.level = cycled(range(1, MAX_LEVEL + 1), self.level, way)

    def _dungeons(self) -> Menu:
        choices = [
            Choice(
                _("The depths"),
                partial(self._choose_map, ""),
                _("generated"),
                [line(quest(None), "story")],
            )
        ]
        for name in shipped_maps():
            dungeon = load_map(name, self.seed).dungeon
            choices.append(
                Choice(
                    prose(dungeon.name),
                    partial(self._choose_map, name),
                    name,
                    [line(quest(dungeon), "story")],
                )
            )
        detail = [line(_("Our own TOML, or an export from donjon or Watabou's One Page Dungeon."))]
        return Menu(
            _("Dungeon"),
            [
                *choices,
                Choice(
                    _("A map file…"), lambda: pick_file(self.ui, MAP_FILES, self._choose_map), detail=detail
                ),
            ],
        )

    def _choose_map(self, name: str | Path) -> None:
        def choose() -> None:
            self.loaded, self.map = load_map(str(name), self.seed) if name else None, str(name)
            self.ui.close()

        attempt(self.ui, choose)

    def _parties(self) -> Menu:
        ui = self.ui

        def from_file(path: Path) -> None:
            content = (
                loader.content().extended(self.loaded.dungeon.content) if self.loaded else loader.content()
            )
            attempt(ui, lambda: self._choose_party(load_party(str(path), content, self.options)))

        choices = [
            Choice(_("The ready party"), partial(self._choose_party, None), key="r"),
            Choice(
                _("Roll and choose your own"),
                partial(show, ui, self.builder.menu),
                key="o",
            ),
            Choice(_("A party file…"), lambda: pick_file(ui, (".toml",), from_file), key="f"),
        ]
        return Menu(_("Party"), choices)

    def _choose_party(self, party: Company | None) -> None:
        self.party = party
        self.ui.close()

    def _rules(self, house: bool) -> Menu:
        def change(name: str, way: int) -> None:
            values: list[object] = list(option_values(name)[:LONGEST_CYCLE])
            self.rules[name] = cycled(values, getattr(self.options, name), way)

        choices = []
        for name in (name for name in Options.__struct_fields__ if (name in HOUSE_RULES) == house):
            value = getattr(self.options, name)
            shown = on_or_off(value) if isinstance(value, bool) else str(value)
            if name == "descents" and not value:
                shown = _("no limit")
            choices.append(
                Choice(
                    label("option", name),
                    None,
                    shown,
                    [line(label("option-text", name)), line(f"--rule {name}=…", "dim")],
                    turn=partial(change, name),
                )
            )
        return Menu(_("House rules") if house else _("Table options"), choices)
