"""The list of what is left undone."""

from tests.scenes import Scene
from tests.ui.sitting import playing


def test_it_counts_what_the_party_has_seen_and_nothing_behind_a_door(tmp_path):
    with playing(Scene("########\n#<+.$..#\n########").world.setup, tmp_path) as game:
        game.press("I")
        assert "Doors not tried: 1" in game.screen and "Chests" not in game.screen
        game.press("escape", "o", "I")
        assert "Chests still shut: 1" in game.screen and "Doors" not in game.screen
