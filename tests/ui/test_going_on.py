"""Going on spends no more light on a door or a chest than the key that opens it from afar."""

import pytest

from crawler.model.squares import square
from tests.scenes import Scene
from tests.ui.sitting import playing
from tests.ui.test_playing import commands

ROOM = "\n".join(("#" * 11, "#<....+...#", "#.....#####", "#.....#####", "#" * 11))
WITH_A_CHEST = ROOM.replace(".+...", "$####")


@pytest.mark.parametrize(
    ("grid", "said", "x"), [(ROOM, "A door is within", 6), (WITH_A_CHEST, "A chest is within", 5)]
)
def test_what_is_in_reach_is_offered_for_nothing_and_opened_in_one_turn(tmp_path, grid, said, x):
    with playing(Scene(grid).setup, tmp_path) as sat:
        assert said in sat.press("w", "G").let_it_run().words and sat.known.turn == 1
        assert commands(sat.press("G").let_it_run()) == ["wait", f"open {x} 1"] and sat.known.turn == 2


def test_a_signed_door_can_be_listened_at_from_where_the_party_stopped(tmp_path):
    with playing(Scene(ROOM, "[[door]]\nat = [6, 1]\nsign = 'Bones.'").setup, tmp_path) as sat:
        assert "Nobody has listened" in sat.press("w", "G").let_it_run().words
        assert commands(sat.press("l")) == ["wait", "listen 6 1"]


def test_a_clue_on_the_way_is_not_rushed_over(tmp_path):
    with playing(Scene(ROOM).setup, tmp_path) as sat:
        sat.press("w").known.chart.clues[square(5, 1)] = "A coin."
        assert "over a clue" in sat.press("G").let_it_run().words and commands(sat) == ["wait"]


def test_a_rest_that_is_due_comes_first(tmp_path):
    with playing(Scene(ROOM).setup, tmp_path) as sat:
        sat.press(*"wwwwww", "G").let_it_run()
        assert commands(sat.press("G").let_it_run())[6:] == ["rest", "open 6 1"]


def test_a_signed_door_that_monsters_have_opened_is_still_warned_of(tmp_path):
    with playing(Scene(ROOM, "[[door]]\nat = [6, 1]\nsign = 'Bones.'").setup, tmp_path) as sat:
        sat.press("w").known.chart.mark_door(square(6, 1), lock="free")
        assert "Nobody has listened" in sat.press("G").let_it_run().words and commands(sat) == ["wait"]
        assert sat.press("G").let_it_run().known.turn > 1
