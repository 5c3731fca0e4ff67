import pytest

from crawler.model.content import Item
from crawler.model.errors import Refused
from crawler.model.events.fights import Slain, Struck
from crawler.model.events.house import DebtCleared, Shifted
from crawler.model.events.time import Roll
from crawler.rules.combat import numbers
from crawler.rules.combat.blows import strike
from crawler.rules.core import hooks
from crawler.rules.core.referee import total_of
from tests.rules.combat.arena import Arena, hero, melee, monster

SHIFT, GUARD = "all-out.shift", "all-out.guard"
ARMS = {
    "axe": Item("axe", kind="weapon", strength=9, edge=3),
    "coat": Item("coat", kind="armour", defence=7),
}
THELGUR = hero("warrior", 6, strength=17, gear={"weapon": "axe"})  # attack 12, edge +3
MICO = hero(
    "thief", 6, hp=6, max_hp=24, dexterity=17, gear={"weapon": "blade", "armour": "coat"}
)  # defence 10


def veteran(**more):
    return melee(heroes=[hero(level=6)], foe_hp=99, **more)


def test_thelgur_and_the_thief():
    scene = melee(monster("fierce", defence=10), [THELGUR], items=ARMS, foe_hp=6, number=2)
    scene.do("shift h1 3").round(attack=[5], defence=[5])
    assert (scene.rolls("combat.attack")[0].total, scene.rolls("combat.defence")[0].total) == (20, 15)
    assert scene.blows("h1")[0].damage == 8
    assert scene.of(Slain) == [Slain("brute#1", "h1")]
    assert scene.mods("combat.defence", SHIFT) == [-6]  # against a second thief


def test_thelgur_and_mico_both_heroes():
    """Heroes never face each other in play, so the round is opened and the blow struck from here."""
    scene = melee(heroes=[THELGUR, MICO], items=ARMS).do("shift h1 3", "order h2 guard")
    scene.load("combat.attack", 5).load("combat.defence", 5)
    ref = scene.referee()
    hooks.ROUND_BEGAN(scene.known, ref, True)
    strike(ref, scene.hero("h1"), scene.hero("h2"), "axe")
    assert [event.total for event in ref.events if isinstance(event, Roll)] == [20, 19]
    assert [event.damage for event in ref.events if isinstance(event, Struck)] == [4]
    assert scene.hero("h2").hp == 2
    assert total_of(numbers.defence(scene.known, scene.hero("h1"))) == 1 - 6


def test_mico_on_guard_cannot_attack():
    thelgur = monster("fierce", attack=12 + 3, edge=3)
    scene = melee(thelgur, [MICO], items=ARMS).do("order h1 guard").round(first="foes", attack=[5])
    assert (scene.rolls("combat.attack")[0].total, scene.rolls("combat.defence")[0].total) == (20, 19)
    assert [(blow.who, blow.damage) for blow in scene.blows()] == [("brute#", 4)]
    assert scene.hero("h1").hp == 2


@pytest.mark.parametrize("command", ["shift h1 1", "order h1 guard", "standing h1 guard"])
def test_open_from_level_six(command):
    veteran().do(command)
    with pytest.raises(Refused, match="from level 6"):
        melee(heroes=[hero(level=5)]).do(command)


def test_monsters_cannot_shift():
    with pytest.raises(Refused):
        veteran().do("shift brute# 1")


@pytest.mark.parametrize(
    ("calling", "level", "most"),
    [("warrior", 10, 3), ("warrior", 11, 4), ("ranger", 16, 2), ("thief", 16, 2), ("wizard", 16, 1)],
)
def test_each_class_has_its_limit(calling, level, most):
    scene = melee(heroes=[hero(calling, level)]).do(f"shift h1 {most}", f"shift h1 -{most}")
    for too_many in (most + 1, -most - 1):
        with pytest.raises(Refused):
            scene.do(f"shift h1 {too_many}")


def test_only_the_next_defence_pays():
    assert veteran(number=2).do("shift h1 2").round().mods("combat.defence", SHIFT) == [-4, 0]


def test_a_shift_into_the_defence_comes_off_the_next_attack_twice_over():
    scene = veteran(number=2).do("shift h1 -2").round()
    assert scene.mods("combat.defence", SHIFT) == [2, 0]
    assert scene.round().mods("combat.attack", SHIFT) == [-4]
    assert scene.round().mods("combat.attack", SHIFT) == [0]


def test_a_debt_waits_for_the_other_sides_turn_and_bars_a_new_shift():
    scene = veteran().do("shift h1 3 standing").round(first="foes")
    assert scene.of(Shifted) == [Shifted(SHIFT, "h1", 3, 6)]
    scene.round(first="party")
    assert (scene.mods("combat.attack", SHIFT), scene.mods("combat.defence", SHIFT)) == ([0], [-6])


def test_the_debt_lapses_if_nobody_attacks():
    archer = hero(level=6, gear={"missile": "bow"})
    scene = Arena("#<....M#", monster("fierce", speed=30), [archer]).meet().do("shift h1 3").round("wait")
    assert scene.of(DebtCleared) == [DebtCleared(SHIFT, "h1", paid=False)]


def test_a_hero_who_never_attacks_cannot_shift_into_defence_every_round():
    scene = veteran().do("standing h1 hold", "shift h1 -3 standing")
    assert [scene.round().mods("combat.defence", SHIFT) for _ in range(4)] == [[3], [0], [0], [0]]


@pytest.mark.parametrize("idling", ["guard", "hold"])
def test_a_debt_on_the_attack_waits_for_the_next_attack(idling):
    scene = veteran().do("shift h1 -3").round()
    for _ in range(3):
        scene.do(f"order h1 {idling}").round()
    assert [scene.round().mods("combat.attack", SHIFT) for _ in range(2)] == [[-6], [0]]


def test_the_guard_lasts_its_round_and_takes_no_shift():
    scene = veteran(number=2).do("order h1 guard", "shift h1 -3").round()
    assert (scene.mods("combat.defence", GUARD), scene.mods("combat.defence", SHIFT)) == ([4, 4], [0, 0])
    assert scene.round().mods("combat.defence", GUARD) == [0, 0]
