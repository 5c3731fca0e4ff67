"""The estimate of a fight, against common sense and against fights played out."""

from math import inf
from statistics import fmean

import pytest

from crawler.rules.combat.estimate import Estimate
from crawler.text import odds
from tests.rules.combat.arena import Arena, hero, melee, monster

PIKE, BOW = {"weapon": "pike"}, {"missile": "bow"}


def cost(*abilities, heroes=None, number=1, **numbers):
    known = melee(monster("fierce", *abilities, **numbers), heroes, number=number).known
    return Estimate(known).cost(known.encounter)


def test_more_and_bigger_monsters_cost_more():
    estimate = Estimate(Arena().known)
    costs = [estimate.cost_of_band(kinds) for kinds in (["goblin"], ["goblin"] * 2, ["ogre"])]
    assert costs == sorted(set(costs))


@pytest.mark.parametrize("ability", ["venom", "paralyse", "drain", "regenerate"])
def test_an_ability_adds_its_worth(ability):
    assert cost() < cost(ability)


def test_an_abilitys_own_numbers_count():
    assert 2 * cost("venom") < cost({"id": "venom", "dice": "4d6", "danger": 10})


def test_the_back_rank_counts_with_the_weapons_that_it_can_use():
    idle, pike, bow = ([hero(), hero(gear=gear)] for gear in ({"weapon": "blade"}, PIKE, BOW))
    assert cost(heroes=pike) < cost(heroes=bow) < cost("bony", heroes=bow) < cost(heroes=idle)


def test_sleeping_foes_cost_less():
    known = melee(number=3).known
    awake = Estimate(known).cost(known.encounter)
    for foe in known.encounter.foes:
        foe.conditions["asleep"] = 9
    assert Estimate(known).cost(known.encounter) < awake


def test_the_orders_of_the_moment_do_not_sway_it():
    scene = melee(heroes=[hero(level=6)])
    before = Estimate(scene.known).cost(scene.known.encounter)
    scene.do("shift h1 3 standing", "cry h1 on")
    assert Estimate(scene.known).cost(scene.known.encounter) == before


@pytest.mark.parametrize(
    ("foe", "words"),
    [
        (monster("fierce", "regenerate", vitality=10, attack=-30, defence=30), "Neither side"),
        (monster("fierce", attack=-30, defence=14), "Neither side"),
        (monster("fierce", defence=30), "cannot win"),
        (monster("fierce", {"id": "regenerate", "hp": 20}), "cannot win"),
    ],
)
def test_a_foe_that_cannot_be_killed_is_no_easy_fight(foe, words):
    known = melee(foe).known
    assert words in odds.fight(known) and Estimate(known).cost(known.encounter) == inf


@pytest.mark.parametrize(
    ("foe", "number"),
    [
        (monster("fierce"), 1),
        (monster("fierce", attack=5), 4),
        (monster("fierce", "venom", "flanker"), 2),
        (monster("fierce", "regenerate", "bony", vitality=4, defence=3), 1),
        (monster("fierce", range=40), 4),
    ],
)
def test_it_is_within_a_fifth_of_what_fights_cost(foe, number):
    party, lost = [hero(hp=400), hero(hp=400, gear=BOW)], []
    for seed in range(40):
        scene = melee(foe, party, number=number, seed=str(seed), handedness=False)
        expected = 800 * Estimate(scene.known).cost(scene.known.encounter)
        while scene.known.encounter:
            scene.do("fight")
        lost.append(800 - sum(it.hp for it in scene.known.heroes))
    assert expected == pytest.approx(fmean(lost), rel=0.2)
