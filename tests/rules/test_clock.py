"""Whatever lasts some turns goes by the clock, on every depth and while the party is in town."""

import pytest

from crawler.model.depth_map import Door
from crawler.model.events.doors import Sealed
from crawler.model.squares import square
from crawler.rules.core.referee import Referee
from crawler.rules.moving import stairs
from crawler.rules.time import calendar
from crawler.runs.lines import Line
from crawler.runs.snapshots import Cursor
from tests.scenes import Scene

HALL = "########\n#<.+..>#\n########"
DOOR = square(3, 1)


def left_open(*commands, **depth_map):
    scene = Scene(HALL, depth_map=depth_map, love=False).load("door.force", 1).load("door.shut", 6, 6, 6, 6)
    scene.do("open", *commands, "go 1 1", "stairs up")
    assert DOOR in scene.world.depths[1].open
    return scene


def held(turns):
    scene = Scene(HALL, love=False)
    Sealed(DOOR, until=turns).apply(scene.world)
    return scene


def test_a_door_swings_shut_and_may_stick_while_the_party_sleeps():
    scene = left_open(doors=(Door(DOOR, "stuck"),)).load("door.stick", 1).do("sleep 30")
    assert not scene.world.depths[1].open and scene.world.depths[1].stuck == {DOOR}
    assert scene.known.charts[1].doors[DOOR].open  # as last seen


def test_a_wedged_door_stays_open():
    assert DOOR in left_open("spike").do("sleep 30").world.depths[1].open


@pytest.mark.parametrize(("in_town", "holds"), [(3, True), (4, False)])
def test_a_spell_on_a_door_runs_down_turn_for_turn_in_town(in_town, holds):
    scene = held(6).do("stairs up")  # a turn on the stairs, and one at rest
    calendar.pass_time(Referee(scene.world), in_town)
    assert bool(scene.world.depths[1].sealed) is holds is scene.known.charts[1].doors[DOOR].sealed


def on_another_depth():
    scene = held(3).load("door.shut", 6, 1)
    scene.world.here.open[square(5, 1)] = 0
    scene.world.depth_maps[2] = scene.world.depth_map
    scene.world.depths[2], scene.known.charts[2] = Scene(HALL).world.here, Scene(HALL).known.chart
    stairs.enter(Referee(scene.world), 2)
    return scene


def test_doors_and_spells_go_on_while_the_party_is_on_another_depth():
    scene = on_another_depth()
    first = scene.world.depths[1]
    states = [(bool(scene.do("wait") and first.open), bool(first.sealed)) for _ in range(3)]
    assert states == [(True, True), (False, True), (False, False)]


def test_a_snapshot_notices_what_changes_on_another_depth():
    scene = on_another_depth()
    cursor = Cursor(scene.world)
    for turn in range(1, 4):
        cursor.snapshot()
        cursor.passed(Line(turn, "wait", scene.do("wait").events))
        assert Cursor.at(cursor.snapshot(), scene.setup).world.depths == scene.world.depths


def test_spells_on_the_party_and_its_flame_run_down_in_town():
    scene = Scene(HALL, love=False)
    scene.known.party.spells["swiftness"], torches = 18, scene.known.party.pack["torch"]
    party = scene.do("stairs up").known.party
    assert (party.spells, party.light_left) == ({"swiftness": 16}, 4)
    scene.do("sleep")
    assert (party.spells, party.light_left, party.pack["torch"]) == ({}, 0, torches)
    assert (scene.do("stairs").known.party.light_left, party.pack["torch"]) == (6, torches - 1)
