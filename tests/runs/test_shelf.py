import os

import pytest

from crawler.model.errors import BadInput
from crawler.runs import saves_folder
from crawler.runs.lines import MARKS_EVERY
from crawler.runs.playback import Playback
from crawler.runs.run import Run
from crawler.runs.unfinished import UnfinishedRuns
from crawler.runs.work import finished
from tests.runs.recorded import by_bot, do, scripted, small_setup


@pytest.mark.parametrize("seed", ["ember", "../../x", "", "CON", "🐉", "a\0b", "x" * 500, "Příliš žluťoučký"])
def test_a_new_name_is_safe_and_unique(tmp_path, seed):
    setup = small_setup(seed)
    first = saves_folder.new_path(tmp_path, setup)
    first.touch()
    second = saves_folder.new_path(tmp_path, setup)
    assert first != second and first.parent == second.parent == tmp_path
    assert second.name.isascii() and second.name.startswith("scene-") and len(second.name) < 80


def test_a_summary_agrees_with_the_opened_run(path):
    run = by_bot(path, 250)
    (summary,) = saves_folder.list_runs(path.parent)
    known = run.known
    assert (summary.turn, summary.depth, summary.ending) == (known.turn, known.depth, known.ending)
    assert summary.heroes == tuple(hero.name for hero in run.world.setup.company.heroes)
    assert (summary.seed, summary.title, summary.marks) == ("bot", "", set())


def test_marks_are_found_however_long_ago_they_were_made(path, tmp_path):
    run = Run.start(small_setup(), path)
    run.file.mark("overlay")
    do(run, "die 1")
    header = path.stat().st_size
    while path.stat().st_size < header + 8 * MARKS_EVERY:
        do(run, "reseed " + "x" * 150)
    run.close()
    playback = Playback.open(path)
    for _ in range(80):
        playback.add_note(0, "x" * 2000)
    finished(playback.taking_over(500, tmp_path / "other" / "run.jsonl", fresh_dice=False)).close()
    for folder, taken in ((tmp_path, False), (tmp_path / "other", True)):
        (summary,) = saves_folder.list_runs(folder)
        assert summary.marks == {"overlay", "typed-dice", *["taken-over"] * taken}
        assert summary.turn == 0


def test_the_lists(tmp_path):
    scripts = {
        "old": (),
        "slow": ("wait", "stairs up", "retire"),
        "going": ("wait", "die 1"),
        "quick": ("stairs up", "retire"),
        "won": ("go 2 3", "stairs down"),
    }
    for age, (name, commands) in enumerate(scripts.items()):
        scripted(path := tmp_path / f"{name}.jsonl", *commands)
        os.utime(path, (age, age))
    (tmp_path / "junk.jsonl").write_bytes(b"\xff[")
    (tmp_path / "folder.jsonl").mkdir()
    assert [run.path.stem for run in saves_folder.list_runs(tmp_path)] == list(reversed(scripts))
    for name in ("junk", "folder"):
        os.utime(tmp_path / f"{name}.jsonl", (-1, -1))
    latest = UnfinishedRuns(tmp_path).newest()
    assert (latest.path.stem, latest.turn) == ("going", 1)
    assert [run.path.stem for run in saves_folder.hall_of_fame(tmp_path)] == ["won", "quick", "slow"]
    assert saves_folder.list_runs(tmp_path / "missing") == []


def test_a_run_is_found_by_path_by_name_or_among_the_examples(tmp_path, monkeypatch):
    saves, examples = tmp_path / "saves", tmp_path / "examples"
    monkeypatch.setattr(saves_folder, "EXAMPLES", examples)
    scripted(mine := saves / "mine.jsonl")
    scripted(shown := examples / "shown.jsonl")
    assert [saves_folder.find_run(name, saves) for name in (str(mine), "mine", "mine.jsonl")] == [mine] * 3
    assert saves_folder.find_run("shown", saves) == shown
    with pytest.raises(BadInput, match="examples are: shown"):
        saves_folder.find_run("lost", saves)
