"""Twin maps differ in secret doors, traps and caches, or in untried doors and what is behind them.

Until a party learns the difference, all that a player can be shown of the two is the same.
"""

from collections import Counter
from random import Random

import pytest

from crawler.runs.access import PlayerRun
from crawler.runs.playback import Playback
from crawler.ui.actions import Scope, actions_in
from crawler.ui.exports.formats import SUFFIXES, Export
from crawler.ui.menus.menu import MenuScreen
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.play.pointing import Look
from crawler.ui.replay import ReplayScreen
from crawler.ui.screen import Ui
from crawler.ui.settings import Settings
from crawler.ui.text_mode import TextMode
from tests.ui.sitting import replay_screen
from tests.ui.twins import TWINS, twin_runs

SEEDS, KEYS_A_GAME, KEYS_A_REPLAY = range(5), 180, 50
LEAST_TURNS = 100  # over the seeds, so that the screens compared are not all of the entrance

LIFT_THE_SCREEN = ("overlay", "rolls", "present", "quit")
PLAY_KEYS = [it.default_keys[0] for it in actions_in(Scope.GAME) if it.id not in LIFT_THE_SCREEN]
PLAY_KEYS += ["x", "f", "s", "l", "up", "down", "left", "right", "right", "enter"] * 8
REPLAY_KEYS = [*"npobemvcn?Ny", "home", "end", "down", "up", "tab", *["right", "escape"] * 5]


def pressed(ui, key, pointer, capsys):
    ui.top.press(key)
    ui.top.hover(*pointer)
    return ui.top.draw(80, 24), ui.top.draw(120, 40)


def typed(ui, key, pointer, capsys):
    words = {"up": "north", "down": "south", "left": "west", "right": "east", "escape": "", "enter": "1"}
    ui.reader.answer(ui.top, words.get(key, key))
    ui.reader.present(ui.top)
    return capsys.readouterr().out


def compare(screens, keys, count, show, dice, capsys):
    """Yields each screen that the two have in common: one after every key."""
    desks = [screen.ui for screen in screens]
    for screen in screens:
        screen.ui.open(screen)
    for _ in range(count):
        key, pointer = dice.choice(keys), (dice.randrange(50), dice.randrange(18))
        if isinstance(desks[0].top, MenuScreen | Look) and dice.random() < 0.6:
            key = "escape"
        if key in ("escape", "enter") and isinstance(desks[0].top, ReplayScreen):
            key = "right"
        if not any(choice.label.startswith("Leave the game") for choice in chosen(desks[0], key)):
            one, other = (show(ui, key, pointer, capsys) for ui in desks)
            assert one == other, key
            yield one


def chosen(ui, key):
    menu = getattr(ui.top, "menu", None)
    return menu.choices[ui.top.index :][:1] if menu and key == "enter" else ()


def new_ui(folder, show):
    ui = Ui(Settings(), folder)
    ui.spoken, ui.reader = show is typed, TextMode(ui)
    return ui


@pytest.mark.parametrize("show", [pressed, typed], ids=["screen", "text mode"])
@pytest.mark.parametrize("kind", TWINS)
def test_a_player_is_shown_no_secret_in_play_in_a_replay_or_in_an_export(tmp_path, capsys, kind, show):
    counts = Counter()
    for seed in SEEDS:
        dice, folders = Random(seed), [tmp_path / f"{seed}{twin}" for twin in "ab"]
        runs = twin_runs(kind, seed, folders)
        games = [PlayScreen(new_ui(run.path.parent, show), PlayerRun(run)) for run in runs]
        counts["play"] += len([*compare(games, PLAY_KEYS, KEYS_A_GAME, show, dice, capsys)])
        counts["turns"] += runs[0].known.turn
        for run in runs:
            run.close()
        assert runs[0].world.depth_maps != runs[1].world.depth_maps

        playbacks = [Playback.open(run.path) for run in runs]
        replays = [replay_screen(new_ui(it.path.parent, show), it.path) for it in playbacks]
        counts["replay"] += len([*compare(replays, REPLAY_KEYS, KEYS_A_REPLAY, show, dice, capsys)])
        one, other = (exported(playback) for playback in playbacks)
        assert one == other
    assert counts["play"] >= 700 and counts["replay"] >= 250 and counts["turns"] >= LEAST_TURNS


def exported(playback):
    kinds = [(suffix, False) for suffix in SUFFIXES] + [(".md", True)]
    last = len(playback) - 1
    return ["".join(Export(playback, suffix, 0, last, full=full, size=(80, 24))) for suffix, full in kinds]
