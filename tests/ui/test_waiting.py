"""A long run is opened behind a bar, which any key stops."""

import pytest

from crawler.runs import reading, rewinding
from crawler.runs.locking import is_being_played
from crawler.ui.menus import dice, runs, waiting
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.replay import ReplayScreen
from crawler.ui.title import Banner
from tests.runs.recorded import scripted
from tests.ui.sitting import sitting, watching


@pytest.fixture
def long_run(tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "STRIDE", 1)
    monkeypatch.setattr(waiting, "A_TICK", 0)
    return scripted(tmp_path / "run.jsonl", *["wait"] * 5).path


@pytest.mark.parametrize(("open_it", "screen"), [(runs.resume, PlayScreen), (runs.watch, ReplayScreen)])
def test_it_can_be_stopped_and_begun_again(long_run, open_it, screen):
    stored = long_run.read_bytes()
    with sitting(Banner, long_run.parent) as sat:
        under = sat.ui.top
        open_it(sat.ui, long_run)
        assert "Opening the run" in sat.let_it_run(2).screen and "%" in sat.screen
        assert sat.press("q").ui.top is under
        assert not is_being_played(long_run) and long_run.read_bytes() == stored
        open_it(sat.ui, long_run)
        assert type(sat.let_it_run().ui.top) is screen


def test_a_take_over_that_is_stopped_makes_no_run(long_run):
    with watching(long_run) as sat:
        replay, before = sat.let_it_run().ui.top, set(sat.ui.saves.glob("*.jsonl"))
        replay.take_over_at(4)
        assert "Opening the run" in sat.let_it_run(2).screen
        assert sat.press("escape").ui.top is replay and set(sat.ui.saves.glob("*.jsonl")) == before
        replay.take_over_at(4)
        assert sat.let_it_run().ui.top.run.position() == 5  # the last is the new dice


def test_a_run_that_vanishes_meanwhile_is_told_of_in_a_box(long_run):
    with sitting(Banner, long_run.parent) as sat:
        runs.watch(sat.ui, long_run)
        long_run.unlink()
        assert "Cannot read" in sat.let_it_run().words
        assert not any(isinstance(it, waiting.Waiting) for it in sat.ui.screens)


def test_only_the_first_take_back_in_a_long_run_waits(long_run, monkeypatch):
    monkeypatch.setattr(rewinding, "STRIDE", 3)
    monkeypatch.setattr(rewinding, "SPACING", 1)
    with sitting(Banner, long_run.parent) as sat:
        runs.resume(sat.ui, long_run)
        game = sat.let_it_run().ui.top
        game.controller.give("back")
        assert isinstance(sat.ui.top, waiting.Waiting) and game.run.position() == 5
        assert sat.let_it_run().ui.top is game and game.run.position() == 4
        assert game.controller.give("back") and game.run.position() == 3


def test_the_dice_of_a_long_run_are_counted_behind_a_bar(long_run, monkeypatch):
    with watching(long_run) as sat:
        at_once = sat.let_it_run().press("d", "e").screen
        monkeypatch.setattr(dice, "STRIDE", 1)
        assert "Any key stops" in sat.press("escape", "e").screen
        assert sat.let_it_run().screen == at_once
