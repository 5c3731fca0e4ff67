"""Random keys, clicks and resizes through every screen. CRAWLER_INPUTS=100000 makes it the long version."""

import os
import random
import shutil
from pathlib import Path

import pytest
from textual import events

from crawler.content.places import EXAMPLES
from crawler.lessons.course import shipped_lessons
from crawler.rules.preparing import prepare
from crawler.runs.playback import Playback
from crawler.runs.verify import verify
from crawler.text.language import set_language
from crawler.ui.actions import Action, Scope, actions_in
from crawler.ui.lessons.lesson_screen import lesson_screen
from crawler.ui.menus.menu import MenuScreen
from crawler.ui.menus.runs import watch
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.play.starting import start
from crawler.ui.settings import Settings
from crawler.ui.title import Banner, MainMenu
from tests.scenes import small_map
from tests.ui.campaigns import campaign, lamp_at
from tests.ui.sitting import sitting

SITTINGS = 8
INPUTS = int(os.environ.get("CRAWLER_INPUTS", "4000")) // SITTINGS
GAME_KEYS = [key for action in actions_in(Scope.GAME) for key in action.default_keys if key != "q"]
OTHER_KEYS = [*"nNpjyq[/ěř 0", "pageup", "pagedown", "home", "end", "backspace", "shift+tab", "left_shift"]
KEYS = [*GAME_KEYS, *OTHER_KEYS, *["x", "f", "enter"] * 6]
MENU_KEYS = ["down", "down", "down", "up", "enter", "enter", "enter", "escape", "left", "right"]
PLACES = ["menu", "depths", "depths", "depths", "near the end", "by the Lamp", "replay", "lesson"]
SIZES = [(80, 24), (120, 40), (81, 25), (60, 18), (200, 60), (30, 10), (21, 9), (10, 4), (1, 1)]


def one_input(sat, dice):
    (width, height), roll = sat.app.size, dice.random()
    if roll < 0.004:
        sat.resize(*dice.choice([*SIZES, *SIZES[:2] * 3, (dice.randint(1, 150), dice.randint(1, 50))]))
    elif roll < 0.1:
        kind = dice.choice([events.MouseDown, events.MouseMove, events.MouseScrollUp, events.MouseScrollDown])
        sat.mouse(kind, dice.randrange(width), dice.randrange(height))
    elif isinstance(sat.ui.top, MenuScreen) and roll < 0.8:
        sat.press(dice.choice(MENU_KEYS))
    else:
        sat.press(dice.choice(KEYS))
    sat.let_it_run(dice.randrange(8))


def wander_off(ui, dice, seed, place):
    """Start somewhere that random keys would take long to reach."""
    if place == "replay":
        example = dice.choice(sorted(EXAMPLES.glob("*.jsonl")))
        watch(ui, Path(shutil.copy(example, ui.saves / f"{seed}.copy")))
    elif place == "lesson":
        ui.open(lesson_screen(ui, dice.choice(list(shipped_lessons()))))
    elif place == "by the Lamp":
        grid = "#########\n#<.+.+.$#\n#.#####.#\n#W..+...#\n#########"
        ui.open(start(ui, campaign(grid, lamp_at(7, 1), descents=dice.choice([1, 2]))))
    elif place != "menu":
        dungeon = small_map("#######\n#<+.>$#\n#######") if place == "near the end" else None
        ui.open(start(ui, prepare(seed, dungeon, level=dice.choice([1, 1, 6, 16]))))


def find_the_way_out(sat):
    """No dead end: Escape and the quit key lead back to the main menu from anywhere."""
    for key in ["escape", "q", "escape", sat.ui.keymap(Scope.GAME).first(Action.QUIT)] * 20:
        if not sat.ui.screens or isinstance(sat.ui.top, MainMenu):
            return
        sat.press(key)
    pytest.fail(f"no way out of {sat.ui.top}:\n{sat.screen}")


@pytest.mark.parametrize("seed", range(SITTINGS))
def test_no_crash_no_dead_end_and_every_run_verifies(seed, tmp_path, monkeypatch):
    dice = random.Random(seed)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("crawler.content.seeds.urandom", dice.randbytes)
    set_language("cs" if seed % 2 else "en")
    with sitting(Banner, tmp_path, settings=Settings()) as sat:
        ui, quit_for_good = sat.ui, sat.ui.quit
        monkeypatch.setattr(ui, "quit", lambda: None)
        for count in range(INPUTS):
            if count % 250 == 0 and seed >= 2:
                find_the_way_out(sat)
                wander_off(ui, dice, f"{seed}.{count}", dice.choice(PLACES) if count else "depths")
            one_input(sat, dice)
            assert sat.rows
        find_the_way_out(sat)
        assert not any(isinstance(screen, PlayScreen) for screen in ui.screens)
        quit_for_good()
    runs = list(tmp_path.glob("*.jsonl"))
    assert runs or seed < 2
    for run in runs:
        # A run that was taken over from an example may begin under older rules.
        older = ["other rules"] * ("taken-over" in Playback.open(run).marks)
        assert verify(run).outcome in ("same", *older)
