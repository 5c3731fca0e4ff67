"""The game read out line by line."""

import os
import subprocess
import sys

import pytest

from crawler.runs.playback import Playback
from crawler.ui.settings import load_settings
from tests.runs.recorded import python


def typed(folder, *lines):
    """What was read out, and the run that was saved."""
    done = python(
        "-m",
        "crawler",
        "--text",
        "--map",
        "barrow",
        "--rule",
        "descents=0",
        "--seed",
        "1",
        "--saves",
        folder,
        script="\n".join(lines) + "\n",
    )
    assert done.returncode == 0, done.stderr
    playback = Playback.open(*folder.glob("*.jsonl"))
    return done.stdout, [line.command for line in playback.lines(len(playback) - 1)[1:]], playback.marks


def test_commands_work_in_town_and_a_wrong_one_is_answered(tmp_path):
    said, commands, _ = typed(
        tmp_path, "stairs up", "buy torch 2", "sleep", "b", "buy spike", "buy moon", "99", "ж", "stairs"
    )
    assert commands == ["stairs up", "buy torch 2", "sleep", "buy spike", "stairs"]
    assert all(f"“{text}”" in said for text in ("moon", "99", "ж"))


def test_the_bot_stops_to_ask_after_each_move_and_marks_the_run(tmp_path):
    said, commands, marks = typed(tmp_path, "P", "2", "", "", "stop", "", "wait")
    assert len(commands) == 4 and said.count("Enter lets the bot go on") == 3 and marks == {"bot"}


def from_the_main_menu(folder, *lines, **environment):
    done = python("-m", "crawler", "--text", "--saves", folder, script="\n".join(lines) + "\n", **environment)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_every_question_says_how_to_go_back_and_goes_back(tmp_path):
    said, commands, _ = typed(tmp_path, "P", "t", "", "esc", "", "d", "A", "i", "Esc", "", "wait")
    assert said.count("“esc” goes back.") == 3 and commands == ["wait"]


def test_a_control_character_in_a_path_is_a_space_as_on_the_screen(tmp_path):
    said = from_the_main_menu(tmp_path, "n", "f", "1", "a\0b")
    assert "a b" in said


@pytest.mark.parametrize("errors", ["strict", "surrogateescape"])
def test_half_of_a_letter_is_no_crash(tmp_path, errors):
    game = [sys.executable, "-m", "crawler", "--text", "--saves", tmp_path]
    environment = os.environ | {"PYTHONIOENCODING": f"utf-8:{errors}"}
    done = subprocess.run(game, input=b"n\ns\na\xc5\n", env=environment, capture_output=True, check=False)
    assert done.returncode == 0 and "Seed. a\ufffd" in done.stdout.decode()


def test_a_key_can_be_changed(tmp_path):
    from_the_main_menu(tmp_path, "s", "change a key", "2", "J")
    assert load_settings().keys == {"south": "J"}


def test_back_takes_a_command_back_in_town_too(tmp_path):
    _, commands, marks = typed(tmp_path, "stairs up", "sleep", "back", "y")
    assert commands == ["stairs up"] and marks == {"taken-back"}


def test_a_turn_that_is_shown_by_steps_says_how_to_go_on(tmp_path):
    said, commands, _ = typed(tmp_path, "P", "s", "", "wait", "", "", "", "wait")
    assert said.count("Enter the next step") == 4 and commands == ["wait", "wait"]


def test_a_replay_says_that_it_has_ended_and_how_to_leave(tmp_path):
    typed(tmp_path, "wait", "wait")
    (run,) = tmp_path.glob("*.jsonl")
    answers = python("-m", "crawler", "replay", run, "--text", script="\n\n\n").stdout.split("\n> ")
    assert ["the end of the replay" in it for it in answers[:4]] == [False, False, True, True]
    assert "q quit" in answers[3]


def test_a_lesson_that_has_been_left_behind_repeats_its_keys():
    done = python("-m", "crawler", "learn", "--text", "turn", script="stairs up\ny\nnonsense\n")
    assert "rewind" in done.stdout.split("\n> ")[-2]
