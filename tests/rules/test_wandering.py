"""wandering.check, wandering.distance and door.monsters."""

from itertools import product

import pytest

from crawler.model.depth_map import Door, Group, Trap
from crawler.model.events.bands import BandAppeared, BandMoved
from crawler.model.events.doors import DoorRattled, Sealed
from crawler.model.record import clone
from crawler.model.squares import square, xy
from crawler.rules.core.referee import Referee
from crawler.rules.monsters.arrivals import send_wanderers
from tests.scenes import Scene

# They come from twelve squares off, round a bend, so that they walk unseen.
BEND = """
    ##############
    #<.###########
    ##.###########
    ##...........#
    ##############
"""
DOOR = "################\n#<.+...........#\n################"


def haunted(grid, monster="zombie", dice=(6, 6), depth_map=(), **rules):
    """The check of turn 2 brings one monster, and no later check brings any."""
    scene = Scene(
        grid, depth_map={"wandering": (Group(monster),), **dict(depth_map)}, wandering_chance=1, **rules
    )
    scene.load("wandering.check", 1, *[6] * 20).load("encounter.surprise", 6)
    return scene.load("wandering.distance", *dice)


@pytest.mark.parametrize(("every", "turns"), [(2, [2, 4, 6]), (1, [1, 2, 3, 4, 5, 6]), (3, [3, 6])])
def test_the_check_comes_every_second_turn_whatever_the_action(every, turns):
    scene = Scene(DOOR, wandering_every=every)
    actions = ["wait", "rest", "listen", "search", "spike", "step west"]
    checked = [scene.known.turn for action in actions for _ in scene.do(action).rolls("wandering.check")]
    assert checked == turns


@pytest.mark.parametrize(("chance", "face", "come"), [(1, 1, 1), (1, 2, 0), (3, 3, 1), (3, 4, 0), (0, 1, 0)])
def test_they_come_one_time_in_six_and_the_roll_is_secret(chance, face, come):
    scene = Scene(BEND, depth_map={"wandering": (Group("zombie"),)}, wandering_chance=chance)
    scene.load("wandering.check", face).do("wait", "wait")
    assert len(scene.of(BandAppeared)) == come
    assert scene.rolls("wandering.check")[0].hidden


@pytest.mark.parametrize(("dice", "at"), [((1, 1), (2, 2)), ((3, 4), (6, 3)), ((6, 6), (11, 3))])
def test_they_appear_two_dice_times_ten_feet_away_by_walking_distance(dice, at):
    assert xy(haunted(BEND, dice=dice).do("wait", "wait").of(BandAppeared)[0].at) == at


def test_they_appear_on_the_farthest_square_if_none_is_that_far():
    assert xy(haunted("######\n#<...#\n######").do("wait", "wait").of(BandAppeared)[0].at) == (4, 1)


@pytest.mark.parametrize(("monster", "x"), [("zombie", 8), ("skeleton", 5)])
def test_they_are_placed_in_step_one_and_walk_at_their_own_rate_in_step_three(monster, x):
    scene = haunted(BEND, monster).do("wait").do("wait")
    steps = [getattr(event, "n", type(event)) for event in scene.events]
    assert [step for step in steps if step in (BandAppeared, BandMoved, 2, 3, 4)] == [
        BandAppeared,
        2,
        3,
        BandMoved,
        4,
    ]
    assert xy(scene.bands[0].at) == (x, 3)


def test_the_encounter_begins_when_the_sides_sight_each_other():
    scene = haunted(BEND, "skeleton").do("wait", "wait")
    assert not scene.known.encounter
    assert xy(scene.do("wait").known.encounter.at) == (3, 3)


@pytest.mark.parametrize("state", ["shut", "stuck", "locked"])
def test_monsters_open_doors_even_stuck_or_locked_ones(state):
    scene = haunted(DOOR, "giant-rat", depth_map={"doors": (Door(square(3, 1), state),)}).do("wait", "wait")
    assert scene.known.encounter
    assert scene.door(3, 1).open is (state != "locked")


def test_a_lock_stays_locked_behind_them():
    scene = haunted(DOOR, "giant-rat", depth_map={"doors": (Door(square(3, 1), "locked"),)}).do(
        "wait", "wait"
    )
    while scene.known.encounter:
        scene.do("fight")
    assert scene.do("open").door(3, 1).lock == "locked" and not scene.door(3, 1).open


ROOM = "###########\n#<.+....###\n#>##....###\n####....###\n###########"
STAIR_ROOM = "###########\n#..+...<###\n#.##....###\n####....###\n###########"


def places(scene, distances=range(2, 13)):
    """Every square on which wanderers can appear."""
    found = set()
    for distance, pick in product(distances, range(1, 9)):
        world = clone(scene.world)
        world.loaded = {"wandering.distance": [distance // 2, (distance + 1) // 2], "wandering.place": [pick]}
        send_wanderers(ref := Referee(world))
        found |= {xy(event.at) for event in ref.events if isinstance(event, BandAppeared)}
    return found


@pytest.mark.parametrize("grid", [ROOM, STAIR_ROOM], ids=["bare", "with stairs"])
@pytest.mark.parametrize("held", ["barred", "spiked", "sealed"])
def test_they_appear_outside_a_room_that_is_held_shut(grid, held):
    scene = haunted(grid)
    scene.known.at, here = square(6, 2), scene.world.here
    getattr(here, held).update({square(3, 1): 99})
    assert places(scene) == {(1, 1), (2, 1), (1, 2)}


def test_they_appear_inside_if_another_door_lets_them_round():
    scene = haunted("##########\n#<.+....##\n#.##....##\n#..+....##\n##########")
    scene.known.at = square(6, 2)
    scene.world.here.spiked.add(square(3, 1))
    assert (4, 2) in places(scene)
    scene.world.here.spiked.add(square(3, 3))
    assert max(x for x, _y in places(scene)) == 2


def test_a_spiked_closet_keeps_nothing_out_of_the_rest():
    scene = haunted("################\n#.+<...........#\n################").do("spike")
    assert places(scene, [5]) == {(8, 1)}


@pytest.mark.parametrize("held", ["barred", "spiked", "sealed"])
def test_a_bar_a_spike_or_a_spell_shuts_them_out_and_they_give_up_after_six_turns(held):
    door = Door(square(3, 1), "barred" if held == "barred" else "shut")
    scene = haunted(DOOR, "giant-rat", depth_map={"doors": (door,)}).do(
        "spike" if held == "spiked" else "wait"
    )
    if held == "sealed":
        Sealed(door.at, until=99).apply(scene.world)
    assert scene.do(*["wait"] * 5).of(DoorRattled)
    assert [xy(band.at) for band in scene.bands] == [(4, 1)]
    assert not scene.do("wait").bands


def test_wanderers_left_in_peace_move_on_after_an_hour_once_out_of_sight():
    scene = haunted(BEND, "kobold", dice=(1, 1)).load("encounter.reaction", 6, 6).do(*["wait"] * 9)
    assert [band.aim for band in scene.bands] == ["peace"]
    scene.do("go 3 3", "east")
    assert (scene.bands, scene.known.chart.bands) == ([], {})


def test_they_go_round_a_spiked_door_if_there_is_a_way():
    scene = haunted("#######\n#<+...#\n#.###.#\n#.....#\n#######", "giant-rat", dice=(1, 1))
    assert xy(scene.do("spike", "wait").known.encounter.at) in [(1, 3), (2, 3)]


def test_they_are_neither_placed_nor_routed_through_an_unfound_secret_door():
    assert xy(haunted("##########\n#<..S....#\n##########").do("wait", "wait").of(BandAppeared)[0].at) == (
        3,
        1,
    )
    scene = haunted("######\n#<S..#\n#.##.#\n#....#\n######", dice=(4, 4)).do("wait", "wait")
    assert (xy(scene.of(BandAppeared)[0].at), xy(scene.bands[0].at)) == ((3, 1), (4, 3))


@pytest.mark.parametrize(
    ("avoid", "face", "rolled", "survives"), [(True, 1, 0, True), (False, 2, 1, False), (False, 3, 1, True)]
)
def test_they_are_routed_over_traps_and_pass_safely_if_the_table_allows(avoid, face, rolled, survives):
    depth_map = {"traps": (Trap(square(9, 3), "spiked-shaft"),)}
    scene = haunted(BEND, depth_map=depth_map, monsters_avoid_traps=avoid).load("trap.trigger", face)
    scene.load("trap.damage", *[6] * 6).do("wait", "wait")
    assert len(scene.rolls("trap.trigger")) == rolled
    assert [xy(band.at) for band in scene.bands] == [(8, 3)] * survives
