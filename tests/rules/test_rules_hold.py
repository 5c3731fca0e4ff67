"""No relic, perk, spell or curse undoes a Rule."""

import pytest

from crawler.model.events.fights import Hurt
from crawler.model.events.lives import PerkUsed
from crawler.rules.core import chances
from tests.rules.combat.arena import Arena, hero, melee, monster, spell, wizard
from tests.rules.relics.holding import fighting

BEHIND_A_DOOR = "########## #<+.M...># ##########"
ARCHER = {"weapon": "blade", "missile": "bow"}


def listen_one_by_one(perk, calling):
    heroes = [hero(), hero(calling, 6, perks=[perk]), hero()]
    scene = Arena(BEHIND_A_DOOR, monster("talker"), heroes).load("door.listen", 1, 1, 1)
    return scene.load("hero.perks", 1, 1, 1).do("listen by h1", "listen by h2", "listen by h3")


def test_a_tracker_has_one_try_at_a_door_however_the_party_takes_turns():
    assert len(listen_one_by_one("tracker", "ranger").rolls("hero.perks")) == 1


def test_an_eavesdropper_makes_out_only_what_is_heard_in_their_own_try():
    heroes = [hero(), hero("thief", 6, perks=["eavesdropper"])]
    scene = Arena(BEHIND_A_DOOR, monster("talker"), heroes).load("door.listen", 1, 1)
    assert not scene.do("listen by h1").of(PerkUsed) and scene.do("listen by h2").of(PerkUsed)


@pytest.mark.parametrize(("race", "usual"), [("human", 1), ("elf", 2)])
def test_no_curse_takes_the_one_chance_in_six_of_hearing(race, usual):
    scene = Arena(BEHIND_A_DOOR, None, [hero(race=race)])
    scene.known.party.spells["ringing-ears"] = 5
    chance = chances.notice(scene.known, scene.hero("h1"), "door.listen")
    assert chance.target == 1 == usual + sum(amount for _rule, amount in chance.mods)
    assert scene.load("door.listen", 1).do("listen").bands[0].heard


def test_a_hero_on_guard_takes_no_snap_shot():
    scene = melee(heroes=[hero("ranger", 6, perks=["snap-shot"], gear=ARCHER)], foe_hp=99)
    assert not scene.do("order h1 guard").round().blows("h1")


def test_a_hero_on_guard_has_no_blow_from_the_hourglass():
    scene = fighting("cracked-hourglass", heroes=[hero(level=6), hero(level=6), hero(), hero()], foe_hp=99)
    scene.do("order h1 guard").round("use cracked-hourglass")
    assert not scene.blows("h1") and len(scene.blows("h2")) == 1 + scene["blows"]


def test_a_hero_on_guard_has_no_blow_from_haste():
    heroes = [hero(level=6), wizard("charm")]
    scene = melee(heroes=heroes, spells={"charm": spell("haste", duration=3)}, foe_hp=99)
    assert len(scene.load("spell.cast", 1).round("cast h2 charm h1").blows("h1")) == 2
    assert not scene.do("order h1 guard").round().blows("h1")


@pytest.mark.parametrize("first", ["party", "foes"])
def test_points_shifted_into_a_blow_in_return_are_paid_for(first):
    scene = melee(heroes=[hero(level=6, hp=99, perks=["doorkeeper"])], foe_hp=99, threats=False)
    scene.do("shift h1 1 standing")
    shifted = owed = 0
    for _ in range(3):
        scene.round(first=first)
        assert len(scene.blows("h1")) == 2
        shifted += sum(scene.mods("combat.attack", "all-out.shift"))
        owed -= sum(scene.mods("combat.defence", "all-out.shift"))
    assert shifted and 2 * shifted == owed + scene.hero("h1").debt


def weary(scene):
    scene.known.party.active = scene.known.options.rest_after + 1
    return scene


@pytest.mark.parametrize(("effect", "duration"), [("burn", 1), ("blast", 0), ("thorns", 1)])
def test_the_penalty_for_not_resting_is_on_a_spell_that_wounds_later(effect, duration):
    charm = spell(effect, dice="1d6", duration=duration, range=30)
    scene = weary(melee(heroes=[wizard("charm")], spells={"charm": charm}, threats=False))
    scene.load("spell.cast", 1).load("spell.damage", 4).round("cast h1 charm")
    assert [it.damage for it in scene.of(Hurt)] == [3]


@pytest.mark.parametrize("item", ["torch", "oil"])
def test_the_penalty_for_not_resting_is_on_fire(item):
    scene = weary(melee(pack={"oil": 1})).load("light.weapon", 2, 2).round(f"use {item}")
    assert [it.damage for it in scene.of(Hurt)] == [3]


def test_a_way_finder_charts_nothing_of_the_next_secret_door():
    charts = []
    for mark in "S#":
        grid = f"{'#' * 12} #<S....{mark}...# {'#' * 12}"
        scene = Arena(grid, None, [hero("thief", 6, perks=["way-finder"])])
        scene.load("search.secret-door", 1).do("search")
        assert scene.of(PerkUsed)
        charts.append(scene.known.chart.seen)
    assert charts[0] == charts[1]
