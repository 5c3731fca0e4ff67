"""Where a sitting begins. Each start opens its screen, and may give something to do between inputs."""

import json
import shutil
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from crawler.bot.player import Bot
from crawler.content.places import EXAMPLES
from crawler.lessons.course import shipped_lessons
from crawler.model.errors import Refused
from crawler.parties.companies import COMPANIES
from crawler.rules.preparing import prepare
from crawler.runs.access import PlayerReplay, PlayerRun
from crawler.runs.saves_folder import free_path
from crawler.ui.actions import Action
from crawler.ui.audience.players_screen import PlayersScreen
from crawler.ui.lessons.lesson_screen import lesson_screen
from crawler.ui.menus.menu import show
from crawler.ui.menus.new_game import NewGame
from crawler.ui.play.demonstration import Presenter
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.play.real_dice import RealDice
from crawler.ui.play.starting import start
from crawler.ui.replay import ReplayScreen
from crawler.ui.screen import Ui
from tests.dungeons.importers import files
from tests.random_table import table_command
from tools.fuzz.positions import Positions

SHEETS = Path(files.__file__).parents[2] / "parties" / "sheets"
SELDOM_MET = {
    "someone to talk to": Action.TALK,
    "a faction": Action.TALK,
    "a captive": Action.PARTY,
    "a heard lair": Action.OPEN,
    "a relic to aim": Action.USE,
}


@dataclass
class Start:
    ui: Ui
    dice: Random
    positions: Positions
    cleanup: ExitStack
    meanwhile: Callable[[], object] = list
    is_quick: bool = False  # its run is short enough to be exported and reviewed again and again

    def _file(self, *situations: str) -> Path:
        run = self.positions.pick(self.dice, *situations).copied_to(free_path(self.ui.saves, "run"))
        run.close()
        return run.path

    def main_menu(self) -> None:
        if not self.ui.saves.exists() and self.dice.random() < 0.8:
            self._file("early", "town")
            self._file("the end")
            self.ui.top.tick()
        self.ui.top.press(self.dice.choice("rrrfsd"))

    def new_game(self) -> None:
        """With good files and bad ones for the picker."""
        shutil.copytree(SHEETS, "sheets", dirs_exist_ok=True)
        Path("watabou.json").write_text(json.dumps(files.watabou()))
        Path("donjon.tsv").write_text(files.TSV)
        Path("broken.toml").write_text("[[hero]\n")
        Path("broken.jsonl").write_text("{}\n")
        show(self.ui, NewGame(self.ui).menu)

    def party_builder(self) -> None:
        game = NewGame(self.ui)
        show(self.ui, game.menu)
        show(self.ui, game.builder.menu)

    def play(self, *situations: str) -> PlayScreen:
        run = self.positions.pick(self.dice, *situations).copied_to(free_path(self.ui.saves, "run"))
        self.ui.open(screen := PlayScreen(self.ui, PlayerRun(run)))
        return screen

    def seldom_met(self) -> None:
        situation, action = self.dice.choice(list(SELDOM_MET.items()))
        if self.play(situation) is self.ui.top:
            self.ui.top.act(action)

    def table(self) -> None:
        """With the overlay on, and often with real dice or with turns by steps."""
        screen, whose = self.play(), self.dice.choice([None, "players", "all"])
        screen.show_overlay(True)
        screen.guide = Presenter(screen.controller, lambda: bool(screen.secrets))
        if whose:
            screen.controller.real_dice = RealDice(self.ui, screen.run, whose, screen.guide.overlay)
        if self.dice.random() < 0.25:
            screen.guide.stepper = screen.run.stepper()
        if self.ui.top is screen:
            screen.act(self.dice.choice([Action.HAND, Action.PRESENT]))

    def veterans(self) -> None:
        """In town, with everything still to choose and the gold for it."""
        party, level = self.dice.choice(COMPANIES), self.dice.choice([3, 7, 16])
        self.ui.open(start(self.ui, prepare(str(self.dice.random()), party=party, level=level)))

    def review(self) -> None:
        """Only the first is waited for."""
        first = not self.ui.saves.exists()
        self.play("the end")
        self.ui.top.act(Action.REVIEW)
        while first and self.ui.top.pace:
            self.ui.top.tick()

    def exports(self) -> None:
        """Of a party that the referee has left to die."""
        screen, self.is_quick = self.play("early"), True
        for hero in screen.known.heroes:
            screen.controller.give(f"referee hp {hero.id} 0", sure=True)
        if screen.known.ending:
            self.ui.top.act(Action.EXPORT)

    def unsaved(self) -> None:
        Path("in-the-way").write_text("")
        run = self.positions.pick(self.dice, "early", "near the end").copied_to(Path("in-the-way/run.jsonl"))
        self.ui.open(PlayScreen(self.ui, PlayerRun(run)))

    def lesson(self) -> None:
        self.ui.open(lesson_screen(self.ui, self.dice.choice(list(shipped_lessons()))))

    def debrief(self) -> None:
        screens = (lesson_screen(self.ui, name) for name in reversed(list(shipped_lessons())))
        self.ui.open(screen := next(it for it in screens if it.progress.lesson.debrief))
        progress, bot = screen.progress, Bot()
        while not (progress.finished or progress.lost) and screen.known.turn < 200:
            if progress.reading and not progress.unprompted:
                screen.guide.takes(Action.NEXT)
            elif not screen.controller.play(bot.choose(screen.known)):
                break
        screen.guide.takes(Action.NEXT)

    def replay(self) -> None:
        example = self.dice.choice(sorted(EXAMPLES.glob("*.jsonl")))
        replay = PlayerReplay.open(example if self.dice.random() < 0.2 else self._file())
        replay.seek(self.dice.randint(0, replay.last_position()))
        self.ui.open(ReplayScreen(self.ui, replay, partial(PlayScreen, self.ui)))

    def following(self, players: bool) -> None:
        """A game at a table goes on meanwhile, with its take-backs and the referee's commands."""
        run = self.positions.pick(self.dice).copied_to(free_path(self.ui.saves, "run"))
        self.cleanup.callback(run.close)

        def play_on() -> None:
            if self.dice.random() < 0.15:
                with suppress(Refused):
                    run.play(table_command(run.world, self.dice, Bot))

        ui, replay, self.meanwhile = self.ui, PlayerReplay.open(run.path), play_on
        if players:
            ui.open(PlayersScreen(ui, replay, self.dice.random() < 0.7, self.dice.random() < 0.5))
        else:
            ui.open(ReplayScreen(ui, replay, partial(PlayScreen, ui), overlay=True, follow=True))


def _playing(*situations: str) -> Callable[[Start], object]:
    return lambda it: it.play(*situations)


# Sittings take these in turn.
STARTS: list[Callable[[Start], object]] = [
    Start.main_menu,
    _playing("a fight"),
    _playing("town"),
    Start.table,
    Start.replay,
    Start.lesson,
    _playing("the end"),
    partial(Start.following, players=True),
    Start.new_game,
    _playing("the flight"),
    _playing("a set piece"),
    Start.party_builder,
    _playing("deep"),
    Start.debrief,
    Start.unsaved,
    partial(Start.following, players=False),
    _playing("early", "exploring"),
    Start.seldom_met,
    _playing("near the end"),
    Start.table,
    _playing("town"),
    _playing("a fight"),
    Start.table,
    Start.review,
    Start.exports,
    Start.veterans,
]
BEFORE_A_GAME = (Start.main_menu, Start.new_game, Start.party_builder)  # and soon called back from one
