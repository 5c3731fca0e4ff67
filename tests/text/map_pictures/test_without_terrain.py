"""The pictures find rooms and sight by rows, to spare memory. They must agree with the game's own index."""

from random import Random

import pytest

from crawler.model.depth_map import PILLAR, ROCK, DepthMap, Door, Room
from crawler.model.squares import Flood, square, xy
from crawler.text.map_pictures.players import players_copy
from crawler.text.map_pictures.room_numbers import RoomNumbers

SIDE = 12


def scattered(seed):
    """With rooms that overlap each other and themselves, and that hold rock, doors and pillars."""
    dice = Random(seed)
    rows = ["".join(dice.choices("......~##" + PILLAR, k=SIDE)) for _y in range(SIDE)]
    floor = [square(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "."]
    entrance, *doors = dice.sample(floor, 9)

    def area():
        return dice.randrange(SIDE), dice.randrange(SIDE), dice.randint(1, 6), dice.randint(1, 6)

    return DepthMap(
        "Scattered",
        tuple(rows),
        entrance,
        rooms=tuple(Room(tuple(area() for _one in range(dice.randint(1, 3)))) for _room in range(6)),
        doors=tuple(Door(at, secret=dice.random() < 0.5) for at in doors),
    )


@pytest.mark.parametrize("seed", range(30))
def test_the_rooms_are_the_games_and_each_number_is_as_near_the_middle_as_it_can_be(seed):
    depth_map = scattered(seed)
    terrain = depth_map.terrain
    taken = set(Random(seed).sample(sorted(terrain.floor), len(terrain.floor) * (seed % 4) // 4))
    numbers = RoomNumbers(depth_map, taken)
    assert {first: it.room for first, it in numbers.rooms.items()} == terrain.rooms
    assert {at: first for at, first in enumerate(numbers.room_of) if first is not None} == terrain.room_of
    for first, inside in terrain.room_squares.items():
        x, y = (sum(axis) / len(inside) for axis in zip(*map(xy, inside), strict=True))
        ranked = sorted((at in taken, (xy(at)[0] - x) ** 2 + (xy(at)[1] - y) ** 2, at) for at in inside)
        assert numbers.rooms[first].middle == ranked[0][-1]


@pytest.mark.parametrize("seed", range(30))
def test_the_players_see_what_a_walk_from_the_entrance_reaches(seed):
    depth_map = scattered(seed)
    terrain, shown = depth_map.terrain, players_copy(depth_map)
    pillars = {at for at, mark in terrain.scenery.items() if mark == PILLAR}
    open_ground = (terrain.floor | pillars) - {door.at for door in depth_map.doors if door.secret}
    walked = {at for ring in Flood(depth_map.entrance, open_ground, pillars) for at in ring}
    moved = depth_map.entrance - shown.entrance
    assert {
        square(x, y) + moved: mark
        for y, row in enumerate(shown.rows)
        for x, mark in enumerate(row)
        if mark != ROCK
    } == {at: terrain.mark(at) for at in walked}
    assert {door.at + moved for door in shown.doors} == walked & terrain.door_squares
