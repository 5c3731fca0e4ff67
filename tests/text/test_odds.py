import pickle
from copy import deepcopy

import pytest

from crawler.model.commands import Command
from crawler.model.events.doors import Listened
from crawler.model.events.time import Roll
from crawler.model.squares import square
from crawler.rules import game
from crawler.rules.combat.odds import Odds
from crawler.rules.finding import searching
from crawler.text import odds
from crawler.text.tallies import Row, Tally
from tests.scenes import Scene
from tests.text.played import commands

DOOR, AT = "######\n#<+..#\n######", square(2, 1)


def facing(monsters):
    lair = f'[[lair]]\nat = [5, 1]\nmonsters = "{monsters}"'
    scene = Scene("########\n#<.....#\n########", lair)
    return scene.load("encounter.surprise", 6).load("encounter.reaction", 2, 3).do("wait").known


def test_listeners_add_up_and_have_one_try():
    scene = Scene(DOOR)
    assert odds.listening(scene.known, AT) == "4 listeners: 75% to hear anything that makes a sound."
    assert odds.listening(scene.do("listen").known, AT) == ""


def test_the_dogs_odds_are_those_that_the_engine_rolls():
    scene = Scene(DOOR, dog=True)
    scene.known.party.dog.tricks["quiet"].failures = 3
    spoiled = 0
    for seed in range(400):
        world = deepcopy(
            scene.world, {id(it): it for it in (scene.setup, scene.known.content, scene.world.depth_map)}
        )
        world.dice_seed = str(seed)
        spoiled += any(isinstance(it, Listened) and it.spoiled for it in game.play(world, Command("listen")))
    assert spoiled / 400 == pytest.approx(odds.dog_spoils(scene.known), abs=0.07)
    assert "allowing for" in odds.listening(scene.known, AT)


def test_searchers_of_one_square_add_up_and_those_of_several_do_not():
    known = Scene("########\n#<.....#\n########").known
    together, spread = (odds.searching(known, searching.tasks(known, at)) for at in (known.at, None))
    assert together == "Searching finds a door 61%, a trap 61%, if there is one."
    assert spread == "Searching finds a door 17–33%, a trap 17–33%, if there is one."


def test_one_heros_chances():
    known = Scene(DOOR).known
    known.people["h1"].scores["strength"], known.people["h4"].scores["intelligence"] = 18, 17
    assert "83% to force" in odds.forcing(known)
    assert "15% to pick" in odds.picking(known, AT)
    assert odds.casting(known, known.people["h4"], "light") == "85% to cast it."
    assert odds.blow_words(Odds(0.5, 2.0)) == "50% to hit, for about 4"


def test_talk_and_bribes():
    known = facing("2 goblin")
    for hero in known.heroes:
        hero.scores["charisma"] = 11
    assert "28% that they leave you be, 28% that they turn" in odds.talking(known, False)
    assert "58% that they leave you be, 8% that they turn" in odds.talking(known, True)


def test_fights_and_flight():
    assert odds.fight(facing("1 giant-rat")) == "An easy fight."
    assert "probably die" in odds.fight(facing("3 troll"))
    assert odds.fleeing(facing("1 giant-rat")).startswith("They are faster")
    assert odds.fleeing(facing("1 skeleton")).startswith("You are faster")


def test_a_tally_expects_what_each_rolls_own_dice_give():
    tally = Tally()
    tally.add(
        [
            Roll("dog.obey", [50], 50, False, 100, target=100, success=False),
            Roll("save", [5], 7, False, 10, target=7, success=True, needs="at least", mods=(("save", 2),)),
            Roll("encounter.morale", [3, 4], 7, True, target=7, success=True),
            Roll("door.force", [1], 1, False, target=2, success=True, typed=1),
            Roll("trap.damage", [4], 4, False),
        ]
    )
    assert tally.rows() == [
        Row("dog.obey", 1, 0.89, 0),
        Row("encounter.morale", 1, 21 / 36, 1),
        Row("save", 1, 0.6, 1),
    ]


def test_tallies_merge_across_processes_and_played_dice_are_fair():
    whole, halves = Tally(), (Tally(), Tally())
    for index, (_known, events) in enumerate(commands()):
        whole.add(events)
        halves[index % 2].add(events)
    halves[1].merge(pickle.loads(pickle.dumps(halves[0])))
    assert halves[1].rows() == whole.rows() != []
    for row in whole.rows():
        assert abs(row.observed - row.expected) <= 2 * row.rolls**0.5, (
            row
        )  # four standard deviations, or more
