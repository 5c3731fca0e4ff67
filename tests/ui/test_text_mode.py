"""The game read out line by line."""

from crawler.runs.playback import Playback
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
