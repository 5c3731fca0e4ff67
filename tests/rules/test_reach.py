"""Door and chest actions reach any known one within 30 ft, and walking there is real movement."""

import pytest

from crawler.model.depth_map import Chest, Trap
from crawler.model.events.doors import Listened
from crawler.model.events.exploring import ChestOpened
from crawler.model.squares import square
from crawler.rules.campaign import way_out
from crawler.rules.core import chances
from tests.scenes import Scene

NEAR, FAR = "########\n#<..L..#\n########", "########\n#<...L.#\n########"


@pytest.mark.parametrize("verb", ["open", "listen", "pick", "spike", "wedge"])
def test_a_door_at_thirty_feet_is_within_reach_and_one_at_forty_is_not(verb):
    scene = Scene(NEAR).load("lock.pick", 100).do(verb)
    assert (scene.at, scene.known.turn) == ((3, 1), 1)
    assert "30 ft" in Scene(FAR).refuses(verb)


@pytest.mark.parametrize(("words", "x"), [("", 5), ("west", 2), ("2 1", 2)])
def test_of_several_the_nearest_is_meant_unless_another_is_named(words, x):
    assert Scene("########\n#.+.<+.#\n########").do(f"listen {words}").of(Listened)[0].at == square(x, 1)


def test_traps_roll_on_the_way_and_one_that_springs_costs_the_action():
    scene = Scene(NEAR, depth_map={"traps": (Trap(square(2, 1), "pit"),)})
    scene.load("trap.trigger", 1).load("trap.damage", 1).do("listen")
    assert (scene.stop, scene.of(Listened)) == ("trap", [])


def test_walking_up_and_stepping_through_stay_within_the_rate():
    scene = Scene("########\n#<..+..#\n########").wear("plate")
    scene.known.party.haul = 10**6
    assert chances.rate(scene.known) == 30
    assert scene.do("open").at == (4, 1)


def test_a_dropped_pile_is_picked_up_again_and_does_not_betray_the_cache_under_it():
    cache = Chest(square(1, 1), gold=9, hidden=True)
    scene = Scene(NEAR, depth_map={"chests": (cache,)})
    spikes = scene.known.party.pack["spike"]
    scene.do("drop spike", "drop spike", "step east", "step west")
    assert [pile.items for pile in scene.of(ChestOpened)] == [("spike", "spike")]
    assert (scene.known.party.pack["spike"], scene.known.chart.chests) == (spikes, {})
    assert scene.load("search.secret-door", 1).do("search 1 1", "open 1 1").of(ChestOpened)[0].gold == 9


HALL = "#############\n#<.........L#\n#############"


def back_from_the_door(extra=""):
    scene = Scene(HALL, extra)
    while scene.at != (10, 1):
        scene.do("east")
    return scene.do("go 2 1")


@pytest.mark.parametrize("verb", ["open", "listen", "pick", "spike", "search"])
def test_a_square_that_is_named_is_reached_from_ninety_feet_over_known_ground(verb):
    scene = back_from_the_door().load("lock.pick", 100)
    turn = scene.known.turn
    scene.do(f"{verb} 11 1")
    assert (scene.at, scene.known.turn) == ((10, 1), turn + 1)


@pytest.mark.parametrize("verb", ["open", "listen", "pick", "spike", "search"])
def test_work_at_a_place_reaches_no_farther_than_ninety_feet(verb):
    assert "30 ft" in back_from_the_door().do("go 1 1").refuses(f"{verb} 11 1")


def test_stairs_may_end_a_whole_turns_walk():
    scene = Scene("#" * 24 + "\n#<" + "." * 21 + "#\n" + "#" * 24)
    while scene.at != (22, 1):
        scene.do("east")
    assert not scene.do("go up").known.depth


def test_exploring_by_way_of_a_square_goes_on_from_there():
    scene = Scene("#" * 31 + "\n#" + "." * 14 + "<" + "." * 14 + "#\n" + "#" * 31)
    assert scene.do("explore 19 1").at == (24, 1)


def test_a_bare_command_never_walks_that_far():
    assert "30 ft" in back_from_the_door().refuses("open")


def test_ground_that_was_only_seen_gives_no_longer_reach():
    assert "30 ft" in Scene(FAR).refuses("open 5 1")


def test_the_way_out_counts_on_the_longer_reach():
    scene = back_from_the_door().do("go 10 1")
    assert way_out.nearest(scene.known).turns == 1
    assert not scene.do("go up").known.depth
