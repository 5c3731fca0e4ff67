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


@pytest.mark.parametrize(("calling", "place"), [("warrior", 2), ("cleric", 3), ("thief", 4), ("wizard", 5)])
def test_a_recruit_falls_in_ahead_of_the_frailer_classes(tmp_path, calling, place):
    recruit = person(2, "Ota", "hermit").replace("thief", calling)
    with playing(Scene(HALL, recruit).setup, tmp_path) as game:
        game.known.party.gold = 1000
        order = game.press("a").choose("Take into the party").known.party.order
    assert order.index("h5") + 1 == place
    assert [who for who in order if who != "h5"] == ["h1", "h2", "h3", "h4"]
