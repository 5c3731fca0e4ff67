"""The foot of the screen: what it leads with, and that its hints can be clicked."""

import pytest

from crawler.model.chart import Sighting
from crawler.model.squares import square, xy
from crawler.ui.actions import Action
from crawler.ui.play import advice, hints
from tests.scenes import Scene
from tests.ui.sitting import playing
from tests.ui.test_playing import HALL, commands

ROOM = """
    ############
    #<....+....#
    #######....#
    ############
"""
CHEST = """
    ######################
    #<...#################
    #......$.............#
    ######################
"""


def click_on(sat, words):
    y = max(y for y, row in enumerate(sat.rows) if words in row)
    return sat.click(sat.rows[y].index(words), y)


def test_a_key_or_its_words_can_be_clicked_in_the_game_and_in_a_menu(tmp_path):
    with playing(Scene(HALL).setup, tmp_path) as sat:
        assert click_on(sat, "explore").known.turn == 1
        x = xy(sat.known.at)[0]
        assert xy(click_on(sat, "←↓").known.at)[0] < x
        assert click_on(sat, "? help").ui.top is not sat.play
        assert click_on(sat, "↓ move").ui.top.index == 1
        assert click_on(sat, "back").ui.top is sat.play


def test_the_games_hints_are_not_shown_under_a_menu(tmp_path):
    with playing(Scene(HALL).setup, tmp_path) as sat:
        assert "x explore" in sat.screen and "x explore" not in sat.press("i").screen


def test_after_fleeing_the_door_is_to_be_spiked_and_not_opened():
    scene = Scene(ROOM).do("east", "east")
    known, door = scene.known, square(6, 1)
    known.at = square(5, 1)
    known.chart.mark_door(door, open=False, lock="stuck")
    assert hints.hints(known).actions[0] is Action.OPEN
    known.chart.bands[1], known.chart.parleys[1] = Sighting(square(8, 1), ("orc",)), ("attack", 0)
    actions = hints.hints(known).actions
    assert actions[0] == advice.SPIKE_BEHIND and Action.OPEN not in actions


@pytest.mark.parametrize("way", ["left", "right"])
def test_of_several_doors_the_one_listened_at_is_the_one_to_open(way, tmp_path):
    with playing(Scene("#######\n#.+<+.#\n#######").setup, tmp_path) as sat:
        listened, opened = commands(sat.press("l", way, "o", "o"))
        assert opened == listened.replace("listen", "open")


def test_listening_is_not_hinted_at_a_door_barred_against_the_party():
    known, door = Scene(ROOM).do("east").known, square(6, 1)
    known.chart.mark_door(door, lock="barred", bar_side=square(7, 1), sign="Bones.")
    assert Action.LISTEN not in hints.hints(known).actions
    known.chart.mark_door(door, bar_side=square(5, 1))
    assert hints.hints(known).actions[0] is Action.LISTEN


def test_a_door_that_opens_in_stride_is_not_hinted():
    known = Scene(ROOM).do("east").known
    assert hints.hints(known).actions[:2] == [Action.LISTEN, Action.OPEN]
    known.chart.mark_door(square(6, 1), lock="free")
    assert not {Action.LISTEN, Action.OPEN} & {*hints.hints(known).actions}


def test_with_little_light_opening_comes_before_listening():
    known = Scene(ROOM).do("east").known
    known.party.pack["torch"] = 1
    assert hints.hints(known).actions[:2] == [Action.OPEN, Action.LISTEN]


def test_a_door_farther_over_known_ground_is_hinted_and_its_key_acts_on_it(tmp_path):
    with playing(Scene(ROOM).setup, tmp_path) as sat:
        sat.press("right", "left")
        assert sat.rows[-1].startswith(" l listen  o open")
        assert sat.press("l").known.chart.doors[square(6, 1)].heard == ()


def test_keeping_going_stops_at_a_chest_and_then_opens_it(tmp_path):
    with playing(Scene(CHEST, "[[chest]]\nat = [7, 2]\ngold = 7").setup, tmp_path) as sat:
        chests = sat.known.chart.chests
        assert not sat.press("G").let_it_run().known.chart.chests[square(7, 2)].open
        sat.press("G").let_it_run()
        assert chests[square(7, 2)].open


def test_keeping_going_warns_of_a_trapped_chest_once(tmp_path):
    with playing(Scene(CHEST, "[[chest]]\nat = [7, 2]\ngold = 7").setup, tmp_path) as sat:
        sat.press("G").let_it_run().known.chart.traps[square(7, 2)] = "poison-needle"
        turn = sat.known.turn
        assert "may be trapped" in sat.press("G").screen and sat.known.turn == turn
        assert sat.press("G").known.turn > turn and not sat.known.chart.chests[square(7, 2)].open


def test_those_who_are_spiked_out_are_no_longer_warned_of():
    known = Scene(ROOM).do("east", "east").known
    known.at = square(5, 1)
    known.chart.floor |= {square(7, 1), square(8, 1)}
    known.chart.bands[1], known.chart.parleys[1] = Sighting(square(8, 1), ("orc",)), ("attack", 0)
    assert "fled" in hints.hints(known).odds
    known.chart.mark_door(square(6, 1), open=False, spiked=True)
    assert "fled" not in hints.hints(known).odds
