import pytest

from crawler.rules.core import chances
from tests.rules.combat.arena import Arena, dog, hero, melee, monster, spell, wizard

HAND = "hand.off"


@pytest.mark.parametrize(
    ("hand", "hurt", "penalty"), [("right", "right", -1), ("left", "left", -1), ("left", "right", 0)]
)
def test_the_other_hand_attacks_at_minus_one(hand, hurt, penalty):
    scene = melee(heroes=[hero(hand=hand, hurt_arms=[hurt])]).round()
    assert (scene.mods("combat.attack", HAND), scene.mods("combat.defence", HAND)) == ([penalty], [0])


@pytest.mark.parametrize(
    ("trait", "die", "hand"), [("hands", 1, "left"), ("hands", 2, "right"), ("animal", 1, "left")]
)
def test_every_monster_has_a_better_side(trait, die, hand):
    assert Arena("#<M#", monster("fierce", trait)).load(HAND, die).meet().foes[0].hand == hand


def test_a_monster_whose_arm_is_disabled_fights_with_the_other():
    scene = Arena("#<M#", monster("fierce", "hands"), foe_hp=14).load(HAND, 5, 2, 1).meet()
    assert scene.round(attack=[5], defence=[1]).mods("combat.attack", HAND, "brute") == [-1]


def test_people_met_have_a_hand():
    assert Arena(extra="[[person]]\nat = [2, 0]\nname = 'Ada'").hero("h2").hand in ("left", "right")


@pytest.mark.parametrize(("hp", "die", "arms"), [(12, 2, ["left"]), (12, 3, []), (13, 1, [])])
def test_a_blow_of_half_ones_hit_points_may_disable_an_arm(hp, die, arms):
    scene = melee(heroes=[hero(hp=hp)]).load(HAND, die, 2).round(first="foes", attack=[5], defence=[1])
    assert (scene.blows("brute")[0].damage, scene.hero("h1").hurt_arms) == (6, arms)


def test_one_arm_means_no_shield_and_no_two_handed_weapon():
    scene = melee(
        heroes=[hero(hurt_arms=["left"], gear={"weapon": "great-blade", "shield": "buckler"})]
    ).round()
    assert scene.mods("combat.attack", "combat.attack")[0] < 7
    assert scene.mods("combat.defence", "combat.defence") == [1]


@pytest.mark.parametrize(("rule", "chance"), [("lock.pick", 35 - 10), ("trap.disarm", 30 - 10)])
def test_picking_and_disarming_suffer(rule, chance):
    scene = Arena(heroes=[hero("thief", 5, hurt_arms=["right"])])
    assert chances.skill(scene.known, scene.hero("h1"), rule).target == chance


def test_healing_mends_the_arm():
    scene = Arena(heroes=[wizard("mend", hurt_arms=["right"])], spells={"mend": spell("heal", dice="1")})
    assert scene.load("spell.cast", 1).do("cast h1 mend").hero("h1").hurt_arms == []


def test_the_dog_and_monsters_mustered_without_a_side_get_one_before_any_blow():
    scene = Arena("#<M#", dog=dog("attack")).meet()
    scene.foes[0].hand = None
    scene.load(HAND, 1, 2).round()
    assert (scene.known.party.dog.hand, scene.foes[0].hand) == ("left", "right")
