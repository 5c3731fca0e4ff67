"""turn.sequence, rest.due and light.burn."""

import pytest

from crawler.model.depth_map import Clue, Door, Group
from crawler.model.events.doors import DoorOpened, Listened
from crawler.model.events.exploring import Searched, Walked
from crawler.model.events.fights import EncounterBegan, Struck
from crawler.model.events.time import LightBurned, LightLit, RestDue, Rested, Roll, TurnBegan, TurnStep
from crawler.model.squares import square
from crawler.rules.core import chances
from tests.scenes import Scene, lair

HALL = """
    ################
    #<.............#
    ################
"""
DEN = """
    ######
    #<+..#
    ######
"""
RATS = {"wandering": (Group("giant-rat"),)}


def at_the_den(**rules):
    """Opening the door starts a fight, at arm's length, with a zombie."""
    scene = Scene(DEN, depth_map={"lairs": (lair(4, 1, "zombie"),)}, **rules)
    for hero in scene.known.heroes:
        hero.hp = hero.max_hp = 900
    return scene.load("encounter.surprise", 6, 6)


def first_blow(scene):
    """The modifiers of the warrior's attack, and of its damage."""
    scene.load("combat.initiative", 6, 1).load("combat.attack", 5).load("combat.defence", 1).do("fight")
    assert scene.rolls("combat.attack")[0].who == "h1"
    return scene.rolls("combat.attack")[0].mods, scene.of(Struck)[0].mods


def test_a_turn_is_the_wandering_check_the_action_the_outcome_and_the_bookkeeping():
    scene = Scene(HALL).do("wait").do("step east")
    steps = [event.n if isinstance(event, TurnStep) else type(event) for event in scene.events]
    assert [step for step in steps if step in (TurnBegan, Roll, Walked, LightBurned, 2, 3, 4)] == [
        TurnBegan, Roll, 2, Walked, 3, 4, LightBurned,
    ]  # fmt: skip


@pytest.mark.parametrize(
    "command", ["east", "step east", "explore", "listen", "search", "open", "spike", "rest"]
)
def test_one_action_is_one_turn(command):
    assert Scene(DEN).do(command).known.turn == 1


def test_an_encounter_falls_in_step_three_and_its_rounds_inside_that_turn():
    scene = at_the_den().do("open")
    assert scene.events.index(TurnStep(3)) < scene.events.index(scene.of(EncounterBegan)[0])
    assert TurnStep(4) not in scene.events
    scene.known.encounter.foes[0].hp = 1
    first_blow(scene)
    assert (scene.known.encounter, scene.known.turn) == (None, 1)
    assert TurnStep(4) in scene.events


def test_a_turn_holds_sixty_rounds_and_the_wandering_check_goes_on_in_a_fight():
    scene = at_the_den().do("open")
    scene.known.encounter.foes[0].hp = 9000
    scene.do(*["fight"] * 59)
    assert scene.known.turn == 1
    scene.do("fight")
    assert (scene.known.turn, scene.known.rounds, len(scene.rolls("wandering.check"))) == (2, 0, 1)
    assert scene.known.party.light_left == 5


@pytest.mark.parametrize(
    "command", ["north", "listen", "open", "pick", "go 40 1", "fight", "dance", "rest now"]
)
def test_what_is_known_to_be_impossible_is_refused_and_costs_no_time_and_no_dice(command):
    assert Scene(HALL).do("wait").refuses(command)


def test_an_action_other_than_walking_finishes_before_the_encounter():
    scene = Scene("#########\n#+<.....#\n#########", depth_map=RATS, wandering_chance=6, wandering_every=1)
    scene.load("wandering.distance", 1, 2).do("listen")
    assert scene.events.index(scene.of(Listened)[0]) < scene.events.index(scene.of(EncounterBegan)[0])


@pytest.mark.parametrize("hour", [6, 5])
def test_rest_is_due_after_an_hour_and_the_penalty_starts_with_the_next_active_turn(hour):
    scene = Scene(HALL, rest_after=hour).do(*["wait"] * (hour - 1))
    assert not scene.of(RestDue)
    assert scene.do("wait").of(RestDue) == [RestDue(overdue=False)]
    assert not chances.weary(scene.known)
    assert scene.do("wait").of(RestDue) == [RestDue(overdue=True)]
    assert chances.weary(scene.known)


@pytest.mark.parametrize(("turn", "penalties"), [(6, 0), (7, 1), (20, 1)])
def test_the_unrested_take_one_from_attack_and_damage_and_it_does_not_stack(turn, penalties):
    attack, damage = first_blow(at_the_den().do(*["wait"] * (turn - 1), "open"))
    for mods in (attack, damage):
        assert [amount for rule, amount in mods if rule == "rest.due"] == [-1] * penalties


def test_one_turn_of_rest_lifts_the_penalty_and_starts_a_new_hour():
    scene = Scene(HALL).do(*["wait"] * 9, "rest", *["wait"] * 6)
    assert not chances.weary(scene.known)
    assert chances.weary(scene.do("wait").known)


def test_an_encounter_spoils_that_turns_rest():
    scene = Scene(HALL, depth_map=RATS, wandering_chance=1).load("wandering.check", 6, 6, 6, 1)
    scene.do(*["wait"] * 7).load("encounter.surprise", 6).do("rest")
    scene.known.encounter.foes[0].hp = 1
    while scene.known.encounter:
        assert not scene.do("fight").of(Rested)
    assert chances.weary(scene.known)


@pytest.mark.parametrize(
    ("pack", "turns"), [({"torch": 2}, 6), ({"lantern": 1, "oil": 2}, 24)], ids=["torch", "flask"]
)
def test_a_light_lasts_its_turns_and_the_next_is_lit_without_a_command(pack, turns):
    scene = Scene(HALL)
    scene.known.party.pack, scene.known.party.light_left = dict(pack), 1
    assert not scene.do("wait").of(LightLit)[0].last
    assert not scene.do(*["wait"] * (turns - 1)).of(LightLit)
    assert scene.do("wait").of(LightLit)[0].last
    assert chances.has_light(scene.do(*["wait"] * (turns - 1)).known)
    assert not chances.has_light(scene.do("wait").known)


def test_light_reaches_thirty_feet_and_shapes_show_to_sixty():
    clues = tuple(Clue(square(x, 1), "Scratches.") for x in (4, 5))
    chart = Scene(HALL, depth_map={"clues": clues}).known.chart
    assert list(chart.clues) == [square(4, 1)]
    assert max(chart.floor) == square(7, 1)


def test_in_the_dark_the_party_sees_only_adjacent_squares_and_cannot_search():
    scene = Scene(HALL).wear("leather").do("light off", "east")
    assert max(scene.known.chart.floor) == scene.known.at + 1 == square(11, 1)
    assert "dark" in scene.refuses("search")


def test_in_the_dark_attacks_are_at_minus_two():
    assert ("light.burn", -2) in first_blow(at_the_den().do("light off", "open"))[0]
    assert ("light.burn", -2) not in first_blow(at_the_den().do("open"))[0]


@pytest.mark.parametrize(
    ("command", "rule", "outcome"),
    [
        ("search", "search.secret-door", Searched),
        ("listen", "door.listen", Listened),
        ("open", "door.force", DoorOpened),
    ],
)
def test_the_dice_of_an_action_fall_in_step_two_and_its_outcome_in_step_three(command, rule, outcome):
    scene = Scene("#####\n#<+.#\n#####", depth_map={"doors": (Door(square(2, 1), "stuck"),)})
    place = scene.load("door.force", 1).do(command).events.index
    assert (
        place(TurnStep(2)) < place(scene.rolls(rule)[-1]) < place(TurnStep(3)) < place(scene.of(outcome)[0])
    )
