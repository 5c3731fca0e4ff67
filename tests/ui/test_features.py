from crawler.rules.preparing import prepare
from tests.scenes import small_map
from tests.ui.sitting import playing

GRID = """
    ####################
    #<................>#
    ####################
"""
ALTAR = """
    [[feature]]
    at = [10, 1]
    kind = "altar"
    name = "Red Altar"
    secret = "search"
    choice = [
        { name = "Bleed", pay.blood = 2, chance = 4, then.give = "healing-potion", else.noise = true },
        { name = "Buy", pay.gold = 99999, then.vigour = 1 },
        { name = "Cheat", hidden = true, then.gold = 5 },
    ]
"""


def test_a_journey_stops_for_a_feature_whose_menu_gives_its_price_and_stakes(tmp_path):
    setup = prepare("altar", small_map(GRID, ALTAR), rules={"wandering_chance": 0})
    with playing(setup, tmp_path) as sitting:
        sitting.press("G").let_it_run()
        assert "!_" in sitting.screen and "Red Altar" in sitting.words and sitting.play.known.turn == 1
        assert "A choice not made: Red Altar" in sitting.press("I").words
        sitting.press("escape", "right")
        assert "see the choices" in sitting.words
        words = sitting.press("o").words
        assert "Price: 2 hit points each." in words and "4 in 6: a healing potion." in words
        assert "Otherwise: a noise" in words and "Search it first" in words and "Cheat" not in words
        assert "see the choices" not in sitting.press("escape").words
        sitting.press("o")
        assert "That costs 99999 gold" in sitting.press("down").words
        assert "You choose: Bleed." in sitting.choose("Bleed").words
        assert "A choice not made" not in sitting.press("I").words
