"""One table of actions is behind every screen's keys, hints and help."""

import pytest

from crawler.runs.access import PlayerRun
from crawler.runs.run import Run
from crawler.ui.actions import BY_ID, Action, Scope, actions_in
from crawler.ui.keys import PRESETS, Keymap
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.screen import Ui
from crawler.ui.settings import Settings
from crawler.ui.title import Banner
from tests.runs.recorded import scripted
from tests.scenes import Scene
from tests.ui.sitting import playing, replay_screen, sitting

SHORT = "######\n#<>.+#\n######"
WASD = {"north": "w", "west": "a", "south": "s", "east": "d", "overlay": "right", "wait": "up"}


def test_ids_are_different():
    assert len(BY_ID) == len(Action.__members__)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("scope", Scope)
def test_every_action_has_a_key_of_its_own(scope, preset):
    keys = Keymap(Settings(preset=preset), scope)
    assert [action for action in actions_in(scope) if not keys.first(action)] == []


def test_keys_chosen_for_the_game_take_none_of_a_replays_own():
    keys = Keymap(Settings(keys=WASD), Scope.REPLAY)
    assert [keys.action[key] for key in "wasd"] == [
        Action.TURN_BACK,
        Action.NOTE,
        Action.SLOWER,
        Action.OVERLAY,
    ]
    assert all(map(keys.first, actions_in(Scope.REPLAY)))


@pytest.mark.parametrize("action", actions_in(Scope.GAME), ids=lambda it: it.id)
@pytest.mark.parametrize("in_town", [False, True])
def test_the_game_answers_each_of_its_actions(tmp_path, action, in_town):
    ui = Ui(Settings(), tmp_path)
    ui.open(game := PlayScreen(ui, PlayerRun(Run.start(Scene(SHORT).setup, None))))
    if in_town:
        game.controller.give("stairs up")
    before = game.draw(80, 24), len(ui.screens)
    game.act(action)
    quiet = (Action.ONWARD, Action.TARGET, Action.BACK, Action.PAGE_UP, Action.PAGE_DOWN)
    assert action in quiet or game.controller.refusal or (game.draw(80, 24), len(ui.screens)) != before


def test_a_replays_key_can_be_changed_and_its_hint_and_help_follow(tmp_path):
    path = scripted(tmp_path / "run.jsonl", "wait", "wait").path
    with sitting(Banner, tmp_path) as sat:
        sat.press("s").choose("Change a key").choose("Replay: Play on from here").press(
            "y", "escape", "escape"
        )
        sat.ui.open(replay_screen(sat.ui, path))
        assert "ж does nothing here" in sat.resize(120, 40).press("ж").screen
        assert "y take over" in sat.screen and "y Play on from here" in sat.press("?").words
        assert "With the same dice" in sat.press("escape", "y").screen


def test_the_end_screen_follows_the_players_keys_and_has_help(tmp_path):
    with playing(Scene(SHORT).setup, tmp_path, settings=Settings(keys={"log": "L", "dice": "k"})) as sat:
        assert "k the dice" in sat.press("shift+right", "t").screen and "L log" in sat.screen
        assert "k Successes" in sat.press("?").words
        assert "the letters a to z" in sat.press("escape", "ж").screen


def test_a_menu_says_when_a_key_does_nothing(tmp_path):
    with sitting(Banner, tmp_path) as sat:
        assert "Caps Lock" in sat.press("N").words and "Caps Lock" not in sat.press("down").words
