"""Companies, tables and perks on the screen."""

from msgspec.structs import replace

from crawler.rules.preparing import prepare
from crawler.runs.run import Run
from crawler.ui.menus import tables
from crawler.ui.title import Banner
from tests.runs.recorded import do
from tests.scenes import small_map
from tests.ui.sitting import sitting


def win(path, table, name=""):
    """On a nameless map, which a list of runs takes for the generated depths."""
    run = Run.start(prepare("win", replace(small_map("#<>#"), name=name), rules={"table": table}), path)
    do(run, "stairs down")
    run.close()


def test_a_company_is_described_and_played(tmp_path):
    with sitting(Banner, tmp_path) as sat:
        sat.press("n", "p").choose("The Old Hands")
        assert "Three veterans" in sat.screen
        assert [hero.level for hero in sat.press("b").known.heroes] == [3, 3, 3]


def test_a_win_opens_the_next_table_only(tmp_path):
    assert tables.highest_open(tmp_path) == 0
    win(tmp_path / "map.jsonl", 5, name="A map")
    win(tmp_path / "won.jsonl", 1)
    with sitting(Banner, tmp_path) as sat:
        assert "Win table 2 first." in sat.press("n", "a").choose("3: ").screen
        assert sat.choose("2: ").press("b").known.options.table == 2


def test_a_veteran_is_led_to_a_pick_and_sees_both_perks(tmp_path):
    with sitting(Banner, tmp_path) as sat:
        sat.press("n", "e", "b").choose("Gorm: choose a perk")
        assert "strikes back" in sat.screen and "killing blow" in sat.screen
        assert sat.choose("Cleaver").known.heroes[0].perks == ["cleaver"]
        assert "Gorm: choose a perk" not in sat.screen
