"""Real trouble: the process killed, the disk full, the folder read-only, the file deleted."""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from crawler.model.errors import BadInput, Refused
from crawler.runs import limits
from crawler.runs.playback import Playback
from crawler.runs.run import RECENT, Run
from crawler.runs.verify import verify
from tests.runs.recorded import do, read_lines, scripted, small_setup

resource = pytest.importorskip("resource", reason="these troubles are staged with Unix's means")

KILLS = int(os.environ.get("CRAWLER_KILLS", "3"))
NOBODY = 65534


def without_asides(text):
    return b"".join(line for line in text.splitlines(keepends=True) if b'"sum":' in line)


@pytest.mark.parametrize("number", range(KILLS))
def test_a_killed_game_resumes_with_every_turn_that_it_had_shown(path, tmp_path, number):
    (commands := tmp_path / "commands").write_text("auto\n" * 20_000)
    screen = tmp_path / "screen"
    command = [sys.executable, "-m", "crawler", "script", "--seed", f"kill {number}", "--level", "5"]
    with commands.open() as keys, screen.open("wb") as out:
        game = subprocess.Popen([*command, "--out", path], stdin=keys, stdout=out, stderr=subprocess.DEVNULL)
    chance = random.Random(number)
    enough = chance.randrange(100_000, 300_000)  # bytes, well past the header
    while screen.stat().st_size < enough and game.poll() is None:
        time.sleep(chance.uniform(0, 0.01))
    game.kill()
    if game.wait() == 0:
        pytest.skip("this game ended before it could be killed")

    shown = screen.read_bytes()
    run = Run.resume(path)
    run.close()
    assert shown.count(b"\n") > 1 and without_asides(path.read_bytes()).startswith(shown)
    assert run.path == path and run.recent[-1].turn == max(line.get("turn", 0) for line in read_lines(path))
    assert {file.name for file in tmp_path.iterdir()} == {"commands", "screen", path.name}


def test_a_new_file_is_whole_from_the_moment_that_it_has_its_name(path, monkeypatch):
    """A kill would otherwise leave an empty newest run, which stands in the way of Continue."""
    first_seen = []
    monkeypatch.setattr("crawler.runs.writing.lock", lambda *_: first_seen.append(verify(path).outcome))
    Run.start(small_setup(), path).close()
    assert first_seen == ["same"] and list(path.parent.iterdir()) == [path]


def test_a_disk_with_no_hard_links_still_takes_a_run(path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    scripted(path, "wait")
    assert verify(path).turns == 1 and list(path.parent.iterdir()) == [path]


@contextmanager
def disk_full_at(size):
    """No file can grow past this size. A write that crosses it is cut short, as on a full disk."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture
def folder():
    """One that anybody can reach, which pytest's own are not."""
    with tempfile.TemporaryDirectory() as name:
        os.chmod(name, 0o755)
        yield Path(name)


@contextmanager
def read_only(folder):
    """Root may write anywhere, so root stops being root meanwhile."""
    scripted(folder / "warm-up.jsonl", "east", "listen", "search")  # imports all that playing needs
    user, files = os.geteuid(), list(folder.iterdir())
    for path in (*files, folder):
        path.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for path in (folder, *files):
            path.chmod(0o755)


def assert_holds(path, turns):
    verdict = verify(path)
    assert (verdict.outcome, verdict.turns, verdict.torn) == ("same", turns, False)


def test_a_full_disk_is_said_at_once_and_the_lines_are_written_when_there_is_room(path):
    run = Run.start(small_setup(), path)
    do(run, "east")
    sound = path.read_bytes()
    with disk_full_at(len(sound) + 30):
        do(run, "listen")
        assert str(path) in str(run.file.trouble)
        do(run, "search")
    assert path.read_bytes() == sound and run.known.turn == 3
    do(run, "wait")
    assert run.file.trouble is None
    assert_holds(path, 4)


def test_closing_makes_a_last_try(path):
    run = Run.start(small_setup(), path)
    with disk_full_at(path.stat().st_size):
        do(run, "east")
    run.close()
    assert run.file.trouble is None
    assert_holds(path, 1)


def test_a_run_on_a_full_disk_can_be_rescued(path, tmp_path):
    run = Run.start(small_setup(), path)
    rescue = tmp_path / "elsewhere" / "run.jsonl"
    with disk_full_at(path.stat().st_size):
        do(run, "east", "listen")
        with pytest.raises(BadInput, match="Cannot write"):
            run.file.save_as(rescue)
    assert run.path == path and not rescue.exists()
    run.file.save_as(rescue)
    do(run, "search")
    assert run.path == rescue and run.file.trouble is None
    assert_holds(rescue, 3)
    assert_holds(path, 0)


def test_a_disk_too_full_for_the_header_leaves_no_file(path):
    with disk_full_at(100):
        run = Run.start(small_setup(), path)
        assert run.file.trouble
        run.close()
    assert run.file.trouble and not path.exists()


def test_a_new_run_in_a_read_only_folder_plays_on(folder):
    setup, path = small_setup(), folder / "run.jsonl"
    with read_only(folder):
        run = Run.start(setup, path)
        assert "Permission denied" in str(run.file.trouble)
        do(run, "east", "listen")
    assert not path.exists()
    do(run, "search")
    assert run.file.trouble is None
    assert_holds(path, 3)


def test_a_read_only_run_resumes_and_can_be_rescued(folder, path):
    scripted(old := folder / "run.jsonl", "east")
    with read_only(folder):
        run = Run.resume(old)
        assert run.file.trouble
        do(run, "listen")
        with pytest.raises(BadInput, match="Cannot write"):
            Playback.open(old).add_note(1, "Hello")
    run.file.save_as(path)
    assert_holds(path, 2)
    assert_holds(old, 1)


def test_waiting_lines_are_not_added_to_a_file_that_has_moved_on(folder):
    scripted(old := folder / "run.jsonl", "east")
    with read_only(folder):
        late = Run.resume(old)
    other = Run.resume(old)
    do(other, "wait")
    other.close()
    do(late, "listen", "search")
    assert late.file.trouble is None and "Another program" in str(late.file.notices[0])
    assert_holds(late.path, 3)
    assert_holds(old, 2)


def replaced(path, text):
    path.with_name("new").write_bytes(text)
    path.with_name("new").replace(path)


MISHAPS = {
    "deleted": lambda path, old: path.unlink(),
    "renamed": lambda path, old: path.rename(path.with_name("moved")),
    "folder deleted": lambda path, old: shutil.rmtree(path.parent),
    "folder renamed": lambda path, old: path.parent.rename(path.parent.with_name("moved")),
    "emptied": lambda path, old: path.write_bytes(b""),
    "older copy written over it": lambda path, old: path.write_bytes(old),
    "older copy moved over it": replaced,
    "copied and moved back": lambda path, old: replaced(path, path.read_bytes()),
    "cut in the middle of a line": lambda path, old: os.truncate(path, len(old) + 9),
}
THEIRS = {
    "another run": lambda path: path.write_bytes(b'{"format":1}\n'),
    "a line added": lambda path: path.write_bytes(path.read_bytes() + b'{"note":"Mine"}\n'),
    "saved by an editor": lambda path: replaced(path, path.read_bytes().replace(b"\n", b"\r\n")),
    "a letter changed": lambda path: replaced(path, path.read_bytes().replace(b"small", b"smell")),
}


@pytest.mark.parametrize("then", [(), ("wait", "wait")], ids=["leave at once", "play on"])
@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_file_that_is_taken_away_or_set_back_is_made_whole_again(tmp_path, mishap, then):
    run = Run.start(small_setup(), path := tmp_path / "saves" / "run.jsonl")
    do(run, "east")
    old = path.read_bytes()
    do(run, "listen", "search")
    MISHAPS[mishap](path, old)
    if do(run, *then):
        assert_holds(path, 5)
        with pytest.raises(BadInput, match="another window"):
            Run.resume(path)
    run.close()
    assert (run.file.trouble, run.path) == (None, path)
    assert_holds(path, 3 + len(then))


@pytest.mark.parametrize("then", [(), ("wait", "wait")], ids=["leave at once", "play on"])
@pytest.mark.parametrize("change", THEIRS)
def test_what_another_program_wrote_is_kept_and_the_run_moves(path, change, then):
    run = Run.start(small_setup(), path)
    do(run, "east")
    THEIRS[change](path)
    theirs = path.read_bytes()
    do(run, *then)
    run.close()
    assert (run.file.trouble, run.path.name, path.read_bytes()) == (None, "run-2.jsonl", theirs)
    assert_holds(run.path, 1 + len(then))


def test_a_copy_that_another_window_has_taken_up_is_left_to_it(path):
    run = Run.start(small_setup(), path)
    replaced(path, path.read_bytes())
    other = Run.resume(path)
    do(run, "east", "listen")
    do(other, "wait")
    assert_holds(run.path, 2)
    assert_holds(path, 1)


def test_a_run_stops_growing_before_it_is_too_large_to_open(path, monkeypatch):
    run = Run.start(small_setup(), path)
    monkeypatch.setattr(limits, "MAX_LINE", 2 * path.stat().st_size)
    monkeypatch.setattr(limits, "MAX_FILE", 3 * path.stat().st_size + 2000)
    with pytest.raises(Refused, match="as large as"):
        do(run, *["wait"] * 100)
    run.close()
    assert_holds(path, run.known.turn)
    with pytest.raises(BadInput, match="as large as"):
        Playback.open(path).add_note(1, "One more")


def test_the_whole_run_can_be_read_back_while_it_is_played(path):
    run = Run.start(small_setup(), path)
    played = [run.recent[0], *do(run, *(f"reseed {n}" for n in range(RECENT + 9)))]
    run.file.mark("overlay")
    assert list(run.lines()) == played and run.lines()[-2:] == played[-2:]
