from crawler.dungeons.rooms import canonical, find_rooms
from crawler.model.depth_map import DepthMap, Door, Room
from crawler.model.squares import square


def areas(grid, doors=(), named=()):
    return [room.areas for room in find_rooms(grid.split(), {square(*door) for door in doors}, named)]


def test_a_corridor_is_no_room_and_joins_none():
    assert areas("..##... .......") == [((0, 0, 2, 2),), ((4, 0, 3, 2),)]


def test_doors_are_not_floor():
    assert areas("..... .....", doors=[(2, 0), (2, 1)]) == [((0, 0, 2, 2),), ((3, 0, 2, 2),)]


def test_arms_that_meet_lower_down_are_one_room():
    assert areas("..#.. ..#.. ..... .....") == [((0, 0, 2, 2), (3, 0, 2, 2), (0, 2, 5, 2))]


def test_touching_corners_do_not_join():
    assert len(areas("..## ..## ##.. ##..")) == 2


def test_a_pillar_leaves_its_room_whole():
    assert areas("... .O. ...") == [((0, 0, 3, 3),)]


def test_named_rooms_come_first_and_keep_their_floor():
    assert areas("..... .....", named=(Room(((3, 0, 2, 2),)),)) == [((3, 0, 2, 2),), ((0, 0, 3, 2),)]


def test_canonical_orders_and_completes_a_plan_once():
    depth_map = canonical(DepthMap("", ("<....", ".."), 0, doors=(Door(4), Door(3))))
    assert depth_map.rows == ("<....", "..###")
    assert (depth_map.doors, depth_map.rooms) == ((Door(3), Door(4)), (Room(((0, 0, 2, 2),)),))
    assert canonical(depth_map) == depth_map
