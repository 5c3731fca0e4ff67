"""The seven house rules, each as it bears on a cleric."""

import pytest

from crawler.content.loader import content
from crawler.model.errors import Refused
from crawler.model.options import Options
from crawler.parties.party_file import dump_party, parse_party
from crawler.rules.house.weapon_mastery import THRESHOLDS
from tests.rules.combat.arena import Arena, dog, hero, melee, spell, town
from tests.rules.house.test_love import at_the_inn

FILE = "[[hero]]\nname = 'Ludmila'\nclass = 'cleric'\nrace = 'human'\nlevel = 3"


def test_a_party_file_holds_a_cleric():
    company = parse_party(FILE, "file", content(), Options())
    (cleric,) = company.heroes
    assert cleric.mags and cleric.gear["weapon"] == "mace" and "shield" in cleric.gear
    assert {content().spells[name].caster for name in cleric.spells} == {"cleric"}
    assert parse_party(dump_party(company), "file", content(), Options()).heroes == [cleric]


def test_the_tavern_has_one_for_a_party_without():
    assert "cleric" in {person.calling for person in town([hero()]).known.people.values()}


def test_battle_cry():
    with pytest.raises(Refused, match="from level 6"):
        melee(heroes=[hero("cleric", 5)]).do("cry h1")
    scene = melee(heroes=[hero("cleric", 6)]).do("cry h1").round()
    assert (scene.mods("combat.attack", "battle-cry"), scene.mods("combat.defence", "battle-cry")) == (
        [1],
        [-1],
    )


def test_love():
    scene = at_the_inn(hero("cleric"), drawn_to="nobody").load("love.save", 1).do("talk h2")
    assert [love.who for love in scene.known.loves] == ["h1"]


def test_handedness():
    scene = melee(heroes=[hero("cleric", hand="right", hurt_arms=["right"])]).round()
    assert scene.mods("combat.attack", "hand.off") == [-1]


def test_weapon_mastery():
    cleric = hero("cleric", training=["blade"], mastery={"blade": THRESHOLDS["cleric"][0] - 100})
    scene = melee(heroes=[cleric], foe_hp=1).round(attack=[5])
    assert melee(heroes=[scene.hero("h1")]).round().mods("combat.attack", "weapon.mastery") == [1]


def test_the_dog_is_the_rangers_and_a_prayer_heals_it():
    assert parse_party(FILE, "file", content(), Options()).dog is None
    heroes = [hero("ranger"), hero("cleric", spells=["cure"], mags=9, max_mags=9)]
    scene = Arena(heroes=heroes, dog=dog("quiet"), spells={"cure": spell("heal", dice="3")})
    scene.known.party.dog.hp = 1
    assert scene.load("spell.cast", 1).do("cast h2 cure dog").known.party.dog.hp == 4


@pytest.mark.parametrize("switch", [True, False])
def test_points_from_level_six(switch):
    scene = town([hero("cleric", 5, xp=10**6, intelligence=16)], gold=10**4, wizard_points=switch)
    cleric = scene.do("train h1").hero("h1")
    assert (cleric.max_mags, cleric.new_spells, cleric.points) == ((0, 0, 40) if switch else (3, 1, 0))
    if switch:
        assert scene.do("spend h1 failure").hero("h1").steadied == 1


def test_all_out():
    scene = melee(heroes=[hero("cleric", 6)], foe_hp=99)
    with pytest.raises(Refused):
        scene.do("shift h1 3")
    scene.do("shift h1 2").round(first="party")
    assert (scene.mods("combat.attack", "all-out.shift"), scene.mods("combat.defence", "all-out.shift")) == (
        [2],
        [-4],
    )
