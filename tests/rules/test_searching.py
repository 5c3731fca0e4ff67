"""search.area, search.secret-door and search.room-trap."""

import pytest

from crawler.model.depth_map import Clue
from crawler.model.events.exploring import Found
from crawler.model.squares import square, xy
from tests.random_play import seen_by_players
from tests.scenes import Scene

DOORS, TRAPS = "search.secret-door", "search.room-trap"
SECRET = """
    #########
    #<......#
    ###S#####
    ###.#####
    #########
"""
TRAPPED = "#########\n#<.^....#\n#########"
BARE = "#########\n#<......#\n#########"


def searched(scene):
    return [xy(roll.at) for roll in scene.rolls(DOORS)]


def finds(grid, rule, race, face):
    scene = Scene(grid)
    scene.hero("h1").race = race
    return bool(scene.load(rule, face, 6, 6, 6).do("search 3 1").of(Found))


@pytest.mark.parametrize(("race", "chance"), [("human", 1), ("dwarf", 1), ("halfling", 1), ("elf", 2)])
def test_a_secret_door_is_found_one_in_six_and_by_elves_two(race, chance):
    assert finds(SECRET, DOORS, race, chance)
    assert not finds(SECRET, DOORS, race, chance + 1)


@pytest.mark.parametrize(("race", "chance"), [("human", 1), ("elf", 1), ("halfling", 1), ("dwarf", 2)])
def test_a_room_trap_is_found_one_in_six_and_by_dwarves_two(race, chance):
    assert finds(TRAPPED, TRAPS, race, chance)
    assert not finds(TRAPPED, TRAPS, race, chance + 1)


@pytest.mark.parametrize(("grid", "rule"), [(SECRET, DOORS), (TRAPPED, TRAPS)])
def test_a_search_covers_one_square_so_the_next_one_finds_nothing(grid, rule):
    assert not Scene(grid).load(rule, *[1] * 8).do("search 2 1", "search 4 1").of(Found)


def test_a_secret_door_is_rock_until_found_and_then_a_door():
    scene = Scene(SECRET).do("go 3 1")
    assert scene.refuses("south") == scene.refuses("north")
    assert scene.load(DOORS, 1).do("search 3 2", "south").at == (3, 3)


def test_everyone_searches_in_one_turn_with_a_secret_die_each_for_doors_and_for_traps():
    scene = Scene(BARE).do("search")
    for rule in (DOORS, TRAPS):
        assert [(roll.who, roll.hidden) for roll in scene.rolls(rule)] == [
            (f"h{n}", True) for n in range(1, 5)
        ]
    assert scene.known.turn == 1


@pytest.mark.parametrize(("grid", "rule"), [(SECRET, DOORS), (TRAPPED, TRAPS)])
def test_failure_reads_exactly_like_absence(grid, rule):
    failure = Scene(grid).load(rule, 6, 6, 6, 6).do("search 3 1")
    absence = Scene(BARE).load(rule, 1, 1, 1, 1).do("search 3 1")
    assert seen_by_players(failure.events) == seen_by_players(absence.events)
    assert failure.known == absence.known


def test_each_character_gets_one_try_a_place():
    assert "one try" in Scene(BARE).do("search 3 1").refuses("search 3 1")
    scene = Scene(BARE).do(*["search"] * 4)
    tries = [(roll.who, roll.at) for roll in scene.rolls(DOORS)]
    assert len(tries) == len(set(tries)) == 16
    assert "one try" in scene.refuses("search")


def test_a_search_reaches_thirty_feet_by_known_floor():
    assert searched(Scene(BARE).do("search 4 1")) == [(4, 1)] * 4
    assert "30 ft" in Scene(BARE).refuses("search 5 1")
    assert "30 ft" in Scene("######\n#<+..#\n######").do("open", "spike shut").refuses("search 1 1")


def test_all_search_the_nearest_clue_and_then_the_next():
    scene = Scene(BARE, depth_map={"clues": tuple(Clue(square(x, 1), "Scratches.") for x in (4, 3))})
    assert searched(scene.do("search", "search")) == [(3, 1)] * 4 + [(4, 1)] * 4


@pytest.mark.parametrize("mark", "$+")
def test_a_clue_on_a_chest_or_a_door_puts_the_thief_on_it_and_the_rest_elsewhere(mark):
    scene = Scene(
        f"#######\n#<..{mark}.#\n#######", depth_map={"clues": (Clue(square(4, 1), "A dead mouse."),)}
    )
    assert [xy(roll.at) for roll in scene.do("search").rolls("search.treasure-trap")] == [(4, 1)]
    assert searched(scene) == [(1, 1), (2, 1), (3, 1)]


def test_without_a_clue_they_spread_along_the_walls_and_the_way_ahead():
    scene = Scene("########\n#......#\n#......#\n#..<...#\n#......#\n#......#\n########").do(
        "search", "search"
    )
    places = searched(scene)
    assert len(set(places)) == 8
    assert {(4, 3), (5, 3)} <= set(places)
    assert all(x in (1, 6) or y in (1, 5) or (y == 3 and x > 3) for x, y in places)


def test_searching_sets_nothing_off():
    scene = Scene(TRAPPED).load(TRAPS, 6, 6, 6, 6).do("search 3 1")
    assert (scene.rolls("trap.trigger"), scene.at) == ([], (1, 1))


def test_a_known_trap_is_edged_past_safely():
    scene = Scene(TRAPPED).load(TRAPS, 1).do("search 3 1", "go 5 1")
    assert (scene.rolls("trap.trigger"), scene.at) == ([], (5, 1))
