import pytest

from crawler.model.events.campaign import WinchFreed
from crawler.model.squares import square
from crawler.rules.campaign import way_out
from crawler.rules.core import chances
from tests.rules.campaign.staging import Campaign, Generated, depth
from tests.scenes import lair

LONG = "<" + "." * 40


def at_the_winch(**rules):
    return Campaign(depth("<..>"), depth(f"{LONG}W.....>"), **rules).do("stairs down").walk_to(42)


def test_one_turn_frees_a_winch_and_the_next_takes_the_party_to_town():
    scene = at_the_winch()
    turn = scene.known.turn
    assert scene.do("stairs").of(WinchFreed) == [WinchFreed(square(42, 1))] and scene.known.depth == 2
    assert (scene.do("stairs").known.depth, scene.known.turn) == (0, turn + 2)


def test_the_next_descent_starts_at_a_freed_winch_or_by_the_stairs():
    scene = at_the_winch().to_town().do("stairs 2")
    assert (scene.known.depth, scene.at, scene.known.descent) == (2, (42, 1), 2)
    assert scene.do("stairs", "stairs").known.depth == 1


@pytest.mark.parametrize("words", ["1", "2", "3", "0", "up", "2 2"])
def test_a_winch_that_was_only_seen_is_no_way_down(words):
    scene = Campaign().do("stairs down", "stairs up", "stairs up")
    assert scene.refuses(f"stairs {words}")


def test_coming_up_by_a_winch_ends_the_last_descent_too():
    assert at_the_winch(descents=1).do("stairs", "stairs").known.ending.outcome == "late"


def test_a_winch_cannot_be_worked_under_the_eyes_of_its_guards():
    scene = Campaign(depth("<.......W.......>", lair(15, 1, "skeleton"))).toughen().walk_to(9)
    assert "encounter first" in scene.refuses("stairs")


def test_the_winch_of_a_generated_depth_works():
    scene = Generated().stand_on(">").do("stairs down")
    scene.world.here.bands.clear()
    scene.stand_on("W").do("stairs", "stairs", "stairs 2")
    assert (scene.known.depth, scene.known.at) == (2, scene.known.winches[2])


@pytest.mark.parametrize("x", [1, 5, 12, 20, 30, 38, 42, 47])
@pytest.mark.parametrize("freed", [False, True])
def test_the_turns_shown_for_the_way_out_are_those_that_it_takes(x, freed):
    scene = at_the_winch()
    scene.do(*["stairs"] * freed).walk_to(x)
    turn, shown = scene.known.turn, way_out.nearest(scene.known).turns
    assert scene.to_town().known.turn - turn == shown


def test_the_light_to_spare_allows_for_rests():
    scene = Campaign(depth("<" + "." * 150 + ">")).toughen()
    scene.pack["torch"] = 99
    scene.walk_to(150).do("rest")
    before, spare = scene.light, way_out.light_to_spare(scene.known)
    turn = scene.known.turn
    while scene.known.depth:
        scene.do("rest" if chances.rest_due(scene.known) else "go out")
    assert spare == before - (scene.known.turn - turn)
