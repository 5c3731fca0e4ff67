import pytest

from crawler.model.errors import Refused
from tests.rules.combat.arena import Arena, hero, melee, monster

CRY = "battle-cry"


def effect(scene, who="h1"):
    return scene.mods("combat.attack", CRY, who), scene.mods("combat.defence", CRY, who)


def test_not_before_level_six():
    with pytest.raises(Refused, match="from level 6"):
        melee(heroes=[hero(level=5)]).do("cry h1")


@pytest.mark.parametrize("first", ["party", "foes"])
@pytest.mark.parametrize("calling", ["warrior", "wizard"])
def test_it_takes_no_time_and_counts_on_every_roll_of_the_round(calling, first):
    scene = melee(heroes=[hero(calling, 6)], number=2).do("cry h1", "cry h1")
    assert scene.known.encounter.round == 0
    assert effect(scene.round(first=first)) == ([1], [-1, -1])
    assert scene.hero("h1").fatigue == 1


@pytest.mark.parametrize(
    ("calling", "level", "echo"), [("warrior", 15, 0), ("warrior", 16, 1), ("ranger", 16, 0)]
)
def test_a_great_warriors_attack_alone_carries_into_the_next_round(calling, level, echo):
    scene = melee(heroes=[hero(calling, level)]).do("cry h1").round()
    assert effect(scene.round()) == ([echo], [0])
    assert effect(scene.round()) == ([0], [0])
    assert scene.hero("h1").fatigue == 1


def test_a_new_cry_replaces_the_carry_over():
    scene = melee(heroes=[hero(level=16)]).do("cry h1 on standing").round()
    assert effect(scene.round()) == ([1], [-1])
    assert scene.hero("h1").fatigue == 2


def test_it_combines_with_a_shift():
    scene = melee(heroes=[hero(level=6)]).do("cry h1", "shift h1 2").round()
    assert scene.rolls("combat.attack")[0].total == 5 + 1 + 2 + 1


def test_a_standing_cry_is_saved_for_blows():
    scene = Arena("#<.....M#", monster("fierce", speed=0), [hero(level=6)]).meet().do("cry h1 on standing")
    assert scene.round("wait").do("order h1 hold").round().hero("h1").fatigue == 0


@pytest.mark.parametrize(("vitality", "cry"), [(4, 0), (5, 1)])
def test_monsters_cry_from_vitality_five(vitality, cry):
    scene = melee(monster("fierce", vitality=vitality)).round()
    assert effect(scene, "brute") == ([cry], [-cry])
    assert scene.foes[0].fatigue == cry
