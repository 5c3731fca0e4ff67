"""The review on the end screen and in the replay, the list of moments, and the bot's reasons."""

import json

import pytest

from crawler.bot.review import reviewer
from crawler.model.commands import Command
from crawler.runs.access import PlayerRun
from crawler.runs.playback import Playback
from crawler.runs.run import Run
from crawler.ui.ending import EndScreen
from crawler.ui.menus import waiting
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.replay import ReplayScreen
from tests.bot.reviewed import fought_to_the_death
from tests.runs.recorded import do, python, scripted, small_setup
from tests.ui.sitting import playing, sitting, watching


@pytest.fixture
def fatal(tmp_path, monkeypatch):
    monkeypatch.setattr(reviewer, "MOST_TRIES", reviewer.FEWEST_TRIES)
    return fought_to_the_death(tmp_path / "fatal.jsonl")


def at_the_end(path):
    return sitting(lambda ui: PlayScreen(ui, PlayerRun.resume(path)), path.parent)


@pytest.mark.parametrize("sit", [at_the_end, watching])
def test_one_key_takes_over_from_the_deciding_moment(fatal, sit):
    before = fatal.read_bytes()
    with sit(fatal) as sat:
        assert "y review" in (sat if sit is at_the_end else sat.press("end")).rows[-1]
        sat.press("y").let_it_run()
        assert "Lost by choice" in sat.words and "The bot played every way" in sat.words
        sat.press("t")
        assert sat.ui.top is sat.play and sat.known.encounter and not sat.known.encounter.blows
        assert "taken-over" in sat.play.run.file.marks and sat.play.run.recent[-1].command.startswith(
            "reseed"
        )
    assert fatal.read_bytes() == before


def test_a_moment_has_a_page_and_opens_in_the_replay(fatal):
    with at_the_end(fatal) as sat:
        sat.press("y").let_it_run().press("enter")
        assert "fighting with no orders or spells: 0 of 20 live" in sat.words and "Going in" in sat.words
        sat.press("r")
        assert isinstance(sat.ui.top, ReplayScreen) and not sat.ui.top.replay.known().encounter.blows


def test_any_key_stops_the_work(fatal, monkeypatch):
    monkeypatch.setattr(waiting, "A_TICK", 0)
    with at_the_end(fatal) as sat:
        sat.press("y").let_it_run(10)
        assert "Any key stops." in sat.words and sat.ui.top.done > 0
        assert isinstance(sat.press("q").ui.top, EndScreen)


def test_the_replay_of_an_unfinished_run_refuses_and_leaves_it_unmarked(tmp_path):
    path = scripted(tmp_path / "run.jsonl", "wait").path
    with watching(path) as sat:
        assert "a review would tell its secrets" in sat.press("y").words
    assert not Run.resume(path).file.marks


def test_it_is_read_out_in_text_mode(fatal):
    lines = "o\nright\n\nN\nreview\n1\n\nt\nstatus\n"
    done = python("-m", "crawler", "replay", fatal, "--text", "--saves", fatal.parent, script=lines)
    assert done.returncode == 0 and "━" not in done.stdout
    for words in ("Only: the end (1)", "Lost by choice", "0 of 100 live", "fresh dice"):
        assert words in done.stdout
    assert len([*fatal.parent.glob("*.jsonl")]) == 2


def test_the_moments_can_be_narrowed_to_one_kind_and_a_key_goes_to_the_next_death(fatal):
    with watching(fatal) as sat:
        replay = sat.ui.top.replay
        deaths = [it.position for it in replay.moments(False) if it.kind == "death"]
        assert [sat.press("N") and replay.position() for _ in [*deaths, 0]] == [*deaths, deaths[0]]
        sat.press("home", "o")
        assert len({it.label for it in sat.ui.top.menu.choices}) > 2
        sat.press("right", "right")
        assert [it.label for it in sat.ui.top.menu.choices] == ["+ a death"] * len(deaths)
        assert "Only: a death" in sat.words
        sat.press("enter")
        assert replay.position() == deaths[0]


def test_with_no_death_the_key_says_so(tmp_path):
    with watching(scripted(tmp_path / "run.jsonl", "wait").path) as sat:
        assert "Nobody dies" in sat.press("N").words


def test_a_replay_gives_the_reason_for_each_move_of_the_bot_and_for_no_other(tmp_path):
    with playing(small_setup(), tmp_path) as sat:
        sat.press("w", "P", "m")
        why = sat.play.guide.why
        sat.press("w")
    with watching(tmp_path / "run.jsonl") as sat:
        shown = [f"The bot: {why}" in sat.press("right").words for _ in range(3)]
    assert why and shown == [False, True, False]


def test_a_reason_is_taken_back_with_its_command_and_is_only_text(tmp_path):
    run = Run.start(small_setup(), tmp_path / "run.jsonl")
    for reason in ("First \x1b[2J{0}", "Second"):
        run.file.explain(reason)
        do(run, "wait")
    run.play(Command("back"))
    do(run, "rest")
    run.close()
    assert [Playback.open(run.path).reason(at)[:5] for at in range(3)] == ["", "First", ""]
    with watching(run.path) as sat:
        assert "[2J{0}" in sat.press("right").words and "\x1b" not in sat.screen


def test_sim_says_which_kept_file_had_which_ending(tmp_path):
    game = ["-m", "crawler", "sim", "--runs", "2", "--turns", "3", "--jobs", "1", "--keep", tmp_path]
    kept = json.loads(python(*game, "--json").stdout)["kept"]
    assert [(it["file"], it["outcome"]) for it in kept] == [
        (str(path), Playback.open(path).last_known.ending or "unfinished")
        for path in sorted(tmp_path.glob("*.jsonl"))
    ]
    assert Playback.open(tmp_path / "run0001.jsonl").reason(1)
    assert f"{tmp_path / 'run0002-2.jsonl'}: out of turns in turn 3" in python(*game).stdout
