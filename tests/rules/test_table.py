"""table.dice: which rolls a typed die goes to."""

from crawler.model.depth_map import Trap
from crawler.model.squares import square
from tests.scenes import Scene

HALL = "########\n#<..+.>#\n########"


def faces(scene, rule):
    return [roll.faces[0] for roll in scene.rolls(rule) if roll.typed]


def test_dice_for_no_rule_go_to_the_heroes_in_marching_order():
    """Not to the wandering check, nor to a trap on the way, nor to the dog."""
    scene = Scene(HALL, depth_map={"traps": (Trap(square(2, 1), "pit"),)}, wandering_chance=1, dog=True)
    scene.do("wait").load("trap.trigger", 6, 6, 6, 6)
    scene.do("die 1 5 4 3", "listen")
    assert scene.rolls("wandering.check") and scene.rolls("dog.obey")
    assert faces(scene, "door.listen") == [1, 5, 4, 3]


def test_a_trap_takes_none_of_them():
    scene = Scene(HALL, depth_map={"traps": (Trap(square(2, 1), "pit"),)}).do("die 1", "step east")
    assert scene.rolls("trap.trigger") and not faces(scene, "trap.trigger")


def test_a_command_that_takes_no_time_uses_them_for_whatever_it_rolls():
    assert faces(Scene(HALL, dog=True).do("die 21", "dog quiet"), "dog.obey") == [21]
