"""The town's page and the market's."""

from crawler.model.record import clone
from crawler.ui.menus import market
from crawler.ui.paint import side
from crawler.ui.paint.rows import GLUE, text_of
from tests.scenes import Scene
from tests.ui.sitting import playing

STAIRS = "####\n#<>#\n####"


def preview(known, item):
    return [" ".join(text_of(row).replace(GLUE, " ").split()) for row in market.preview(known, item)]


def test_plate_shows_its_defence_and_that_it_slows_the_party_and_changes_nothing():
    known = Scene(STAIRS).known
    plate = next(name for name, item in known.content.items.items() if item.heavy and item.sold)
    before, rows = clone(known), preview(known, plate)
    gorm = next(row for row in rows if row.startswith("Gorm:"))
    assert "Defence" in gorm and "90 → 60" in gorm and rows[-1].startswith("Load")
    assert not any(row.startswith("Radim") for row in rows) and known == before


def test_a_torch_shows_its_turns_of_light():
    known = Scene(STAIRS).known
    old, new = preview(known, "torch")[-1].split("Load")[0].removeprefix("Turns of light").split("→")
    assert int(new) - int(old) == 6


def test_what_is_left_undone_opens_in_town(tmp_path):
    with playing(Scene(STAIRS).setup, tmp_path) as sat:
        sat.play.controller.give("stairs up", sure=True)
        assert sat.press("I").ui.top.menu.title == "Left undone"


def test_making_ready_brings_up_each_pick_and_ends_on_going_down(tmp_path):
    with playing(Scene(STAIRS).setup, tmp_path) as sat:
        sat.play.controller.give("stairs up", sure=True)
        town, known = sat.ui.top, sat.known
        known.party.gold = 10**5
        for hero in known.heroes:
            hero.xp = 3000
        town.shown()
        sat.press("y", "escape")  # the first is put off
        picks = 0
        while sat.ui.top is not town and picks < 30:
            sat.press("enter")
            picks += 1
        assert 0 < picks < 30 and town.menu.choices[town.index].key == "g"
        assert sum(choice.ink == "good" and "choose" in choice.label for choice in town.menu.choices) == 1


def test_the_side_names_relics_and_scars():
    known = Scene(STAIRS).known
    assert "This run" not in "".join(map(text_of, side.side(known, 36, 27)))
    relic = next(item for item in known.content.items if known.content.items[item].kind == "relic")
    known.party.pack[relic], known.people["h1"].scars = 1, ["stiff-knee"]
    for size in ((36, 27), (28, 16)):
        shown = "".join(map(text_of, side.side(known, *size)))
        assert known.content.items[relic].name in shown and "Gorm: Stiff knee" in shown
