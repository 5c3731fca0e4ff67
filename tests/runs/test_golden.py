"""Format 1 must open in every later release. A failure here means that players' saves would break."""

import shutil

import pytest

from crawler.model.events import EVENT_TYPES
from crawler.model.events.fights import Targeted
from crawler.runs.playback import Playback
from crawler.runs.run import Run
from crawler.runs.work import finished
from tests.runs import goldens, outline, stored_files
from tests.runs.recorded import play_at_random, read_lines
from tests.runs.whole_state import changes, field_of

RUNS = sorted(goldens.FOLDER.glob("*.jsonl"))
# No game went like rare-cases: its events were put together to reach every branch of `apply`.
PLAYED = [path for path in RUNS if path.stem != "rare-cases"]
each_run = pytest.mark.parametrize("golden", RUNS, ids=lambda path: path.stem)


def first_difference(golden):
    """Fields that came after the recording are passed over."""
    recorded = read_lines(golden.with_suffix(".changes"))
    fields = {field_of(place) for line in recorded for event in line for place in event}
    for position, (then, now) in enumerate(zip(recorded, changes(golden), strict=True), -1):
        for number, (was, changed) in enumerate(zip(then, now, strict=True), 1):
            if was != {place: value for place, value in changed.items() if field_of(place) in fields}:
                return f"Event {number} of command {position} changed {was}, and now changes {changed}"
    return None


@each_run
def test_every_event_of_a_golden_run_changes_just_what_it_did(golden):
    assert first_difference(golden) is None


def test_an_event_that_does_something_else_is_noticed(monkeypatch):
    monkeypatch.setattr(Targeted, "apply", lambda event, world: None)
    golden = next(path for path in RUNS if b'"targeted"' in path.read_bytes())
    assert "known.encounter.target" in first_difference(golden)


def holds(read, stored):
    if isinstance(stored, dict):
        return all(key in read and holds(read[key], part) for key, part in stored.items())
    if isinstance(stored, list):
        return len(read) == len(stored) and all(map(holds, read, stored))
    return read == stored


@each_run
def test_all_that_a_golden_run_holds_is_read(golden):
    playback, (header, *lines) = Playback.open(golden), read_lines(golden)
    stored = [header["setup"], header["opening"], *(line["events"] for line in lines if "events" in line)]
    read = [playback.setup, *(playback.line(position).events for position in range(len(playback)))]
    assert holds(stored_files.spelled_out(read), stored)


@pytest.mark.parametrize("name", stored_files.READERS)
def test_a_file_of_format_1_is_read_as_it_was(name, monkeypatch):
    file = goldens.FOLDER / "files" / name
    monkeypatch.setenv("CRAWLER_SETTINGS", str(file))
    assert holds(stored_files.as_read(file), *read_lines(file.with_suffix(".read")))


@pytest.mark.parametrize("golden", PLAYED, ids=lambda path: path.stem)
def test_a_golden_run_can_be_played_on(golden, path):
    middle = len(Playback.open(golden)) // 2
    run = play_at_random(finished(Run.branching(golden, middle, path)), 1, 30, bot_share=0.7)
    run.close()
    reopened = Playback.open(path)
    reopened.seek(len(reopened))
    assert reopened.position > middle and reopened.world == run.world


@pytest.mark.parametrize("states", sorted(goldens.FOLDER.glob("*.states")), ids=lambda path: path.stem)
def test_the_first_golden_runs_keep_their_outlines_notes_and_marks(states):
    playback = Playback.open(states.with_suffix(".jsonl"))
    assert playback.notes == {1: ["A golden note."]} and "overlay" in playback.marks
    assert list(outline.states(playback)) == read_lines(states)


def test_every_kind_of_event_is_in_a_golden_run():
    lines = (line for golden in RUNS for line in read_lines(golden))
    recorded = {event["type"] for line in lines for event in line.get("events", line.get("opening", ()))}
    assert {kind.__struct_config__.tag for kind in EVENT_TYPES} == recorded


def test_no_stored_field_or_word_is_lost_renamed_or_given_another_default():
    pinned, now = goldens.pinned_fields(), goldens.stored_fields()
    assert {field: now.get(field, "gone") for field in pinned} == pinned


def test_a_field_added_to_an_old_record_has_a_default():
    pinned = goldens.pinned_fields()
    required = {field for field, default in goldens.stored_fields().items() if default == goldens.REQUIRED}
    assert [field for field in required - pinned.keys() if field.rpartition(".")[0] in pinned] == []


def test_the_tool_adds_and_never_records_again(tmp_path):
    folder, run = tmp_path / "golden", shutil.copy(min(RUNS, key=lambda it: it.stat().st_size), tmp_path)
    folder.mkdir()
    (folder / "fields.json").write_text('{"roll.sides": 20}')
    goldens.add([tmp_path / run], folder)
    before = {file: file.read_bytes() for file in folder.iterdir()}
    with pytest.raises(SystemExit, match="never recorded again"):
        goldens.add([tmp_path / run], folder)
    assert len(before) == 3 and before == {file: file.read_bytes() for file in folder.iterdir()}
    assert goldens.pinned_fields(folder) == goldens.stored_fields() | {"roll.sides": 20}
