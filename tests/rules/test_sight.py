"""Sight comes from tcod, whose releases have not all rounded alike."""

import tcod.constants

from crawler.rules.seeing import field_of_view
from crawler.runs.fingerprint import fingerprint
from crawler.runs.verify import verify
from tests.runs.recorded import by_bot


def test_this_tcod_sees_as_the_one_that_recorded_the_golden_runs():
    assert field_of_view.sample() == "56f2b184c7e409dc"


def test_a_run_from_a_tcod_that_sees_otherwise_is_of_other_rules(tmp_path, monkeypatch):
    numpy, compute_fov, _algorithm, *rest = field_of_view._tcod()
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(
            field_of_view, "_tcod", lambda: (numpy, compute_fov, tcod.constants.FOV_SHADOW, *rest)
        )
        fingerprint.cache_clear()
        try:
            by_bot(tmp_path / "run.jsonl", 60)
        finally:
            fingerprint.cache_clear()
    assert verify(tmp_path / "run.jsonl").outcome == "other rules"
