import pytest

from crawler.model.depth_map import Door
from crawler.model.squares import square
from tests.dungeons.importers.files import EAST, WEST, imported, watabou

BETWEEN = square(5, 2)


def test_negative_coordinates_move_inside_a_border():
    dungeon, depth_map, _ = imported(watabou(water=[{"x": 1, "y": -1}, {"x": 0, "y": -1}, {"x": 90, "y": 0}]))
    assert depth_map.rows == ("###########", "##~..#...##", "#<.......>#", "##...#...##", "###########")
    assert (dungeon.name, dungeon.text) == ("Bell Cellar", "The cellar is older than the inn.")
    assert (depth_map.entrance, dungeon.goal) == (square(1, 2), "")


@pytest.mark.parametrize(
    ("kind", "doors"),
    [
        (0, ()),
        (2, ()),
        (9, ()),
        (1, (Door(BETWEEN),)),
        ("4", (Door(BETWEEN, "portcullis"),)),
        (6, (Door(BETWEEN, secret=True),)),
        (7, (Door(BETWEEN, "barred", bar_side=BETWEEN + 1),)),
    ],
)
def test_door_types(kind, doors):
    assert imported(watabou(kind))[1].doors == doors


def test_what_a_later_version_adds_is_reported():
    _, depth_map, report = imported(watabou(12, statues=[1]))
    assert depth_map.doors == (Door(BETWEEN),)
    assert "plain doors (12)" in report
    assert "unknown sections (statues)" in report


def test_an_exit_that_shares_a_square_with_a_gate_is_kept():
    file = watabou(4)
    file["doors"][2] = {"x": 4, "y": 0, "dir": WEST, "type": 8}
    _, depth_map, _ = imported(file)
    assert depth_map.doors == (Door(BETWEEN, "portcullis"),)
    assert depth_map.rows[2][6] == ">"


def test_a_rotunda_loses_its_corners():
    rects = [{"x": 0, "y": 0, "w": 1, "h": 1}, {"x": 1, "y": -2, "w": 5, "h": 5, "rotunda": True}]
    _, depth_map, _ = imported({"rects": rects, "doors": [{"x": 0, "y": 0, "dir": EAST, "type": 3}]})
    assert len(depth_map.terrain.floor) == 1 + 25 - 4


@pytest.mark.parametrize("secret", ["Two goblins sleep under it.", "A secret stair is behind it."])
def test_players_hear_only_what_they_would_see(secret):
    room = imported(watabou(note=f"A cracked bell. {secret}"))[1].rooms[0]
    assert (room.key, room.text, room.note) == ("1", ("A cracked bell.",), secret)


def test_a_note_can_hide_treasure():
    _, depth_map, _ = imported(watabou(note="A loose flag hides some gold and a healing potion."))
    [cache] = [chest for chest in depth_map.chests if chest.hidden]
    assert cache.gold > 0
    assert cache.items == ("healing-potion",)
    assert cache.at in depth_map.terrain.clues


def test_a_note_can_name_a_person():
    [person] = imported(watabou(note="A dwarf, counting bricks."))[1].people
    assert person.race == "dwarf"


def test_the_key_is_where_the_note_puts_it():
    _, depth_map, _ = imported(watabou(5, "A key hangs from the bell."))
    [holder] = [chest for chest in depth_map.chests if depth_map.doors[0].key in chest.items]
    assert holder.text == "A key hangs from the bell."


def test_a_hidden_key_gets_a_spare():
    _, depth_map, _ = imported(watabou(5, "A heap of ash hides a key."))
    assert sorted(chest.hidden for chest in depth_map.chests if depth_map.doors[0].key in chest.items) == [
        False,
        True,
    ]


def test_without_an_exit_the_goal_is_in_the_last_room():
    file = watabou(story="They say that Ninefold, a legendary ladle, lies here.")
    del file["doors"][2]
    dungeon, depth_map, _ = imported(file)
    [chest] = [chest for chest in depth_map.chests if dungeon.goal in chest.items]
    assert dungeon.content.items[dungeon.goal].name == "Ninefold"
    assert depth_map.terrain.room_of[chest.at] == square(6, 1)
