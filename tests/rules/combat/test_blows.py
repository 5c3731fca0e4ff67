import pytest

from crawler.model.creatures import score_bonus
from crawler.model.events.fights import Slain
from crawler.rules.combat import odds
from crawler.rules.combat.blows import strike
from crawler.rules.core import constants
from tests.rules.combat.arena import Arena, hero, melee, monster


def test_score_bonuses():
    table = [-5, -4, -4, -3, -3, -2, -2, -1, -1, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5]
    assert [score_bonus(score) for score in range(1, 22)] == table


def test_damage_is_the_difference_and_the_edge():
    scene = melee(heroes=[hero(strength=15, gear={"weapon": "great-blade"})]).round(attack=[4], defence=[3])
    assert scene.rolls("combat.attack")[0].total == 7 + 2 + 4
    assert scene.rolls("combat.defence")[0].total == 2 + 3
    assert scene.blows("h1")[0].damage == 13 - 5 + 1
    assert scene.foes[0].hp == 11


@pytest.mark.parametrize(("die", "damage"), [(2, 0), (3, 1)])
def test_a_tie_misses(die, damage):
    assert melee().round(attack=[die], defence=[5]).blows("h1")[0].damage == damage


def test_a_hit_does_at_least_one():
    scene = melee(monster("fierce", edge=-5)).round(first="foes", attack=[2], defence=[1])
    assert scene.hero("h1").hp == 19


def test_each_six_is_rolled_again_and_added():
    scene = melee().round(attack=[6, 6, 2], defence=[6, 1])
    assert scene.rolls("combat.attack")[0].total == 5 + 14
    assert scene.rolls("combat.defence")[0].total == 2 + 7


@pytest.mark.parametrize(
    ("gear", "number"),
    [
        ({}, 1),
        ({"armour": "mail"}, 4),
        ({"armour": "mail", "shield": "buckler"}, 5),
        ({"weapon": "great-blade", "shield": "buckler"}, 1),
    ],
)
def test_defence_is_armour_dexterity_and_shield(gear, number):
    scene = melee(heroes=[hero(dexterity=17, gear=gear)]).round(first="foes")
    assert scene.rolls("combat.defence")[0].total == number + 3 + 5


def test_missiles_go_by_dexterity():
    archer = hero(strength=21, dexterity=13, gear={"missile": "bow"})
    scene = Arena("#<....M#", heroes=[archer]).meet().round("wait")
    assert scene.blows("h1")[0].missile
    assert scene.rolls("combat.attack")[0].total == 4 + 1 + 1


def test_a_monster_dies_at_nothing():
    scene = melee(foe_hp=3).round(attack=[5], defence=[5])
    assert scene.of(Slain) == [Slain("brute#", "h1")]
    assert not scene.known.encounter


@pytest.mark.parametrize(("turns", "penalty"), [(5, 0), (6, -1), (12, -1)])
def test_the_unrested_attack_and_wound_at_minus_one(turns, penalty):
    scene = Arena("#<+.M#").do(*["wait"] * turns).meet("open", surprise=(6, 6))
    scene.round(attack=[5], defence=[1])
    assert scene.rolls("combat.attack")[0].total == 10 + penalty
    assert scene.blows("h1")[0].damage == 7 + 2 * penalty
    assert scene.mods("combat.attack", "rest.due", "brute") == [0]


def test_a_rest_lifts_the_penalty():
    scene = Arena("#<+.M#").do(*["wait"] * 8, "rest").meet("open", surprise=(6, 6)).round()
    assert scene.mods("combat.attack", "rest.due") == [0]


@pytest.mark.parametrize(("fatigue", "drop"), [(10, 0), (11, 1), (20, 1), (21, 2), (30, 2), (31, 3), (99, 3)])
def test_fatigue_takes_from_strength_and_dexterity(fatigue, drop):
    scene = melee(heroes=[hero(constitution=10, fatigue=fatigue)]).round()
    assert scene.mods("combat.attack", "fatigue") == scene.mods("combat.defence", "fatigue") == [-drop]


def test_a_fight_adds_a_point_of_fatigue_and_a_rest_removes_it():
    scene = melee(foe_hp=1).round(attack=[5])
    assert scene.hero("h1").fatigue == 1
    assert scene.do("rest").hero("h1").fatigue == 0


def test_the_dark_spoils_attacks():
    scene = melee().round("light off").round()
    assert scene.mods("combat.attack", "light.burn") == [constants.DARK_PENALTY]


@pytest.mark.parametrize(
    ("weapon", "foe"),
    [
        ("blade", monster("fierce", defence=5)),
        ("great-blade", monster("fierce", defence=12)),
        ("bow", monster("fierce", "bony", defence=1)),
    ],
)
def test_the_odds_shown_are_the_odds_rolled(weapon, foe):
    scene, blows = melee(foe, foe_hp=10**6, handedness=False), 4000
    attacker, defender = scene.hero("h1"), scene.foes[0]
    shown = odds.blow(scene.known, attacker, defender, weapon)
    damage = [strike(scene.referee(), attacker, defender, weapon, weapon == "bow") for _ in range(blows)]
    assert sum(map(bool, damage)) / blows == pytest.approx(shown.hit, abs=0.025)
    assert sum(damage) / blows == pytest.approx(shown.damage, abs=0.15)
