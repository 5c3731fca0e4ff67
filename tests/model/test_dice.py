"""A seed must mean the same on every machine and in every release, so these values never change."""

import pytest

from crawler.model.dice import Stream, face, parse_dice
from tests.scenes import Scene


def test_the_hash_is_pinned():
    assert [face("1", "door.listen", n, 6) for n in range(12)] == [4, 3, 1, 4, 6, 4, 6, 2, 5, 2, 1, 1]
    assert [face("žluťoučký kůň", "lock.pick", n, 100) for n in range(6)] == [33, 97, 24, 74, 74, 15]
    assert Stream("", "depth.1").shuffled(range(8)) == [5, 0, 7, 2, 6, 3, 4, 1]


def test_a_rules_dice_do_not_depend_on_what_else_was_rolled():
    grid = "#####\n#<+.#\n#####"
    direct, roundabout = Scene(grid).do("listen"), Scene(grid).do("search", "wait", "listen")
    assert direct.rolls("door.listen") == roundabout.rolls("door.listen")
    assert [roll.faces for roll in direct.rolls("door.listen")] == [
        [face("scene", "door.listen", n, 6)] for n in range(4)
    ]


def test_a_loaded_die_does_not_use_up_an_honest_one():
    rolls = Scene("#####\n#<+.#\n#####").load("door.listen", 5).do("listen").rolls("door.listen")
    assert [roll.total for roll in rolls] == [5, *(face("scene", "door.listen", n, 6) for n in range(3))]


def test_faces_that_wait_can_be_taken_back():
    scene = Scene("#####\n#<+.#\n#####").do("die 99", "die door.listen 5", "die clear", "listen")
    assert not scene.world.loaded and not any(roll.typed for roll in scene.rolls("door.listen"))


@pytest.mark.parametrize(("dice", "parts"), [("2d6", (2, 6, 0)), ("1d4-1", (1, 4, -1)), ("3", (0, 1, 3))])
def test_dice_notation(dice, parts):
    assert parse_dice(dice) == parts
