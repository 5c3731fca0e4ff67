"""Wherever a person types, the usual keys for editing work."""

import pytest
from textual import events

from crawler.runs.playback import Playback
from crawler.ui.menus.prompt import Prompt
from crawler.ui.title import Banner
from tests.runs.recorded import scripted
from tests.ui.sitting import sitting, watching

EDITS = {
    "left": ([*"emer", "left", "left", "b"], "ember"),
    "home and delete": ([*"xember", "home", "delete", "end", "s"], "embers"),
    "a word back": ([*"old ash", "ctrl+w", *"oak"], "old oak"),
    "all back": ([*"old ash", "ctrl+u", *"qj"], "qj"),
    "a selection": ([*"ash", "shift+left", "shift+left", *"le"], "ale"),
    "a chord": ([*"a[b]", "alt+x", "tab"], "a[b]"),
}


@pytest.mark.parametrize("edit", EDITS)
def test_editing_a_seed(tmp_path, edit):
    keys, text = EDITS[edit]
    with sitting(Banner, tmp_path) as sat:
        assert f"Seed {text}" in sat.press("n", "s", *keys, "enter").words


@pytest.mark.parametrize("edit", EDITS)
def test_editing_a_note(tmp_path, edit):
    keys, text = EDITS[edit]
    with watching(scripted(tmp_path / "run.jsonl", "wait").path) as sat:
        sat.press("a", *"gone", "escape", "a", *keys, "enter")
    assert Playback.open(tmp_path / "run.jsonl").notes == {0: [text]}


def test_the_editing_keys_work_in_a_field_that_has_lost_the_focus(tmp_path):
    with sitting(Banner, tmp_path) as sat:
        sat.press("n", "s", *"emer")
        sat.app.screen.focused = None
        assert "Seed ember" in sat.press("left", "left", "b", "enter").words


def test_the_rulebook_searches_as_its_query_is_edited(tmp_path):
    with sitting(Banner, tmp_path) as sat:
        assert "No rule says that" in sat.press("b", *"qlistening").screen
        assert "door.listen" in sat.press("home", "delete").screen
        assert "Rule:" in sat.press("down", "up", "enter").screen
        assert "listenin " in sat.press("escape", "end", "backspace").screen


def test_what_is_pasted_is_one_line_of_plain_text_within_the_limit(tmp_path):
    with sitting(Banner, tmp_path) as sat:
        sat.press("n", "s").send(events.Paste("a\x1b[2J\nb" + "c" * 200))
        assert sat.ui.top.field.text == ("a [2J b" + "c" * 200)[:100]


@pytest.mark.parametrize("typed_before", [False, True])
def test_a_question_that_comes_up_by_itself_takes_the_first_key(tmp_path, monkeypatch, typed_before):
    """As when a journey stops to ask for a real die."""
    answers = []
    with sitting(Banner, tmp_path) as sat:
        sat.press(*["b", "a", "escape"] * typed_before, "s", "escape")
        monkeypatch.setattr(sat.ui.top, "tick", lambda: sat.ui.open(Prompt(sat.ui, "", "", answers.append)))
        sat.let_it_run(1).press("4", "enter")
    assert answers == ["4"]
