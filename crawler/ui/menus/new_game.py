"""Setting up a run: the dungeon, the seed, the party, the house rules and the table options."""

from functools import partial
from pathlib import Path

from crawler.content import loader
from crawler.content.seeds import fresh_seed, normal_seed
from crawler.dungeons.loading import Loaded, load_map, shipped_maps
from crawler.model.content import MAX_LEVEL
from crawler.model.options import HOUSE_RULES, Options, option_values
from crawler.model.party import Company
from crawler.parties import companies
from crawler.parties.party_file import ReadParty, open_party
from crawler.rules.preparing import chosen_options, map_for, prepare
from crawler.runs.alike import setup_like
from crawler.runs.lines import SUFFIX
from crawler.runs.work import Work
from crawler.text.labels import on_or_off
from crawler.text.language import _, plain, prose
from crawler.text.nouns import kind
from crawler.text.phrases import explain, label
from crawler.ui.menus import challenges, tables
from crawler.ui.menus.creation import PartyBuilder
from crawler.ui.menus.files import pick_file
from crawler.ui.menus.menu import Choice, Menu, attempt, cycled, line, show, tell
from crawler.ui.menus.prompt import Prompt
from crawler.ui.menus.waiting import wait_for
from crawler.ui.play.briefing import quest
from crawler.ui.play.starting import start
from crawler.ui.screen import Screen, Ui

MAP_FILES = (".toml", ".json", ".tsv", ".txt")
LONGEST_CYCLE = 12  # of an option's values that the arrows go through

_LARGE = 100_000  # squares: a game on more is slow enough to begin that it gets a bar


class NewGame:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.seed, self.level, self.map = fresh_seed(), 1, ""
        self.loaded: Loaded | None = None
        self.party: Company | str = companies.READY  # or a shipped one's name
        self.builder = PartyBuilder(ui, self._choose_party)  # its draft outlives its menu
        self.rules: dict[str, object] = {}

    @property
    def options(self) -> Options:
        return chosen_options(self.loaded.dungeon if self.loaded else None, self.level, self.rules)

    def menu(self) -> Menu:
        ui, dungeon = self.ui, self.loaded.dungeon if self.loaded else None
        about = quest(dungeon)
        if isinstance(self.party, str):
            company = companies.description(self.party)
            heroes, plays = prose(company.title), [line(prose(company.text), "story")]
        else:
            heroes, plays = ", ".join(plain(hero.name) for hero in self.party.heroes), []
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
            Choice(_("Party"), partial(show, ui, self._parties), heroes, plays, "p"),
            Choice(
                _("Table"),
                self._open_tables,
                tables.table_name(self.options.table),
                [line(label("option-text", "table"))],
                "a",
            ),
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
            Choice(
                _("A challenge, by its code…"),
                partial(challenges.ask_for_a_code, ui),
                detail=[
                    line(_("Ten minutes on one depth, with a dealt party. The choices above do not apply."))
                ],
                key="c",
            ),
            Choice(
                _("The same game as a run file…"),
                lambda: pick_file(ui, (SUFFIX,), lambda path: attempt(ui, partial(self._begin_like, path))),
                detail=[line(_("Its dungeon, party and options, with nothing shown of how it went."))],
                key="f",
            ),
        ]
        return Menu(_("New game"), choices)

    def _begin(self) -> None:
        wait_for(self.ui, _("Preparing"), self._beginning(), partial(self.ui.replace, self.ui.top))

    def _beginning(self) -> Work[Screen]:
        depths = self.loaded.dungeon.depths if self.loaded else ()
        is_large = sum(len(row) for depth in depths for row in depth.rows) > _LARGE
        yield from [0.0] * is_large
        # An imported map is stocked for the seed and the party, which may have changed since it was picked.
        loaded = map_for(self.map, self.seed, self.party, self.level, self.rules) if self.map else None
        yield from [0.5] * is_large
        dungeon, report = (loaded.dungeon, loaded.report) if loaded else (None, [])
        return start(self.ui, prepare(self.seed, dungeon, self.party, self.level, self.rules), report)

    def _begin_like(self, path: Path) -> None:
        def beginning() -> Work[Screen]:
            setup, notices = yield from setup_like(path)
            return start(self.ui, setup, notices=notices)

        wait_for(self.ui, _("Opening the run"), beginning(), partial(self.ui.replace, self.ui.top))

    def _ask_seed(self) -> None:
        def accept(text: str) -> None:
            self.seed = normal_seed(text) or fresh_seed()

        self.ui.open(
            Prompt(
                self.ui, _("Seed"), _("Any text. The same seed makes the same dungeon."), accept, limit=100
            )
        )

    def _open_tables(self) -> None:
        """Past wins are read only now, so that the rest of the screen opens at once."""

        def choose(table: int) -> None:
            self.rules["table"] = table
            self.ui.close()

        show(self.ui, partial(tables.menu, tables.highest_open(self.ui.saves), self.options.table, choose))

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
            attempt(ui, lambda: take(open_party(str(path), content, self.options)))

        def take(read: ReadParty) -> None:
            self._choose_party(read.company)
            if remarks := read.remarks():
                tell(ui, _("How the party was read"), *map(explain, remarks))

        choices = [
            *map(self._company, companies.COMPANIES),
            Choice(
                _("Roll and choose your own"),
                partial(show, ui, self.builder.menu),
                key="o",
            ),
            Choice(_("A party file…"), lambda: pick_file(ui, (".toml",), from_file), key="f"),
        ]
        return Menu(_("Party"), choices)

    def _company(self, name: str) -> Choice:
        company, content = companies.description(name), loader.content()
        heroes = ", ".join(format(kind(content, "callings", calling)) for calling in company.callings)
        detail = [line(prose(company.text), "story"), line(heroes), line(f"--party {name}", "dim")]
        key = "r" if name == companies.READY else ""
        return Choice(prose(company.title), partial(self._choose_party, name), "", detail, key)

    def _choose_party(self, party: Company | str) -> None:
        self.party = party
        self.ui.close()

    def _rules(self, house: bool) -> Menu:
        def change(name: str, way: int) -> None:
            values: list[object] = list(option_values(name)[:LONGEST_CYCLE])
            self.rules[name] = cycled(values, getattr(self.options, name), way)

        choices = []
        for name in (name for name in Options.__struct_fields__ if (name in HOUSE_RULES) == house):
            if name == "table":  # it has a menu of its own
                continue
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
