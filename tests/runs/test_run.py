import json

import pytest

from crawler.content.seeds import normal_seed
from crawler.model.commands import Command
from crawler.model.errors import BadInput, Refused
from crawler.rules.preparing import prepare
from crawler.runs.playback import Playback
from crawler.runs.run import RECENT, Run
from crawler.runs.verify import verify
from crawler.runs.work import finished
from tests.random_play import generated_setup, twin_setup
from tests.runs.recorded import (
    bot_plays,
    by_bot,
    do,
    play_at_random,
    python,
    read_lines,
    scripted,
    small_setup,
)


def test_each_command_is_in_the_file_before_play_returns(path):
    run = Run.start(small_setup(), path)
    for count, command in enumerate(("east", "listen", "search"), 2):
        run.play(Command(command))
        assert len(read_lines(path)) == count
    header, *commands = read_lines(path)
    assert header["format"] == 1 and "events" not in header
    assert [(line["turn"], line["command"]) for line in commands] == [
        (1, "east"),
        (2, "listen"),
        (3, "search"),
    ]
    run.close()
    assert [file.name for file in path.parent.iterdir()] == [path.name]


def test_a_free_command_falls_in_the_coming_turn(path):
    scripted(path, "wait", "die 3", "wait")
    assert [line["turn"] for line in read_lines(path) if "events" in line] == [1, 2, 2]


def test_a_refused_command_writes_nothing(path):
    run = Run.start(small_setup(), path)
    before = path.read_bytes()
    with pytest.raises(Refused):
        do(run, "north")
    run.close()
    assert path.read_bytes() == before


@pytest.mark.parametrize(("seed", "level"), [("a", 1), ("b", 4), ("c", 9)])
def test_resuming_gives_exactly_the_live_state(path, seed, level):
    live = by_bot(path, 300, seed, level)
    resumed = Run.resume(path)
    resumed.close()
    assert resumed.file.notices == []
    assert resumed.world == live.world
    assert list(resumed.recent) == list(live.recent)


@pytest.mark.parametrize("seed", range(8, 16))
def test_nothing_that_the_rules_can_write_is_taken_for_damage(path, seed):
    setup = twin_setup(seed, 1) if seed % 4 else generated_setup(seed)
    live = play_at_random(Run.start(setup, path), seed, 250)
    live.close()
    resumed = Run.resume(path)
    assert resumed.file.notices == [] and resumed.world == live.world


def test_stopping_and_resuming_writes_the_same_bytes_as_playing_on(path, tmp_path):
    by_bot(path, 120)
    commands = [line["command"] for line in read_lines(path)[1:]]
    scripted(other := tmp_path / "other.jsonl", setup=prepare("bot", level=3))
    for start in range(0, len(commands), 25):
        run = Run.resume(other)
        do(run, *commands[start : start + 25])
        run.close()
    assert other.read_bytes() == path.read_bytes()


def test_only_recent_lines_are_kept(path):
    run = scripted(path, *["wait", "reseed again"] * RECENT)
    assert len(run.recent) == RECENT


def test_a_run_in_memory_can_be_saved_later(path):
    run = bot_plays(Run.start(small_setup(), None), 5)
    assert run.path is None and run.file.trouble is None
    run.file.save_as(path)
    bot_plays(run, 5).close()
    assert Run.resume(path).world == run.world


def test_the_overlay_mark_is_kept_and_changes_no_command_line(path, tmp_path):
    run = Run.start(small_setup(), path)
    do(run, "east")
    run.file.mark("overlay")
    run.file.mark("overlay")
    do(run, "listen")
    run.close()
    scripted(plain := tmp_path / "plain.jsonl", "east", "listen")
    lines = read_lines(path)
    assert lines.pop(2) == {"marks": ["overlay"]}
    assert lines == read_lines(plain)
    assert (Run.resume(path).file.marks, Run.resume(plain).file.marks) == ({"overlay"}, set())


def test_nothing_overwrites_an_existing_file(path, tmp_path):
    path.write_text("precious")
    source = tmp_path / "source.jsonl"
    run = scripted(source, "wait")
    for overwrite in (
        lambda: Run.start(small_setup(), path),
        lambda: run.file.save_as(path),
        lambda: finished(Playback.open(source).taking_over(1, path, False)),
    ):
        with pytest.raises(BadInput, match="already exists"):
            overwrite()
    assert path.read_text() == "precious"


def test_two_processes_cannot_write_one_run(path):
    resume = "import sys, pathlib, crawler.runs.run as r; r.Run.resume(pathlib.Path(sys.argv[1]))"
    run = Run.start(small_setup(), path)
    assert "being played" in python("-c", resume, path).stderr
    with pytest.raises(BadInput, match="being played"):
        Playback.open(path).add_note(0, "Hello")
    run.close()
    Run.resume(path).close()


def test_the_lock_holds_where_it_must_be_a_file_of_its_own(path, monkeypatch):
    monkeypatch.setattr("crawler.runs.locking.ON_WINDOWS", True)
    run = Run.start(small_setup(), path)
    with pytest.raises(BadInput, match="being played"):
        Run.resume(path)
    run.close()
    Run.resume(path).close()


@pytest.mark.parametrize("lost", [2, 20, 200])
def test_a_torn_last_line_is_dropped_with_a_notice(path, lost):
    scripted(path, "east", "listen", "search")
    whole = path.read_bytes()
    path.write_bytes(whole[:-lost])
    run = Run.resume(path)
    assert run.known.turn == 2 and run.path == path
    assert "cut short" in str(run.file.notices[0])
    do(run, "search")
    run.close()
    assert path.read_bytes() == whole


def test_a_last_line_that_lacks_only_its_ending_is_kept(path):
    scripted(path, "east", "listen")
    path.write_bytes(path.read_bytes()[:-1])
    run = Run.resume(path)
    do(run, "search")
    run.close()
    assert run.file.notices == [] and len(read_lines(path)) == 4


def test_a_run_sent_with_crlf_opens_and_goes_on(path):
    scripted(path, "east", "listen")
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    run = Run.resume(path)
    do(run, "search")
    run.close()
    assert (verify(path).outcome, verify(path).turns) == ("same", 3)


DAMAGE = {
    "a changed digit": lambda text: text.replace(b'"faces":[', b'"faces":[1', 1),
    "half a line": lambda text: text[:50] + b"\n",
    "zeroes": lambda text: b"\0" * len(text) + b"\n",
    "a missing line": lambda text: b"",
    "no checksum": lambda text: json.dumps({**json.loads(text), "sum": None}).encode() + b"\n",
}


@pytest.mark.parametrize("how", DAMAGE)
def test_damage_in_the_middle_opens_up_to_it_and_leaves_the_file_alone(path, how):
    scripted(path, "east", "listen", "search", "wait", "wait")
    texts = path.read_bytes().splitlines(keepends=True)
    texts[3] = DAMAGE[how](texts[3])
    path.write_bytes(damaged := b"".join(texts))

    assert Playback.open(path).last_turn == 2
    with pytest.raises(BadInput, match="damaged"):
        Playback.open(path).add_note(1, "Hello")
    run = Run.resume(path)
    assert run.known.turn == 2 and run.path != path
    assert "line 4" in str(run.file.notices[0]) and run.path.name in str(run.file.notices[1])
    do(run, "wait")
    run.close()
    assert path.read_bytes() == damaged
    assert (verify(run.path).outcome, verify(run.path).turns) == ("same", 3)


@pytest.mark.parametrize("seed", ["", "žluťoučký 🐉", "a\x1b[2J\nb", "9" * 40, '"\\'])
def test_any_text_is_a_seed(path, seed):
    live = scripted(path, "east", "search", setup=small_setup(seed))
    assert Run.resume(path).world == live.world
    assert live.world.dice_seed == normal_seed(seed)
    assert verify(path).outcome == "same"


def test_opening_a_run_imports_no_rules(path):
    by_bot(path, 30)
    check = (
        "import sys, pathlib, crawler.runs.playback as p; run = p.Playback.open(pathlib.Path(sys.argv[1]));"
        "run.seek(20); print(list({'tcod', 'crawler.rules.game', 'textual'} & sys.modules.keys()))"
    )
    assert python("-c", check, path).stdout == "[]\n"
