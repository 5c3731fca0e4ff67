"""Format 1 must open in every later release. A failure here means that players' saves would break."""

import json

import pytest

from crawler.runs.playback import Playback
from tests.runs import goldens


@pytest.mark.parametrize("number", range(1, goldens.RUNS + 1))
def test_a_golden_run_opens_to_the_states_recorded_beside_it(number):
    path = goldens.FOLDER / f"run-{number}.jsonl"
    playback = Playback.open(path)
    assert [str(notice) for notice in playback.notices] == []
    assert playback.notes == {1: ["A golden note."]} and "overlay" in playback.marks
    recorded = path.with_suffix(".states").read_text().splitlines()
    assert list(goldens.states(playback)) == [json.loads(state) for state in recorded]


def test_no_stored_field_is_lost_renamed_or_given_another_default():
    pinned, now = json.loads(goldens.SHAPES.read_text()), goldens.shapes()
    assert {field: now.get(field, "gone") for field in pinned} == pinned


def test_a_field_added_to_an_old_record_has_a_default():
    pinned = json.loads(goldens.SHAPES.read_text())
    old = {field.partition(".")[0] for field in pinned}
    required = {field for field, default in goldens.shapes().items() if default == "required"}
    assert [field for field in required - pinned.keys() if field.partition(".")[0] in old] == []
