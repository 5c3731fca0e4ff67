from crawler.model.squares import square
from tests.scenes import Scene
from tests.ui.sitting import playing

TWO_DOORS = "#######\n#.+<+.#\n#######"


def carrying(grid, *relics):
    setup = Scene(grid).setup
    setup.company.pack.update(dict.fromkeys(relics, 1))
    return setup


def test_u_offers_those_that_are_used_and_asks_at_which_door(tmp_path):
    with playing(carrying(TWO_DOORS, "warding-chalk", "wolf-pelt"), tmp_path) as game:
        labels = [choice.label for choice in game.press("u").ui.top.menu.choices]
        assert "warding chalk" in labels and "wolf pelt" not in labels
        game.choose("warding chalk").press("enter")
        assert sum(game.known.chart.doors[square(x, 1)].sealed for x in (2, 4)) == 1
        assert "You draw a line" in game.words


def test_the_pack_explains_a_relic_and_counts_its_charges(tmp_path):
    with playing(carrying(TWO_DOORS, "war-drum"), tmp_path) as game:
        most = game.known.content.items["war-drum"].charges
        assert "Use it at once in a fight" in game.press("i").words and f"{most}/{most}" in game.words


def test_the_footer_names_a_relic_that_would_serve(tmp_path):
    with playing(carrying("#####\n#<.L#\n#####", "finger-bone"), tmp_path) as game:
        assert "use a relic" not in game.words
        assert "use a relic" in game.press("o").words
