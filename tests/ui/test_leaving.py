"""Every way out of a game either leaves the run whole on disk, or offers to rescue it."""

import os
import select
import shlex
import signal
import subprocess
import sys

import pytest

from crawler.runs.access import PlayerRun
from crawler.runs.run import Run
from crawler.runs.verify import verify
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.title import Banner
from tests.runs.recorded import python, scripted
from tests.scenes import Scene
from tests.ui.sitting import playing, sitting

SHORT = "#####\n#<>.#\n#####"


def unsaved(tmp_path):
    (tmp_path / "in-the-way").write_text("")
    run = Run.start(Scene(SHORT).setup, tmp_path / "in-the-way" / "run.jsonl")
    return sitting(lambda ui: PlayScreen(ui, PlayerRun(run)), tmp_path)


def advised(ui):
    return shlex.split(ui.exit_messages[-1].partition(": ")[2])


def test_a_run_that_has_ended_is_not_asked_to_play_on(tmp_path):
    with unsaved(tmp_path) as sat:
        assert "Play on" in sat.screen
        sat.press("escape", "shift+right", "t", "q")
        assert "Stay; saving is tried again when you leave" in sat.screen and "Play on" not in sat.screen
        (tmp_path / "in-the-way").unlink()
        sat.press("enter", "q")
        assert verify(tmp_path / "in-the-way" / "run.jsonl").outcome == "same"


@pytest.mark.parametrize(
    "keys",
    [
        "w q",
        "w ctrl+c",
        "w ctrl+q",
        "w c ctrl+c",
        *(f"shift+right t {key}" for key in ("q", "escape", "r", "ctrl+c")),
    ],
)
def test_every_way_out_offers_the_rescue(tmp_path, keys):
    with unsaved(tmp_path) as sat:
        turns = sat.press("escape", *keys.split()).known.turn
        sat.choose("Save elsewhere").press("ctrl+u").type(str(tmp_path / "a b.jsonl")).press(
            "enter", "ctrl+c"
        )
        assert not sat.ui.screens
    assert verify(tmp_path / "a b.jsonl").turns == turns > 0
    assert advised(sat.ui)[-1] == str(tmp_path / "a b.jsonl")


def test_with_nobody_to_ask_the_run_is_saved_where_it_can_be(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    with unsaved(tmp_path) as sat:
        sat.press("escape", "w", "ctrl+c", "ctrl+c")
    assert verify(tmp_path / "run.jsonl").turns == 1 and advised(sat.ui)[-1] == str(tmp_path / "run.jsonl")


def test_turns_are_lost_only_when_the_player_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    with unsaved(tmp_path) as sat:
        sat.press("escape", "w", "q").choose("Leave, and lose")
    assert "not saved" in sat.ui.exit_messages[0] and not list(tmp_path.glob("*.jsonl"))


def test_the_advice_opens_that_run_though_its_file_had_just_been_deleted(tmp_path):
    with playing(Scene(SHORT).setup, tmp_path / "my saves") as sat:
        sat.press("w", "w").play.run.file.path.unlink()
        sat.press("q")
    words = advised(sat.ui)
    assert "Turn 2." in python(*words[1:], "--text").stdout and words[0] == sys.executable


@pytest.mark.parametrize(("text", "why"), [(b'{"format":2}\n', "format 2"), (b"\0" * 99, "binary data")])
def test_an_unreadable_newest_run_is_never_passed_over(tmp_path, text, why):
    os.utime(scripted(tmp_path / "older.jsonl", "wait").path, (0, 0))
    (tmp_path / "newest.jsonl").write_bytes(text)
    for command in ("resume", "replay"):
        done = python("-m", "crawler", command, "--text", "--saves", tmp_path)
        assert done.returncode == 2 and "newest.jsonl" in done.stderr and why in done.stderr
    with sitting(Banner, tmp_path) as sat:
        assert "Continue cannot be opened" in sat.words
        assert why in sat.press("r").words and "seed small" in sat.words


@pytest.fixture
def game_on_a_terminal(tmp_path):
    """Its terminal is not its own, so that closing that sends it no signal."""
    pty = pytest.importorskip("pty")
    ours, its = pty.openpty()
    with (tmp_path / "log").open("wb") as log, os.fdopen(ours, "r+b", 0) as terminal:
        command = [sys.executable, "-m", "crawler", "--seed", "a", "--saves", tmp_path]
        game = subprocess.Popen(command, stdin=its, stdout=its, stderr=log, start_new_session=True)
        os.close(its)
        try:
            read_until(terminal, b"Turn 0")  # though standard error is a file
            yield game, terminal
        finally:
            game.kill()
            game.wait()


def read_until(terminal, wanted):
    shown = b""
    while wanted not in shown:
        assert select.select([terminal], [], [], 60)[0], shown[-300:]
        shown += terminal.read(65536)


def test_the_game_ends_when_its_terminal_goes_away(game_on_a_terminal, tmp_path):
    game, terminal = game_on_a_terminal
    terminal.write(b"w")
    read_until(terminal, b"Turn 1")
    terminal.close()
    game.wait(60)
    run = Run.resume(tmp_path / "depths-a.jsonl")
    run.close()
    assert run.known.turn == 1


def test_ctrl_z_suspends_the_game(game_on_a_terminal):
    game, terminal = game_on_a_terminal
    terminal.write(b"\x1a")
    read_until(terminal, b"\x1b[?1049l")  # the screen is handed back
    assert os.WIFSTOPPED(os.waitpid(game.pid, os.WUNTRACED)[1])
    game.send_signal(signal.SIGCONT)
    read_until(terminal, b"Turn 0")
