from crawler.ui.menus.creation import PartyBuilder
from crawler.ui.title import Banner
from tests.ui.sitting import sitting


def test_typed_scores_outlast_a_change_of_class(tmp_path):
    with sitting(Banner, tmp_path) as sat:
        builder = PartyBuilder(sat.ui, print)
        builder.menu().choices[1].do()
        hero = builder.heroes[0]
        sat.press("s")
        sat.ui.top.field.text = "3 3 3 3 3"
        sat.ui.top.submit()
        sat.press("c")
        assert hero.calling != "warrior" and set(hero.scores.values()) == {3}
        sat.press("r")
        assert min(hero.scores.values()) > 3
