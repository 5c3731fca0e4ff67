"""One sitting of random input, in this process. Its seed and its number decide all of it."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, chdir, contextmanager
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import get_args
from unittest.mock import patch

from textual.app import App
from textual.timer import Timer

import crawler
from crawler.content.places import EXAMPLES
from crawler.runs import challenge_codes
from crawler.runs.verify import verify
from crawler.text.language import set_language
from crawler.ui.app import CrawlerApp
from crawler.ui.screen import Ui
from crawler.ui.settings import Look, Settings
from crawler.ui.title import Banner, MainMenu
from tests.ui.sitting import sitting
from tools.fuzz.census import Census, menus_that_know_their_maker
from tools.fuzz.dead_ends import check_keys_are_shown, lead_on
from tools.fuzz.positions import Positions
from tools.fuzz.starts import BEFORE_A_GAME, STARTS, Start
from tools.fuzz.users import SIZES, ScreenUser, TextUser, User

INPUTS = 250  # in a sitting
IDLE = 2  # inputs to the main menu
TEXT_MODE_EVERY = 5  # sittings
LOOK_FOR_A_DEAD_END = 0.03  # the chance, after each input


def _any_timer_but_the_ticks(app: CrawlerApp, delay: float, then: Callable[[], object]) -> Timer | None:
    """The user gives those."""
    return None if then == app.tick else App.set_timer(app, delay, then)


@contextmanager
def nothing_left_to_chance(dice: Random) -> Iterator[None]:
    """The game's own randomness comes from the dice, and its clocks move only when they are read."""
    stand_ins = {
        "crawler.content.seeds.urandom": dice.randbytes,
        "crawler.runs.challenge_codes.urandom": dice.randbytes,
        "crawler.runs.challenge_codes.of_today": challenge_codes.fresh,
        "secrets.token_hex": lambda size: dice.randbytes(size).hex(),
        "crawler.ui.audience.trial_screen.token_hex": lambda size: dice.randbytes(size).hex(),
        "crawler.ui.menus.waiting.monotonic": count(0, 0.06).__next__,
        "crawler.bot.review.reviewer.WORK": 0,  # a review then takes its fewest tries
        "crawler.bot.review.reviewer.FIRST_TRIES": 1,
        "crawler.bot.review.reviewer.FEWEST_TRIES": 2,
        "crawler.ui.paint.traces.SECONDS": 3600,
        "crawler.ui.web.background.USUAL_PORT": 0,
    }
    with ExitStack() as patches:
        for name, value in stand_ins.items():
            patches.enter_context(patch(name, value))
        patches.enter_context(patch.object(CrawlerApp, "set_timer", _any_timer_but_the_ticks))
        yield


@contextmanager
def scratch_home() -> Iterator[Path]:
    with TemporaryDirectory() as name:
        home = Path(name).resolve()
        (home / "work").mkdir()
        environment = {"HOME": str(home), "CRAWLER_SETTINGS": str(home / "settings.json")}
        environment["PYTHONPATH"] = str(Path(crawler.__file__).parent.parent)  # a child runs this checkout
        with chdir(home / "work"), patch.dict(os.environ, environment):
            yield home


@contextmanager
def _user(number: int, dice: Random, saves: Path, census: Census) -> Iterator[User]:
    settings = Settings(
        language=dice.choice(["en", "cs"]),
        theme=dice.choice(get_args(Look)),
        ascii=dice.random() < 0.25,
        preset=dice.choice(["arrows", "arrows", "arrows", "vi"]),
        tips=dice.random() < 0.5,
    )
    set_language(settings.language)
    if number % TEXT_MODE_EVERY == TEXT_MODE_EVERY - 1:
        ui = Ui(settings, saves)
        ui.spoken = True
        ui.open(Banner(ui))
        try:
            yield TextUser(ui, dice, census)
        finally:
            ui.quit()
    else:
        with sitting(Banner, saves, dice.choice(SIZES), settings) as sat:
            sat.ui.colour_system = dice.choice(["truecolor", "truecolor", "256", "standard"])
            sat.ui.guest, sat.ui.download = dice.random() < 0.1, lambda name, content: None
            sat.ui.adopt(settings)
            yield ScreenUser(sat, dice, census)


def sit(seed: str, number: int, positions: Positions, census: Census, inputs: int = INPUTS) -> None:
    """Raises whatever the game raised, a `DeadEnd`, or that a run does not verify."""
    dice, until = Random(f"{seed} {number}"), census.inputs + inputs
    with scratch_home() as home, nothing_left_to_chance(dice), menus_that_know_their_maker():
        with ExitStack() as cleanup, _user(number, dice, home / "saves", census) as user:
            start = Start(user.ui, dice, positions, cleanup)
            try:
                _give_input(user, start, STARTS[number % len(STARTS)], until)
            except Exception as fault:
                fault.add_note(f"The last inputs: {', '.join(user.given[-15:])}")
                fault.add_note(user.last_seen)
                raise
        for run in home.rglob("*.jsonl"):
            if run.name != "broken.jsonl":
                check(run)


def _give_input(user: User, start: Start, begin: Callable[[Start], object], until: int) -> None:
    """Back at the main menu, it soon begins again."""
    ui, census, idle = user.ui, user.census, IDLE
    while ui.screens and census.inputs < until:
        if isinstance(ui.top, MainMenu) and (idle := idle + 1) > IDLE:
            idle = 0
            begin(start)
            user.meanwhile, user.is_patient, user.first_screen = start.meanwhile, start.is_quick, ui.top
            user.look()
        user.act()
        if begin in BEFORE_A_GAME and _is_in_a_run(ui) and user.dice.random() < 0.2:
            ui.back_to(ui.screens[1])
            user.look()
        if ui.screens and user.sees_everything:
            check_keys_are_shown(user)
            if user.dice.random() < LOOK_FOR_A_DEAD_END:
                lead_on(user)


def _is_in_a_run(ui: Ui) -> bool:
    return any(screen.layout for screen in ui.screens)


def check(run: Path) -> None:
    verdict = verify(run)
    if verdict.outcome != "other rules" or not _is_from_an_example(run):
        assert verdict.outcome == "same", f"{run.name} does not verify: {verdict}"


def _is_from_an_example(run: Path) -> bool:
    """Taken over or exported, it begins under the rules that the example was recorded with."""

    def header(path: Path) -> bytes:
        with path.open("rb") as file:
            return file.readline()

    return header(run) in map(header, EXAMPLES.glob("*.jsonl"))
