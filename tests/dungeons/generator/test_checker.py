"""The checker must be able to fail, or its verdict on the generator means nothing."""

import pytest

from crawler.model.depth_map import Chest, Clue, DepthMap, Door, Group, Lair, Room, Trap
from crawler.model.setup import PRIZE_DEPTH
from crawler.model.squares import square
from tests.dungeons.generator.checker import faults

ROWS = (
    "#########",
    "#<..#..>#",
    "#.......#",
    "##.######",
    "#..W#####",
    "#########",
)
DOOR, NEAR, FAR = square(4, 2), square(2, 1), square(6, 1)


CLOSET_DOOR, WINCH = square(2, 3), square(3, 4)
SECRET = Door(CLOSET_DOOR, secret=True)


def two_rooms(door, closet=SECRET, rows=ROWS, **more):
    """And a closet with the winch."""
    rooms = (Room(((1, 1, 3, 2),)), Room(((5, 1, 3, 2),)), Room(((1, 4, 3, 1),)))
    return DepthMap("Two rooms", rows, square(1, 1), rooms=rooms, doors=(door, closet), **more)


def test_a_stuck_door_is_no_fault():
    assert faults(two_rooms(Door(DOOR, "stuck")), 1) == []


@pytest.mark.parametrize(
    "door", [Door(DOOR, secret=True), Door(DOOR, "locked"), Door(DOOR, "barred", bar_side=DOOR + 1)]
)
def test_stairs_behind_luck_are_a_fault(door):
    assert "no sure way there" in faults(two_rooms(door), 1)


@pytest.mark.parametrize(
    ("chest", "lost"),
    [
        (Chest(NEAR, items=("iron-key",)), False),
        (Chest(FAR, items=("iron-key",)), True),
        (Chest(NEAR, items=("iron-key",), hidden=True), True),
    ],
)
def test_a_key_behind_its_own_lock_or_a_search_is_a_fault(chest, lost):
    depth_map = two_rooms(Door(DOOR, "locked", key="iron-key"), chests=(chest,))
    assert ("a key out of reach" in faults(depth_map, 1)) == lost


def test_a_missing_prize_and_a_lair_by_the_stairs_are_faults():
    depth_map = two_rooms(Door(DOOR), lairs=(Lair(NEAR, (Group("goblin"),)),))
    assert {"wrong prize", "a lair in sight of stairs"} <= set(faults(depth_map, PRIZE_DEPTH))


def test_a_bar_on_the_only_way_up_is_a_fault_even_if_it_lifts_on_the_way_down():
    assert "no common way up" in faults(two_rooms(Door(DOOR, "barred", bar_side=DOOR - 1)), 1)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"rows": tuple(row.replace("W", ".") for row in ROWS)}, "not one winch"),
        ({"rows": tuple(row.replace(".W", "WW") for row in ROWS)}, "not one winch"),
        ({"closet": Door(CLOSET_DOOR, "stuck")}, "a winch neither guarded nor hidden"),
        ({"closet": Door(CLOSET_DOOR, "locked", key="iron-key")}, "a winch out of reach"),
        ({"closet": Door(CLOSET_DOOR, "barred", bar_side=square(2, 2))}, "no way on from the winch"),
        ({"chests": (Chest(WINCH),)}, "a winch out of place"),
        ({"traps": (Trap(WINCH, "pit"),)}, "a winch out of place"),
        ({"clues": (Clue(WINCH, "A draught."),)}, "a winch out of place"),
    ],
)
def test_a_winch_that_is_missing_free_out_of_reach_or_under_something_is_a_fault(change, fault):
    assert fault in faults(two_rooms(Door(DOOR), **change), 1)


def test_a_winch_may_stand_in_the_open_if_a_lair_is_in_its_room():
    guarded = two_rooms(Door(DOOR), Door(CLOSET_DOOR), lairs=(Lair(square(1, 4), (Group("goblin"),)),))
    assert not [fault for fault in faults(guarded, 1) if "winch" in fault]
