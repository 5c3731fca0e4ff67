"""The abilities that show in a fight. Those of talk and flight are tested with them."""

import pytest

from crawler.model.events.bands import AlarmRaised, BandAppeared
from crawler.model.events.fights import Healed, Hurt
from crawler.rules.core import chances
from crawler.text.narration import narrate
from tests.rules.combat.arena import Arena, hero, melee, monster

STING = 5  # the usual danger, for the least of monsters


def bitten(ability, rule="save", die=1, **more):
    scene = melee(monster("fierce", ability), **more).load(rule, die)
    return scene.round(first="foes", attack=[5])


def test_a_monster_has_d8_hit_points_a_point_of_vitality():
    scene = Arena("#<M#", monster("fierce", vitality=3), foe_hp=None).load("monster.vitality", 8, 1, 4).meet()
    assert scene.foes[0].max_hp == 13


@pytest.mark.parametrize(("die", "poisoned"), [(STING - 1, 1), (STING, 0)])
def test_venom(die, poisoned):
    assert [hurt.cause for hurt in bitten("venom", die=die).of(Hurt)] == ["venom"] * poisoned


def test_paralysis_holds_for_some_rounds():
    scene = bitten("paralyse")
    blows = [len(scene.round().blows("h1")) for _ in range(3)]
    assert blows == [0] * (2) + [1]


def test_drain():
    assert bitten("drain").hero("h1").fatigue == 2


@pytest.mark.parametrize(("die", "lit"), [(2, False), (3, True)])
def test_douse(die, lit):
    assert chances.has_light(bitten("douse", "monster.trait", die).known) is lit


def test_a_pilferer_steals_and_runs():
    scene = bitten("pilfer").round()
    assert not scene.known.encounter
    assert (scene.known.party.gold, scene.hero("h1").xp) == (80, 0)


def test_a_pilferer_that_is_caught_gives_it_back():
    assert bitten("pilfer", foe_hp=1 + 2).round(attack=[5]).known.party.gold == 100


def test_regeneration_stops_at_full_health():
    scene = melee(monster("fierce", "regenerate"))
    assert not scene.round().of(Healed)
    assert scene.round(attack=[5]).foes[0].hp == 20 - 3 + 1


@pytest.mark.parametrize(("number", "bonus"), [(1, [0]), (2, [1, 1])])
def test_a_pack_is_bolder_while_it_outnumbers_the_party(number, bonus):
    scene = melee(monster("fierce", "pack"), number=number).round()
    assert scene.mods("combat.attack", "monster.trait", "brute") == bonus


def test_a_flanker_reaches_the_back_rank():
    scene = melee(monster("fierce", "flanker"), [hero(), hero()]).load("combat.target", 2).round()
    assert scene.blows("brute")[0].target == "h2"


def test_missiles_do_half_damage_to_the_bony():
    scene = melee(monster("fierce", "bony"), [hero(), hero(gear={"missile": "bow"})])
    assert [blow.damage for blow in scene.round(attack=[5, 5], defence=[1, 1]).blows("h")] == [7, 3]


def test_the_undead_never_check_morale():
    scene = melee(monster("fierce", "undead", morale=2), number=2, foe_hp=1).round(attack=[5])
    assert not scene.rolls("encounter.morale")


def test_an_alarm_calls_wanderers():
    scene = Arena("#..........<M#", monster("fierce", "alarm"), extra="wandering = ['1 brute']").meet()
    assert scene.of(AlarmRaised) and scene.of(BandAppeared)


@pytest.mark.parametrize(("trait", "heard"), [("silent", ()), ("fierce", ("brute",))])
def test_the_silent_cannot_be_heard(trait, heard):
    assert Arena("#<+.M#", monster(trait)).load("door.listen", 1).do("listen").door(2, 0).heard == heard


@pytest.mark.parametrize(("trait", "comes"), [("prowler", True), ("hands", False)])
def test_a_prowler_comes_to_see_who_is_forcing_its_door(trait, comes):
    scene = Arena("#<%..M#", monster("fierce", trait)).load("door.force", 6).meet("open")
    assert bool(scene.known.encounter) is comes


def test_a_missile_carries_no_venom():
    scene = Arena("#<....M#", monster("fierce", "venom", range=60)).meet().load("save", 1)
    scene.round("wait", first="foes", attack=[5], defence=[1])
    assert [(blow.missile, blow.damage > 0) for blow in scene.blows("brute")] == [(True, True)]
    assert not scene.rolls("save") and not scene.of(Hurt)


def test_a_monster_that_regenerates_is_whole_by_the_next_meeting():
    scene = melee(monster("fierce", "regenerate")).round(attack=[5], defence=[1])
    assert scene.foes[0].hp < 20
    assert scene.round("stairs").do("stairs", "wait").foes[0].hp == 20


@pytest.mark.parametrize(("trait", "heard"), [("animal", True), ("undead", False)])
def test_the_undead_make_no_sound(trait, heard):
    scene = Arena("#<+.M#", monster(trait)).load("door.listen", 1).do("listen")
    assert bool(scene.door(2, 0).heard) is heard


@pytest.mark.parametrize(("die", "damage"), [(7, [11]), (8, [])])
def test_venom_with_its_own_numbers(die, damage):
    scene = melee(monster("fierce", {"id": "venom", "dice": "2d6", "danger": 8}))
    scene.load("save", die).load("monster.trait", 5, 6).round(first="foes", attack=[5])
    assert [hurt.damage for hurt in scene.of(Hurt)] == damage


def test_the_other_numbers_are_used():
    assert bitten({"id": "drain", "fatigue": 7}).hero("h1").fatigue == 7
    assert bitten({"id": "pilfer", "gold": 33}).known.party.gold == 67
    assert bitten({"id": "paralyse", "rounds": 9, "danger": 10}, die=9).hero("h1").conditions == {"held": 8}
    assert not chances.has_light(bitten({"id": "douse", "chance": 5}, "monster.trait", 5).known)
    assert melee(monster("fierce", {"id": "regenerate", "hp": 2})).round(attack=[5]).foes[0].hp == 20 - 3 + 2
    scene = melee(monster("fierce", {"id": "pack", "bonus": 4}), number=2).round()
    assert scene.mods("combat.attack", "monster.trait", "brute") == [4, 4]


@pytest.mark.parametrize(
    ("ability", "rule", "news"),
    [
        ("venom", "save", "Venom burns Warrior for"),
        ("douse", "monster.trait", "The brute goes for your light."),
        ("pilfer", "save", "The brute snatches 20 gold!"),
    ],
)
def test_an_ability_is_told_in_its_own_words(ability, rule, news):
    scene = bitten(ability, rule)
    assert any(entry.text.startswith(news) for entry in narrate(scene.known, scene.events))
