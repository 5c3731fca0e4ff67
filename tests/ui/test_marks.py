"""A run whose secrets were shown is marked, however they were shown."""

import pytest

from crawler.runs import saves_folder
from crawler.runs.playback import Playback
from crawler.runs.run import Run
from crawler.runs.work import finished
from crawler.ui.title import Banner
from tests.dungeons.importers import files
from tests.runs.recorded import do, python, scripted, small_setup
from tests.ui.sitting import sitting, watching


@pytest.fixture
def path(tmp_path):
    return scripted(tmp_path / "run.jsonl", "east", "listen").path


def final_marks(run):
    do(run, "go 1 1", "stairs up", "retire")
    run.close()
    return next(it.marks for it in saves_folder.hall_of_fame(run.path.parent) if it.path == run.path)


@pytest.mark.parametrize(
    ("keys", "how", "marked"),
    [
        ("d", {}, True),
        ("D", {}, True),
        ("ts", {}, True),
        ("", {"overlay": True}, True),
        ("oqmqeqvq", {}, False),
    ],
)
def test_a_replay_that_shows_secrets_marks_the_run_without_writing_to_it(path, keys, how, marked):
    before = path.read_bytes()
    with watching(path, **how) as sat:
        sat.type(keys)
    assert path.read_bytes() == before
    assert final_marks(Run.resume(path)) == ({"overlay"} if marked else set())
    assert not list(path.parent.glob(".*"))


@pytest.mark.parametrize("suffix", [".md", ".svg", ".cast"])
@pytest.mark.parametrize("overlay", [(), ("--overlay",)])
def test_an_export_with_the_overlay_marks_the_run(path, suffix, overlay):
    assert not python("-m", "crawler", "export", path, "--to", path.with_suffix(suffix), *overlay).returncode
    assert final_marks(Run.resume(path)) == ({"overlay"} if overlay else set())


def test_a_run_watched_from_another_terminal_is_marked_as_it_ends(path):
    run = Run.resume(path)
    with watching(path, overlay=True, follow=True):
        assert final_marks(run) == {"overlay"}


def test_a_finished_run_keeps_no_secrets(path):
    final_marks(Run.resume(path))
    with watching(path, overlay=True):
        assert not saves_folder.hall_of_fame(path.parent)[0].marks and not list(path.parent.glob(".*"))


def test_following_goes_with_a_take_over_and_says_when_nobody_is_playing(tmp_path):
    run = Run.start(small_setup(), tmp_path / "run.jsonl")
    with watching(run.path, follow=True) as sat:
        do(run, "east", "listen")
        assert "Following" in sat.let_it_run(5).rows[0]
        run.close()
        assert "Not in play" in sat.let_it_run(5).rows[0]
        other = finished(Playback.open(run.path).taking_over(1, tmp_path / "other.jsonl", fresh_dice=False))
        do(other, "wait", "wait", "wait")
        assert "Following" in sat.let_it_run(5).rows[0] and "turn 4 of 4" in sat.screen
        other.close()


@pytest.mark.parametrize("over", [False, True])
def test_the_report_on_an_imported_map_waits_until_the_run_is_over(tmp_path, monkeypatch, over):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cellar.tsv").write_text(files.TSV)
    with sitting(Banner, tmp_path / "saves") as sat:
        assert "Stocked" not in sat.press("n", "d").choose("A map file").choose("cellar.tsv").screen
        assert "This map was imported" in sat.press("b").screen
        if over:
            do(sat.play.run, "stairs up", "retire")
    assert ("Stocked" in " ".join(sat.ui.exit_messages)) == over
