"""The short form of `make fuzz`, and that it can tell a fault when there is one."""

import sys
from collections import Counter
from random import Random

import pytest

from crawler.model.commands import Command
from crawler.runs.run import Run
from crawler.ui.ending import EndScreen
from crawler.ui.menus.menu import MenuScreen
from crawler.ui.play.controller import Controller
from tests.scenes import Scene
from tests.ui.sitting import playing
from tools.fuzz import dead_ends, sittings
from tools.fuzz.census import Census
from tools.fuzz.positions import Position, Positions
from tools.fuzz.sittings import nothing_left_to_chance, sit
from tools.fuzz.starts import STARTS, Start
from tools.fuzz.users import ScreenUser

SEED, INPUTS = "short", 100
with_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.fixture(scope="module")
def positions(tmp_path_factory):
    with nothing_left_to_chance(Random(SEED)):
        return Positions(tmp_path_factory.mktemp("games"), SEED, games=1)


@pytest.mark.parametrize("number", range(len(STARTS)))
def test_no_crash_no_dead_end_and_every_run_verifies(number, positions):
    sit(SEED, number, positions, census := Census(), INPUTS)
    assert census.inputs


def test_a_sitting_can_be_repeated(positions):
    first, second = Census(), Census()
    for census in (first, second):
        sit(SEED, STARTS.index(Start.table), positions, census, INPUTS)
    assert first.screens == second.screens and len(first.screens) > 2


@pytest.fixture
def always_looking(monkeypatch):
    monkeypatch.setattr(sittings, "LOOK_FOR_A_DEAD_END", 1)
    monkeypatch.setattr(sittings, "SIZES", [(80, 24)])


def test_a_menu_that_shows_no_way_back_is_a_dead_end(positions, always_looking, monkeypatch):
    monkeypatch.setattr(MenuScreen, "hints", lambda screen: [])
    with pytest.raises(dead_ends.DeadEnd):
        sit(SEED, STARTS.index(Start.new_game), positions, Census())


def test_a_game_in_which_no_key_passes_time_is_a_dead_end(positions, always_looking, monkeypatch):
    monkeypatch.setattr(Controller, "play", lambda *_: None)
    monkeypatch.setattr(sittings, "STARTS", [lambda start: start.play("early")])
    with pytest.raises(dead_ends.DeadEnd, match="did not lead on"):
        sit(SEED, 0, positions, Census())


def test_the_last_steps_of_a_run_lead_on_to_its_end_screen(tmp_path):
    with playing(Scene("#####\n#<>.#\n#####").setup, tmp_path) as sat:
        sat.press("shift+right", "P", "s", "escape", "t")
        assert sat.known.ending and sat.ui.top is sat.play
        dead_ends.lead_on(ScreenUser(sat, Random(SEED), Census()))
        assert isinstance(sat.ui.top, EndScreen)


@with_a_terminal
@pytest.mark.parametrize("number", [0, 2, 3, 9])  # in English, in Czech, in text mode, and a new game
def test_a_killed_game_reopens_and_holds_all_that_it_showed(number, positions, monkeypatch):
    from tools.fuzz import kills

    monkeypatch.setattr(kills, "MOST_KEYS", 30)
    kills.kill(SEED, number, positions, tally := Counter())
    assert tally["states shown"] or number == 9


@with_a_terminal
def test_a_lost_turn_is_noticed_though_a_take_back_had_shown_its_number_before(tmp_path):
    from tools.fuzz import kills

    run = Run.start(Scene("#####\n#<..#\n#####").setup, tmp_path / "run.jsonl")
    shown = []
    for command in ("wait", "wait", "back", "wait"):
        whole = run.path.read_bytes()
        run.play(Command.parse(command))
        shown.append(kills.Facts.of(run.known))
    run.close()
    kills.check_nothing_is_lost(shown, kills.held_by(run.path, Position(run.path, 0)))
    run.path.write_bytes(whole)
    with pytest.raises(AssertionError, match="not in the file"):
        kills.check_nothing_is_lost(shown, kills.held_by(run.path, Position(run.path, 0)))
