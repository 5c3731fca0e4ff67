import pytest

from crawler.ui.menus.talking import conversation
from tests.rules.test_names import HALL, person
from tests.scenes import Scene
from tests.ui.sitting import playing


@pytest.mark.parametrize("love", [True, False])
def test_a_posy_is_offered_only_where_love_is_played(tmp_path, love):
    with playing(Scene(HALL, person(2, "Ota", "hermit"), love=love).setup, tmp_path) as game:
        labels = [choice.label for choice in conversation(game.play.controller, "h5").choices]
    assert ("Give a posy" in labels) == love and "Talk" in labels
