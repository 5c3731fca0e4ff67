"""The main menu reads as few runs as it can, and still offers the right one."""

import os

import pytest

from crawler.runs import saves_folder, summary
from crawler.runs.playback import Playback
from crawler.runs.run import Run
from crawler.runs.unfinished import UnfinishedRuns
from crawler.ui.title import Banner
from tests.runs.recorded import do, scripted
from tests.ui.sitting import sitting

RETIRING = "stairs up", "retire"


def aged(path, age, *commands):
    os.utime(scripted(path, *commands).path, (age, age))
    return path


def continues(sat):
    first = sat.ui.top.menu.choices[0]
    return first.note if first.label == "Continue" else None


@pytest.fixture
def read(monkeypatch):
    """The names of the runs whose headers have been read."""
    names = []
    monkeypatch.setattr(saves_folder, "summarise", lambda it: names.append(it.stem) or summary.summarise(it))
    return names


def test_only_the_run_to_go_on_with_is_read_and_only_once(tmp_path, read):
    for age, commands in enumerate([["wait"], ["wait", "wait"], RETIRING, RETIRING]):
        aged(tmp_path / f"{age}.jsonl", age, *commands)
    with sitting(Banner, tmp_path) as sat:
        assert continues(sat.press("s", "q").let_it_run()) == "Turn 2"
        assert read == ["1"] and sat.ui.top.pace is None


def test_the_run_just_left_is_offered_at_once_and_when_it_ends_the_one_before(tmp_path):
    aged(tmp_path / "old.jsonl", 1, "wait")
    aged(tmp_path / "new.jsonl", 2, "wait", "wait", "wait", "wait")
    with sitting(Banner, tmp_path) as sat:
        assert continues(sat.press("r", "down", "enter", "c", "w", "q", "q")) == "Turn 2"
        sat.press("c")
        for command in RETIRING:
            sat.play.controller.give(command, sure=True)
        sat.ui.close(sat.play)
        assert continues(sat) == "Turn 4"


def test_another_windows_run_follows_in_a_moment_and_the_selection_stays(tmp_path):
    with sitting(Banner, tmp_path) as sat:
        sat.press("s")
        scripted(tmp_path / "other.jsonl", "wait")
        menu = sat.press("q").let_it_run().ui.top
        assert continues(sat) == "Turn 1" and menu.menu.choices[menu.index].label == "Settings"


def test_an_ending_counts_under_notes_and_not_once_it_is_taken_back(tmp_path):
    scripted(path := tmp_path / "run.jsonl", *RETIRING)
    runs = UnfinishedRuns(tmp_path)
    assert summary.plainly_ended(str(path)) and runs.newest() is None
    Playback.open(path).add_note(0, "a note")
    runs.list_again()
    assert runs.newest() is None
    run = Run.resume(path)
    do(run, "back")
    run.close()
    runs.list_again()
    assert runs.newest().path == path
