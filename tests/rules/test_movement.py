"""move.explore and move.known, and what each walking key does with its turn."""

import pytest

from crawler.model.depth_map import Clue, Group, Person, Room
from crawler.model.events.doors import DoorOpened
from crawler.model.events.exploring import ChestOpened, Stopped
from crawler.model.squares import square
from crawler.rules.core import chances
from crawler.rules.moving import routes
from tests.scenes import Scene, lair

LONG = "#" * 62 + "\n#<" + "." * 59 + "#\n" + "#" * 62
BIG_ROOM = """
    ############
    #<.........#
    #..........#
    ############
"""


def corridor(row, **more):
    return Scene(f"{'#' * (len(row) + 2)}\n#{row}#\n{'#' * (len(row) + 2)}", **more).wear(None)


@pytest.mark.parametrize(("armour", "feet"), [(None, 120), ("leather", 90), ("plate", 60)])
def test_in_the_unknown_the_party_covers_its_base_rate(armour, feet):
    scene = Scene(LONG).wear(armour).do("east")
    assert scene.of(Stopped) == [Stopped("rate", feet)]
    assert scene.at == (1 + feet // 10, 1)


def test_the_slowest_sets_the_pace():
    scene = Scene(LONG).wear(None)
    scene.hero("h3").gear["armour"] = "plate"
    assert scene.do("east").at == (7, 1)


@pytest.mark.parametrize(("over", "feet"), [(0, 120), (1, 90)])
def test_a_heavy_load_takes_thirty_feet(over, feet):
    scene = Scene(LONG).wear(None)
    weight, limit = chances.load(scene.known)
    scene.known.party.haul += (limit - weight + over) * 10
    assert scene.do("east").of(Stopped) == [Stopped("rate", feet)]


@pytest.mark.parametrize("speed", [3, 2, 1])
def test_known_ground_is_covered_at_a_multiple_of_the_rate(speed):
    scene = Scene(LONG, known_speed=speed).wear("plate").do(*["east"] * 5)
    assert scene.do("west").at == (31 - 6 * speed, 1)


def test_a_known_square_costs_a_third_and_unused_movement_is_lost():
    scene = Scene(LONG).wear("plate").do("east", "go 3 1")
    # Four known squares leave fourteen thirds: four new squares, and two thirds over.
    assert scene.do("east").at == (11, 1)
    assert scene.do("east").at == (17, 1)


def test_a_corridor_that_was_only_seen_is_not_known():
    scene = Scene(LONG).wear("plate").do("wait")
    assert square(7, 1) in scene.known.chart.floor
    assert scene.do("east").at == (7, 1)


def test_what_was_mapped_before_this_turn_inside_an_entered_room_is_known():
    # Six mapped squares cost two of the six; the rest of the room is first seen on the way.
    scene = Scene("\n".join(["#" * 22, "#<" + "." * 19 + "#", "#" + "." * 20 + "#", "#" * 22])).wear("plate")
    assert scene.do("east").at == (11, 1)


def test_a_room_only_looked_into_is_not_known():
    scene = Scene(
        """
        #########
        ###.....#
        #<......#
        #########
        """
    ).do("wait")
    assert routes.cost(scene.known, square(5, 2)) == 3
    assert routes.cost(scene.do("east", "wait").known, square(5, 2)) == 1


def test_a_room_is_a_connected_area_of_two_by_two_blocks():
    chart = Scene("#######\n#<.####\n#.....#\n#######").known.chart
    assert set(chart.room_of) == {square(1, 1), square(2, 1), square(1, 2), square(2, 2)}


def test_a_room_is_also_whatever_the_map_names_as_one():
    scene = corridor("<......", depth_map={"rooms": (Room(((3, 1, 4, 1),), name="Gallery"),)}).do("east")
    assert (scene.stop, scene.at) == ("threshold", (3, 1))
    assert routes.cost(scene.do("wait").known, square(6, 1)) == 1


def test_steps_are_orthogonal():
    assert Scene(BIG_ROOM).do("go 2 2").of(Stopped) == [Stopped("arrived", 20)]


def test_a_known_door_that_is_merely_shut_opens_in_stride():
    scene = corridor("<..+.....").load("door.shut", 1).do("open", "east")
    assert square(4, 1) not in scene.world.here.open
    assert scene.do("go 1 1").at == (1, 1)
    assert scene.of(DoorOpened)[0].how == "stride"


def test_a_rounds_move_is_a_third_of_the_rate_even_on_known_ground():
    scene = corridor("<" + "." * 30, depth_map={"lairs": (lair(19, 1, "zombie"),)})
    scene.load("encounter.surprise", 6).do("east")
    assert scene.known.encounter
    assert scene.do("west").of(Stopped) == [Stopped("rate", 40)]


ARROW_STOPS = {
    "round bends to a dead end": ("######\n#<..##\n###.##\n###..#\n######", "wall", (4, 3)),
    "a junction": ("#######\n#<....#\n###.###\n#######", "junction", (3, 1)),
    "a door ahead": ("#######\n#<..+.#\n#######", "door", (3, 1)),
    "a door at the side": ("#######\n#<....#\n###+###\n###.###\n#######", "door", (3, 1)),
    "entering a room": ("########\n#<.....#\n####...#\n########", "threshold", (4, 1)),
    "leaving a room": ("########\n#<.....#\n#...####\n########", "threshold", (3, 1)),
    "level with an exit": ("########\n#<.....#\n#......#\n####+###\n####.###\n########", "exit", (4, 1)),
    "a room's far wall": ("######\n#<...#\n#....#\n######", "wall", (4, 1)),
    "a chest in the way": ("#######\n#<..$.#\n#######", "chest", (3, 1)),
    "on stairs": ("#######\n#<..>.#\n#######", "stairs", (4, 1)),
    "a newly seen chest": ("############\n#<........$#\n############", "chest", (4, 1)),
    "newly seen stairs": ("############\n#<........>#\n############", "stairs", (4, 1)),
}


@pytest.mark.parametrize(("grid", "why", "at"), ARROW_STOPS.values(), ids=ARROW_STOPS)
def test_where_an_arrow_stops(grid, why, at):
    scene = Scene(grid).wear(None).do("east")
    assert (scene.stop, scene.at) == (why, at)


@pytest.mark.parametrize("command", ["east", "explore"])
@pytest.mark.parametrize(
    ("depth_map", "why", "x"),
    [
        ({"lairs": (lair(10, 1, "zombie"),)}, "creature", 4),
        ({"people": (Person(square(10, 1), "Ida"),)}, "person", 4),
        ({"clues": (Clue(square(10, 1), "A draught."),)}, "clue", 7),
    ],
)
def test_a_newly_seen_creature_or_clue_halts_a_walk(command, depth_map, why, x):
    scene = corridor("<" + "." * 14, depth_map=depth_map).load("encounter.surprise", 6).do(command)
    assert (scene.stop, scene.at) == (why, (x, 1))


@pytest.mark.parametrize(("goal", "stop"), [("5 1", (4, 1)), ("3 1", (3, 1))])
def test_a_walk_towards_a_new_clue_goes_on_until_it_can_be_searched(goal, stop):
    scene = Scene("#######\n#<....#\n#.....#\n#.....#\n#######", '[[clue]]\nat = [5, 3]\ntext = "Dust."')
    assert (scene.do(f"go {goal}").stop, scene.at) == ("clue", stop)


def test_wanderers_placed_in_sight_halt_a_walk_before_its_first_step():
    scene = corridor(
        "<......", depth_map={"wandering": (Group("zombie"),)}, wandering_chance=6, wandering_every=1
    )
    assert scene.load("wandering.distance", 2, 3).do("east").of(Stopped) == [Stopped("creature", 0)]


def test_a_careful_step_is_one_square_and_a_whole_turn():
    scene = Scene(LONG).do("step east")
    assert (scene.at, scene.known.turn) == ((2, 1), 1)


def test_walking_into_a_door_or_a_chest_opens_it():
    assert corridor("<+..").do("east").at == (3, 1)
    assert corridor("<$").do("east").of(ChestOpened)


def test_explore_goes_past_junctions_and_thresholds_at_the_full_rate():
    scene = Scene(
        """
        ######################
        #<...................#
        ###.##...#############
        ######################
        """
    )
    assert scene.wear(None).do("explore").of(Stopped) == [Stopped("rate", 120)]


def test_explore_waits_at_an_untried_door_then_opens_it_and_ends_with_the_whole_map():
    scene = Scene("########\n#<..+..#\n######.#\n#$.....#\n########").wear(None).do("explore")
    assert (scene.stop, scene.at) == ("door", (3, 1))
    assert scene.do("explore").at == (5, 1)
    scene.do("explore")
    assert scene.known.chart.floor == scene.world.terrain.floor
    assert scene.at == (2, 3)
    assert "nothing left" in scene.refuses("explore")


def test_explore_visits_a_chest_close_by_before_a_nearer_door():
    scene = Scene("##########\n#.+<....$#\n###......#\n##########").do("explore")
    assert (scene.stop, scene.at) == ("chest", (7, 1))


def test_explore_gives_up_on_a_door_known_to_be_locked():
    assert "nothing left" in corridor("<L..").do("open").refuses("explore")


def test_go_takes_the_turns_that_its_preview_shows():
    scene = Scene(LONG).wear("plate").do(*["east"] * 7)
    turns = routes.by_turns(scene.known, routes.route(scene.known, {square(1, 1)}))
    assert [len(turn) for turn in turns] == [18, 18, 6]
    assert [scene.do("go 1 1").known.at for _ in turns] == [turn[-1] for turn in turns]


def test_go_needs_a_known_square():
    assert "not seen" in Scene(LONG).refuses("go 30 1")


def test_go_prefers_a_way_round_to_a_door_that_nobody_has_tried():
    scene = Scene("#######\n#<.+..#\n#.###.#\n#.....#\n#######").wear(None).do("south", "wait")
    assert scene.at == (4, 1)
    assert not scene.do("go 2 1").of(DoorOpened)
    assert scene.at == (2, 1)


def test_go_down_walks_to_the_stairs_and_takes_them():
    assert corridor("<....>").do("go down", "go down").known.ending.outcome == "won"
