import pytest

from crawler.model.content import Item
from crawler.model.errors import Refused
from crawler.model.events.house import Mastered, Practised
from crawler.parties.advancement import TRAINS_AT_ONCE
from crawler.rules.house.weapon_mastery import RULE, THRESHOLDS
from tests.rules.combat.arena import Arena, hero, melee

KNIVES = {f"knife-{n}": Item("knife", kind="weapon", strength=2) for n in range(9)}


@pytest.mark.parametrize("calling", THRESHOLDS)
@pytest.mark.parametrize("step", [1, 2, 3])
def test_every_class_earns_three_steps_from_level_one(calling, step):
    learner = hero(calling, training=["blade"], mastery={"blade": THRESHOLDS[calling][step - 1] - 100})
    scene = melee(heroes=[learner], foe_hp=1).round(attack=[5])
    assert scene.mods("combat.attack", RULE) == [step - 1]
    assert scene.of(Practised) == [Practised(RULE, 100, (("h1", "blade"),))]
    assert scene.of(Mastered) == [Mastered(RULE, "h1", "blade", step)] * bool(step)
    assert melee(heroes=[scene.hero("h1")]).round().mods("combat.attack", RULE) == [step]
    assert scene.hero("h1").training == ([] if step == 3 else ["blade"])


def test_only_a_weapon_both_wielded_and_in_training_gains():
    scene = melee(heroes=[hero(training=["pike"])], foe_hp=1).round(attack=[5])
    assert scene.hero("h1").mastery == {}


@pytest.mark.parametrize(("weapon", "bonus"), [("fine-blade", 3), ("pike", 0)])
def test_mastery_goes_by_the_kind_of_weapon(weapon, bonus):
    fine = {"fine-blade": Item("fine blade", kind="weapon", family="blade")}
    scene = melee(heroes=[hero(mastery={"blade": 10**6}, gear={"weapon": weapon})], items=fine).round()
    assert scene.mods("combat.attack", RULE) == [bonus]


@pytest.mark.parametrize("calling", TRAINS_AT_ONCE)
def test_the_limit_is_on_weapons_in_training_not_on_those_mastered(calling):
    mastered = {f"knife-{n}": 10**6 for n in range(5, 9)}
    scene = Arena(heroes=[hero(calling, mastery=mastered)], items=KNIVES)
    scene.do(*(f"practise h1 knife-{n}" for n in range(TRAINS_AT_ONCE[calling])))
    with pytest.raises(Refused, match="no more weapons at once"):
        scene.do("practise h1 knife-4")
    assert "knife-4" in scene.do("practise h1 knife-0", "practise h1 knife-4").hero("h1").training


def test_only_the_weapon_used_in_the_fight_gains():
    archer = hero(training=["blade", "bow"], gear={"weapon": "blade", "missile": "bow"})
    scene = melee(heroes=[archer, hero(training=["blade"])], foe_hp=1).round(attack=[5])
    assert (scene.hero("h1").mastery, scene.hero("h2").mastery) == ({"blade": 100}, {})


def test_treasure_teaches_nothing():
    scene = Arena(heroes=[hero(training=["blade"])])
    scene.known.party.haul = 100
    assert (scene.do("stairs").hero("h1").xp, scene.hero("h1").mastery) == (100, {})


@pytest.mark.parametrize(("xp", "kept"), [(999, 0), (1000, 1000), (3999, 1000), (4001, 4000)])
def test_a_weapon_set_aside_loses_its_progress_and_keeps_its_bonus(xp, kept):
    scene = Arena(heroes=[hero(training=["blade"], mastery={"blade": xp})]).do("practise h1 blade")
    assert scene.hero("h1").mastery == {"blade": kept}
