import pytest

from crawler.model.depth_map import Group
from crawler.model.squares import square
from tests.dungeons.importers.files import donjon, imported

BETWEEN = square(7, 2)


@pytest.mark.parametrize(
    ("desc", "state", "secret"),
    [
        ("Unlocked Oak Door", "shut", False),
        ("Stuck Oak Door (DC 9 to break)", "stuck", False),
        ("Secret (DC 9 to find) Locked Oak Door", "locked", True),
        ("Brass Portcullis", "portcullis", False),
        ("BARRED Oak Door", "barred", False),
    ],
)
def test_the_description_gives_a_doors_state(desc, state, secret):
    door = imported(donjon(desc))[1].terrain.doors[BETWEEN]
    assert (door.state, door.secret, door.note) == (state, secret, desc + ".")


def test_a_door_listed_twice_has_one_trap():
    dungeon, depth_map, _ = imported(
        donjon("Trapped and Stuck Door", {"trap": "Ink Jet: DC 9 to find;\n    1d4"})
    )
    [trap] = depth_map.traps
    kind = dungeon.content.traps[trap.kind]
    assert (trap.at, trap.note) == (BETWEEN, "Ink Jet: DC 9 to find; 1d4.")
    assert (kind.name, kind.kind) == ("ink jet", "treasure")


def test_bleed_moves_rooms_and_doors_but_not_corridor_marks():
    features = {
        "a": {"detail": "Deep Pit", "marks": [{"row": 6, "col": 6}]},
        "b": {"detail": "Chalk covers the wall", "marks": [{"row": 7, "col": 5}]},
    }
    _, depth_map, _ = imported(donjon("Stuck Door", bleed=4, corridor_features=features))
    assert depth_map.terrain.doors[BETWEEN + square(4, 4)].state == "stuck"
    assert depth_map.rooms[0].areas == ((8, 6, 3, 3),)
    assert [trap.at for trap in depth_map.traps] == [square(6, 6)]
    assert depth_map.terrain.clues[square(5, 7)].text == "Chalk covers the wall."


def test_a_side_entrance_is_at_the_outer_end_of_its_corridor():
    file = donjon(egress=[{"row": 2, "col": 2, "dir": "west"}])
    file["cells"][2][1] = 4
    assert imported(file)[1].entrance == square(1, 2)


def test_a_rooms_contents():
    detail = {
        "room_features": "Salt crusts the floor, and a hidden lever is set in the wall",
        "monster": ["3 x Goblin Cook (cr 1) and 1 x Orc (cr 1); hard", "--", "Treasure: 150 cp; 5 sp"],
        "trap": ["Falling Block: DC 9 to find, 9d10 damage"],
        "hidden_treasure": [
            "Hidden (DC 9 to find) Trapped and Locked Tin Chest",
            "Needle: DC 9 to find",
            "--",
            "1,000 sp, 2 x opal (10 gp), Potion of Healing (p. 1), Hat of Hats (rare, p. 2)",
        ],
    }
    dungeon, depth_map, report = imported(donjon(detail=detail))
    assert depth_map.rooms[1].text == ("Salt crusts the floor.",)
    assert "hidden lever" in depth_map.rooms[1].note
    assert [lair.groups for lair in depth_map.lairs] == [(Group("goblin-cook", "3"), Group("orc", "1"))]
    pile, chest = sorted((chest for chest in depth_map.chests if chest.note), key=lambda chest: chest.gold)
    assert (pile.gold, pile.loose) == (2, True)
    assert (chest.gold, chest.items, chest.hidden, chest.locked) == (
        120,
        ("healing-potion", "curio-hat-of-hats"),
        True,
        True,
    )
    kinds = {trap.at == chest.at: dungeon.content.traps[trap.kind] for trap in depth_map.traps}
    assert (kinds[True].kind, kinds[False].kind, kinds[False].damage) == ("treasure", "room", "1d6")
    assert "hat of hats" in report


def test_the_wandering_table_goes_by_its_numbers():
    _, depth_map, _ = imported(
        donjon(wandering_monsters={"10": "Wolf", "2": "Orc", "1": "2 x Goblin, asleep"})
    )
    assert depth_map.wandering == (Group("goblin", "2"), Group("orc"), Group("wolf"))


def test_numbers_may_be_strings():
    file = donjon("Locked Door", bleed=4)
    file["settings"]["bleed"] = "4"
    file["rooms"][1] |= {"id": "1", "north": "2"}
    assert imported(file) == imported(donjon("Locked Door", bleed=4))


def test_a_caves_shape_comes_from_its_squares():
    file = donjon()
    file["rooms"][1] = {"id": 1, "composite": 1, "north": 0, "south": 5, "west": 0, "east": 12}
    _, depth_map, _ = imported(file)
    assert depth_map.terrain.room_squares[square(4, 2)] == {
        square(x, y) for x in (4, 5, 6) for y in (2, 3, 4)
    }


def test_a_sealed_pocket_and_missing_sections_are_no_error():
    cells = donjon()["cells"]
    cells[0][12] = 4
    _, depth_map, _ = imported({"cell_bit": {}, "cells": cells})
    assert square(12, 0) in depth_map.terrain.floor
    assert depth_map.entrance == square(1, 2)
