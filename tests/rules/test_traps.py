"""trap.trigger."""

import pytest

from crawler.model.depth_map import Chest, Trap
from crawler.model.events.exploring import TrapSprung
from crawler.model.events.fights import Hurt
from crawler.model.squares import square
from tests.random_play import seen_by_players
from tests.scenes import Scene

RULE, AT = "trap.trigger", square(3, 1)


def trapped(kind, mark=".", **depth_map):
    scene = Scene(
        f"########\n#<.{mark}...#\n########",
        depth_map={"traps": (Trap(AT, kind),) if kind else (), **depth_map},
    )
    return scene.load("trap.damage", *[2] * 4).load("save", *[1] * 4)


@pytest.mark.parametrize(("faces", "sprung_by"), [((2,), ["h1"]), ((3, 3, 2), ["h3"]), ((3, 3, 3, 3), [])])
def test_each_who_crosses_rolls_two_in_six_in_marching_order_until_it_springs(faces, sprung_by):
    scene = trapped("pit").load(RULE, *faces).do("east")
    assert [roll.who for roll in scene.rolls(RULE)] == ["h1", "h2", "h3", "h4"][: len(faces)]
    assert [trap.who for trap in scene.of(TrapSprung)] == sprung_by


def test_it_rolls_again_each_time():
    assert trapped("pit").load(RULE, 3, 3, 3, 3, 2).do("east", "west").of(TrapSprung)


@pytest.mark.parametrize(
    ("kind", "faces", "struck"),
    [("pit", (3, 1), "h1 h2"), ("pit", (3, 3, 1), "h3 h4"), ("dart-volley", (1,), "h1 h2 h3 h4")],
)
def test_it_strikes_that_characters_rank_or_the_area_it_names_with_no_attack_roll(kind, faces, struck):
    scene = trapped(kind).load(RULE, *faces).do("east")
    assert scene.of(Hurt) == [Hurt(who, 2, kind) for who in struck.split()]
    assert (scene.rolls("combat.attack"), scene.stop) == ([], "trap")


def test_a_sprung_trap_is_known_from_then_on():
    assert not trapped("pit").load(RULE, 1).do("east", "east").do("west").rolls(RULE)


@pytest.mark.parametrize(("kind", "mark", "command"), [("pit", ".", "east"), ("poison-needle", "+", "open")])
def test_a_trap_that_holds_is_not_noticed(kind, mark, command):
    held, none = trapped(kind, mark).load(RULE, 3, 3, 3, 3).do(command), trapped(None, mark).do(command)
    assert held.rolls(RULE)
    assert seen_by_players(held.events) == seen_by_players(none.events)
    assert held.known == none.known


@pytest.mark.parametrize("mark", "+$")
@pytest.mark.parametrize(("face", "struck"), [(2, ["h1"]), (3, [])])
def test_a_treasure_trap_springs_two_in_six_on_whoever_opens_it(mark, face, struck):
    scene = trapped("poison-needle", mark).load(RULE, face).do("open")
    assert len(scene.rolls(RULE)) == 1
    assert [hurt.who for hurt in scene.of(Hurt)] == struck


def test_picking_up_trapped_treasure_is_its_triggering_action():
    scene = trapped("poison-needle", chests=(Chest(AT, gold=5, loose=True),)).load(RULE, 2).do("go 5 1")
    assert (scene.stop, len(scene.of(Hurt))) == ("trap", 1)
