"""door.force, door.shut and door.spike."""

import pytest

from crawler.model.depth_map import Door, Group
from crawler.model.errors import Refused
from crawler.model.events.doors import DoorHeld, DoorOpened
from crawler.model.events.fights import Surprised
from crawler.model.squares import square
from tests.scenes import Scene, lair

DOOR = square(2, 1)


def before(mark, **depth_map):
    """The party stands at a door. The way bends behind it, so that the door can be left out of sight."""
    return Scene(f"########\n#<{mark}....#\n######.#\n###....#\n########", depth_map=depth_map).wear(None)


def is_open(scene):
    return DOOR in scene.world.here.open


@pytest.mark.parametrize(
    ("strength", "chance"),
    [(3, 1), (8, 1), (9, 2), (12, 2), (13, 3), (15, 3), (16, 4), (17, 4), (18, 5), (21, 5)],
)
def test_forcing_depends_on_the_strongest_who_tries_once_a_turn_as_often_as_wished(strength, chance):
    scene = before("%")
    for hero in scene.known.heroes:
        hero.scores["strength"] = strength if hero.id == "h4" else 2
    scene.load("door.force", chance + 1, chance + 1, chance).do("open", "open")
    assert [roll.who for roll in scene.rolls("door.force")] == ["h4", "h4"]
    assert (is_open(scene), scene.door(2, 1).lock, scene.known.turn) == (False, "stuck", 2)
    assert is_open(scene.do("open"))


@pytest.mark.parametrize(("tries", "surprised"), [((1,), [Surprised(("foes",))]), ((6, 1), [])])
def test_after_a_failure_whatever_is_behind_cannot_be_surprised(tries, surprised):
    scene = before("%", lairs=(lair(6, 1, "zombie"),)).load("door.force", *tries)
    assert scene.load("encounter.surprise", 6, 1).do(*["open"] * len(tries)).of(Surprised) == surprised


def test_nor_can_those_who_came_up_behind_it_since():
    scene = Scene(
        "########\n#<%....#\n########", depth_map={"wandering": (Group("zombie"),)}, wandering_chance=6
    )
    scene.load("door.force", 6, 1).load("wandering.distance", 2, 2).load("encounter.surprise", 6, 1)
    assert not scene.do("open", "open").of(Surprised)
    assert scene.known.encounter


def test_a_door_opened_far_back_no_longer_hides_the_light():
    scene = before("+", lairs=(lair(3, 3, "zombie"),)).load("door.shut", 1).do("open", "go 1 1", "wait")
    scene.world.here.open.clear()
    scene.do("wait").load("encounter.surprise", 6, 1).do("east")
    assert scene.of(DoorOpened)
    assert scene.known.encounter
    assert not scene.of(Surprised)


@pytest.mark.parametrize("mark", "+%")
def test_opening_and_stepping_through_is_one_action(mark):
    scene = before(mark).load("door.force", 1).do("open")
    assert (scene.at, scene.known.turn) == ((3, 1), 1)


def test_a_portcullis_is_seen_through_and_forced_like_a_stuck_door():
    scene = before("+", doors=(Door(DOOR, "portcullis"),))
    assert square(5, 1) in scene.known.chart.floor
    assert not is_open(scene.load("door.force", 6, 1).do("open"))
    assert is_open(scene.do("open"))


def test_a_bar_lifts_from_its_own_side_only():
    assert is_open(before("+", doors=(Door(DOOR, "barred", bar_side=square(1, 1)),)).do("open"))
    scene = before("+", doors=(Door(DOOR, "barred", bar_side=square(3, 1)),)).do("open")
    assert not is_open(scene)
    assert "barred" in scene.refuses("open")


@pytest.mark.parametrize("how", ["open", "pick"])
@pytest.mark.parametrize(("face", "stays_open"), [(4, False), (5, True)])
def test_a_door_however_opened_swings_shut_four_times_in_six(how, face, stays_open):
    scene = before("L" if how == "pick" else "+").load("lock.pick", 1).load("door.shut", face)
    assert is_open(scene.do(how, "step east")) == stays_open
    assert len(scene.rolls("door.shut")) == 1


def test_it_does_not_swing_while_the_party_is_on_or_beside_it():
    assert not before("+").do("open", "wait", "step west", "wait", "step west").rolls("door.shut")


def test_it_does_not_swing_in_the_turn_that_it_was_opened():
    scene = Scene("#########\n#<..+...#\n#########").load("door.shut", 1, 6).do("open", "east")
    assert not scene.do("go 1 1").rolls("door.shut")
    assert scene.do("wait").rolls("door.shut")


@pytest.mark.parametrize(("face", "stuck"), [(2, True), (3, False)])
def test_a_forced_door_sticks_again_two_times_in_six(face, stuck):
    scene = before("%").load("door.force", 1).load("door.shut", 1).load("door.stick", face)
    scene.do("open", "step east").do("go 1 1")
    assert scene.of(DoorHeld) == [DoorHeld(DOOR, "stuck")] * stuck
    assert scene.at == ((3, 1) if stuck else (1, 1))


def test_an_opened_lock_stays_open_and_never_sticks():
    scene = before("L").load("lock.pick", 1).load("door.shut", 1).do("pick", "step east", "go 1 1")
    assert (scene.at, scene.rolls("door.stick")) == ((1, 1), [])


def test_the_partys_map_shows_the_door_as_last_seen():
    scene = before("+").load("door.shut", 1).do("open", "east")
    assert (is_open(scene), scene.door(2, 1).open) == (False, True)
    assert not scene.do("go 6 1").door(2, 1).open


def test_wedging_is_part_of_passing_through_and_the_spike_holds_until_pulled():
    scene = before("+").load("door.shut", 1)
    spikes = scene.known.party.pack["spike"]
    assert (scene.do("wedge").at, scene.known.turn, scene.known.party.pack["spike"]) == (
        (3, 1),
        1,
        spikes - 1,
    )
    assert not scene.do("step east", "wait", "wait").rolls("door.shut")
    assert not is_open(scene.do("unspike", "step east"))
    assert scene.known.party.pack["spike"] == spikes


@pytest.mark.parametrize(("command", "held_open"), [("spike", True), ("spike shut", False)])
def test_spiking_is_a_turns_action_on_its_own(command, held_open):
    scene = before("+").do("open", command)
    assert (is_open(scene), scene.door(2, 1).spiked, scene.known.turn) == (held_open, True, 2)


def test_spiking_needs_a_spike():
    scene = before("+")
    del scene.known.party.pack["spike"]
    assert "spike" in scene.refuses("spike")


def test_the_party_can_shut_a_door_and_it_takes_a_turn_and_no_spike():
    scene = before("+").load("door.shut", 6).do("open", "step east")
    turn, pack = scene.known.turn, dict(scene.known.party.pack)
    assert is_open(scene) and not is_open(scene.do("shut"))
    assert (scene.known.turn, scene.known.party.pack) == (turn + 1, pack)
    assert not scene.known.chart.doors[DOOR].open


@pytest.mark.parametrize("first", ["wait", "wedge"])
def test_a_door_that_is_shut_or_wedged_cannot_be_shut(first):
    with pytest.raises(Refused, match="no open door"):
        before("+").do(first, "shut")
