"""A key costs what is in the window, and not what is on the map."""

import pytest

from crawler.model.squares import square
from crawler.rules.table import on_the_map
from crawler.ui.overlay import true_map
from tests.scenes import Scene, lair
from tests.ui.sitting import playing

LENGTH = 400


@pytest.fixture
def sat(tmp_path):
    """A long passage, with a lair on every other square beyond its door."""
    wall = "#" * LENGTH
    lairs = tuple(lair(x, 1, "orc") for x in range(10, LENGTH - 2, 2))
    scene = Scene("\n".join([wall, "#<..+".ljust(LENGTH - 1, ".") + "#", wall]), depth_map={"lairs": lairs})
    with playing(scene.setup, tmp_path) as sat:
        yield sat.press("d")


def counted(monkeypatch, module, name):
    calls, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *args: calls.append(args) or function(*args))
    return calls


def test_the_overlay_draws_the_lairs_in_its_window_and_looks_at_no_others(sat, monkeypatch):
    drawn = counted(monkeypatch, true_map, "monster_feature")
    near = sat.press("v").screen.count("o ·")
    assert 0 < near <= len(drawn) < 15
    sat.press(*["shift+right"] * 20)
    assert sat.screen.count("o ·") > near


def test_the_hand_looks_for_its_squares_only_once_it_is_asked_to(sat, monkeypatch):
    looked = counted(monkeypatch, on_the_map, "band_at")
    assert "Remove monsters" in sat.press("A").words and len(looked) < 5
    assert sat.press("x").ui.top.at == square(10, 1) and len(sat.ui.top.stops) == (LENGTH - 12) // 2
