"""The checker must be able to fail, or its verdict on the generator means nothing."""

import pytest

from crawler.model.depth_map import Chest, DepthMap, Door, Group, Lair, Room
from crawler.model.setup import PRIZE_DEPTH
from crawler.model.squares import square
from tests.dungeons.generator.checker import faults

ROWS = (
    "#########",
    "#<..#..>#",
    "#.......#",
    "#########",
)
DOOR, NEAR, FAR = square(4, 2), square(2, 1), square(6, 1)


def two_rooms(door, **more):
    rooms = (Room(((1, 1, 3, 2),)), Room(((5, 1, 3, 2),)))
    return DepthMap("Two rooms", ROWS, square(1, 1), rooms=rooms, doors=(door,), **more)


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
