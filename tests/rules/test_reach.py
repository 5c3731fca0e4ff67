"""Door and chest actions reach any known one within 30 ft, and walking there is real movement."""

import pytest

from crawler.model.depth_map import Chest, Trap
from crawler.model.events.doors import Listened
from crawler.model.events.exploring import ChestOpened
from crawler.model.squares import square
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
