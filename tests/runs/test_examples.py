import pytest

from crawler.model.errors import BadInput
from crawler.runs.playback import Playback
from crawler.runs.saves_folder import find_run


@pytest.mark.parametrize(
    ("name", "outcome"), [("ears-and-eyes", "won"), ("heron-crown", "won"), ("last-stand", "wiped")]
)
def test_an_example_opens_whole_by_its_name_and_has_notes(name, outcome, tmp_path):
    playback = Playback.open(find_run(name, tmp_path))
    assert (playback.notices, playback.last_known.ending.outcome) == ([], outcome)
    assert len(playback.notes) >= 5


def test_an_example_takes_no_notes(tmp_path):
    with pytest.raises(BadInput, match="stays as it is"):
        Playback.open(find_run("last-stand", tmp_path)).add_note(1, "Mine")
