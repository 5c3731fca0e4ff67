"""Each perk, where it acts and where it does not."""

from collections import Counter

import pytest

from crawler.content import loader
from crawler.model.events.lives import PerkUsed, Scarred
from crawler.model.squares import square
from crawler.parties.advancement import perks_on_offer
from crawler.rules.combat import numbers
from crawler.rules.party import people
from crawler.rules.typed import read_command
from tests.rules.combat.arena import Arena, dog, hero, melee, monster, spell, town, wizard

PERKS = loader.content().perks
ROOM = "##### #...# #<M.# #...# #####"
BEHIND_A_DOOR = "########## #<+.M...># ##########"
SECRET = "######## #<S...># ########"
ARCHER = {"weapon": "blade", "missile": "bow"}
DART = {"dart": spell("harm", dice="30", range=60, mags=4)}


def holder(perk, **fields):
    return hero(PERKS[perk].calling, 6, perks=[perk], **fields)


def used(scene):
    return [event.perk for event in scene.of(PerkUsed)]


def bonus(mods, perk):
    return dict(mods).get(f"perk.{perk}", 0)


def burst_in(*heroes, listen=True, **more):
    scene = Arena(BEHIND_A_DOOR, None, heroes, **more)
    if listen:
        scene.load("door.listen", 1).do("listen")
    return scene.meet("open", surprise=(6, 6))


def search(*heroes, finds=True):
    return Arena(SECRET, None, heroes).load("search.secret-door", *[1 if finds else 6] * 6).do("search")


def test_every_class_has_a_pair_at_each_of_three_levels():
    pairs = Counter((perk.calling, perk.level) for perk in PERKS.values())
    assert pairs == {(calling, level): 2 for calling in loader.content().callings for level in (2, 4, 6)}


def test_picks_come_in_order_and_one_of_a_pair_is_all():
    scene = town([hero(level=4)])
    assert "can choose from" in scene.refuses("perk h1 bodyguard")
    scene.do("perk h1 cleaver").refuses("perk h1 doorkeeper")
    assert scene.do("perk h1 bodyguard").hero("h1").perks == ["cleaver", "bodyguard"]
    assert "no perk" in scene.refuses("perk h1 berserk")


def test_a_perk_may_be_typed_by_its_name():
    assert read_command(town().known, "perk Warrior Last stand").words == ("h1", "last-stand")


def test_those_for_hire_have_picked_theirs():
    known = town([hero(level=6)]).known
    assert {len(person.perks) for person in people.at_hand(known)} == {3}
    assert not any(perks_on_offer(known.content, person) for person in people.at_hand(known))


@pytest.mark.parametrize(("grid", "blows"), [("#<M#", 1), (ROOM, 0)])
def test_doorkeeper_answers_one_miss_a_round_in_a_passage(grid, blows):
    scene = Arena(grid, None, [holder("doorkeeper")], number=2).meet().do("order h1 hold").round()
    assert len(scene.blows("h1")) == blows


@pytest.mark.parametrize(("grid", "blows"), [("#<M#", 1), (ROOM, 2)])
def test_cleaver_swings_on_once_in_a_room(grid, blows):
    scene = Arena(grid, None, [holder("cleaver")], number=4, foe_hp=1).meet().round(attack=[5, 5, 5])
    assert len(scene.blows("h1")) == blows


@pytest.mark.parametrize("listen", [True, False])
def test_door_breaker_and_vigil_need_a_heard_lair(listen):
    scene = burst_in(holder("door-breaker"), holder("vigil"), listen=listen)
    warrior = scene.hero("h1")
    assert bool(bonus(numbers.attack(scene.known, warrior, "blade"), "door-breaker")) == listen
    assert bool(bonus(numbers.defence(scene.known, warrior), "vigil")) == listen


@pytest.mark.parametrize(("hp", "struck"), [(20, "h1"), (10, "h2")])
def test_bodyguard_takes_a_hurt_friends_blow(hp, struck):
    scene = melee(heroes=[hero(hp=hp, max_hp=20), holder("bodyguard")]).round()
    assert [blow.target for blow in scene.blows("brute")] == [struck]


def test_last_stand_holds_once_a_day():
    scene = melee(monster("fierce", attack=60), [holder("last-stand"), hero()]).round()
    assert scene.hero("h1").hp == PERKS["last-stand"].amount and not scene.hero("h1").conditions
    assert "dying" in scene.round().hero("h1").conditions


def test_berserk_and_giant_killer_wait_for_their_moment():
    def attack(perk, **how):
        scene = melee(heroes=[holder(perk, hp=how.pop("hp", 20), max_hp=20)], **how)
        return bonus(numbers.attack(scene.known, scene.hero("h1"), "blade"), perk)

    assert attack("berserk", hp=10) > 0 == attack("berserk", hp=11)
    assert attack("giant-killer") > 0 == attack("giant-killer", number=2)


def test_pack_leader_brings_in_a_dog_that_is_kept_back():
    scene = melee(heroes=[holder("pack-leader")], dog=dog("quiet", eager=False))
    assert not scene.round(defence=[6, 5]).blows("dog")
    assert len(scene.round(attack=[5]).blows("dog")) == 1


def test_snap_shot_comes_before_the_foes_and_only_in_the_first_round():
    scene = melee(heroes=[holder("snap-shot", gear=ARCHER)]).round(first="foes")
    assert (scene.blows()[0].who, scene.blows()[0].missile) == ("h1", True)
    assert not used(scene.round())


def test_a_snap_shot_can_end_the_fight():
    scene = melee(heroes=[holder("snap-shot", gear=ARCHER)], foe_hp=1).round(attack=[5])
    assert scene.endings == [("won", 1)]


@pytest.mark.parametrize(("number", "arrows"), [(1, 1), (3, 2)])
def test_volley_is_for_a_crowd(number, arrows):
    scene = melee(heroes=[hero(), holder("volley", gear=ARCHER)], number=number).round()
    assert len(scene.blows("h2")) == arrows


@pytest.mark.parametrize("die", [1, 6])
def test_tracker_counts_the_silent(die):
    scene = Arena(BEHIND_A_DOOR, monster("undead"), [holder("tracker")], number=3)
    scene.load("hero.perks", die).do("listen")
    assert [len(band.kinds) for band in scene.known.chart.bands.values()] == [3] * (die == 1)
    assert scene.bands[0].heard == (die == 1)


def test_tracker_rolls_at_an_empty_room_too():
    scene = Arena("#<+..#", None, [holder("tracker")]).load("hero.perks", 1).do("listen")
    assert len(scene.rolls("hero.perks")) == 1 and not used(scene)


@pytest.mark.parametrize(("ability", "learns"), [("talker", True), ("animal", False)])
def test_eavesdropper_learns_the_way_from_talkers(ability, learns):
    scene = (
        Arena(BEHIND_A_DOOR, monster(ability), [holder("eavesdropper")]).load("door.listen", 1).do("listen")
    )
    assert (square(8, 1) in scene.known.chart.floor) == learns


@pytest.mark.parametrize(("perk", "item"), [("herb-lore", "healing-potion"), ("scrounger", "torch")])
def test_a_find_yields_goods(perk, item):
    with_find, without = (
        search(holder(perk), finds=it).known.party.pack.get(item, 0) for it in (True, False)
    )
    assert with_find == without + 1


def test_a_find_yields_mags_and_thanks():
    scene = search(holder("rune-reader", max_mags=20), holder("thanksgiving", hp=1, max_hp=20))
    assert scene.hero("h1").mags == PERKS["rune-reader"].amount
    assert scene.hero("h2").hp == 1 + PERKS["thanksgiving"].amount


def test_way_finder_maps_what_lies_behind():
    assert square(6, 1) in search(holder("way-finder")).known.chart.floor
    assert square(6, 1) not in search(hero("thief")).known.chart.floor


def test_assassin_strikes_the_helpless_twice():
    scene = melee(heroes=[holder("assassin")], foe_hp=99)
    assert len(scene.round().blows("h1")) == 1
    scene.foes[0].conditions["held"] = 5
    assert len(scene.round().blows("h1")) == 2


def test_fence_adds_gold_but_no_score():
    scene = Arena(heroes=[holder("fence")], gold=1000, love=False)
    scene.known.party.haul = 1000
    scene.do("stairs")
    assert (scene.known.party.gold, scene.known.banked) == (1000 + 10 * PERKS["fence"].amount, 1000)


def test_opportunist_finishes_the_staggered():
    scene = melee(heroes=[hero(), holder("opportunist", gear=ARCHER)]).do("order h2 hold")
    scene.foes[0].hp = 6
    assert len(scene.round(attack=[4]).blows("h2")) == 1


def test_a_rest_pays_meditation_and_hospitaller_once_an_hour():
    scene = Arena(heroes=[holder("meditation", max_mags=20), holder("hospitaller", hp=1, max_hp=99)])
    assert Counter(used(scene.do(*["rest"] * 7))) == {"meditation": 2, "hospitaller": 2}
    assert scene.hero("h1").mags == 2 * PERKS["meditation"].amount
    assert scene.hero("h2").hp == 1 + 2 * PERKS["hospitaller"].amount


def cast(scene):
    return scene.load("spell.cast", 1).round("cast h1 dart").hero("h1").mags


def test_siphon_takes_a_mag_from_the_slain():
    caster = wizard("dart", perks=["siphon"])
    assert cast(melee(heroes=[caster], spells=DART)) == 16 + PERKS["siphon"].amount
    assert cast(melee(heroes=[caster], spells=DART, foe_hp=99)) == 16


@pytest.mark.parametrize(("listen", "mags"), [(True, [20, 16]), (False, [16, 12])])
def test_forewarned_pays_for_one_spell_at_a_heard_lair(listen, mags):
    scene = burst_in(wizard("dart", perks=["forewarned"]), listen=listen, spells=DART, foe_hp=99)
    assert [cast(scene), cast(scene)] == mags


def test_the_echo_shell_keeps_its_charge_for_a_spell_that_forewarned_has_not_paid_for():
    scene = burst_in(wizard("dart", perks=["forewarned"], mags=10), spells=DART, foe_hp=999)
    scene.known.party.pack["echo-shell"] = 1
    assert [cast(scene), cast(scene), cast(scene)] == [10, 10, 6]


def test_last_spark_comes_once():
    scene = melee(heroes=[wizard("dart", perks=["last-spark"], mags=4)], spells=DART, foe_hp=999)
    back = PERKS["last-spark"].amount
    assert [cast(scene), cast(scene), cast(scene)] == [back, back - 4, back - 8]


@pytest.mark.parametrize(("mags", "warded"), [(10, True), (9, False)])
def test_warding_covers_everyone_while_the_mags_last(mags, warded):
    scene = melee(heroes=[hero(), wizard(perks=["warding"], mags=mags)])
    assert bool(bonus(numbers.defence(scene.known, scene.hero("h1")), "warding")) == warded


def test_surgeon_spares_one_scar_a_day():
    scene = melee(heroes=[hero(), hero(), holder("surgeon")])
    for who in ("h1", "h2"):
        scene.hero(who).hp, scene.hero(who).conditions, scene.known.fallen[who] = 0, {"dying": 9}, "brute"
    scene.foes[0].hp = 1
    scene.load("save", 10, 10).round(attack=[5])
    assert [scar.who for scar in scene.of(Scarred)] == ["h2"]


def test_martyr_gives_half_once_a_fight():
    scene = melee(monster("fierce", attack=60), [hero(), holder("martyr")]).round()
    assert [it.hp for it in scene.known.heroes] == [10, 10]
    assert "dying" in scene.round().hero("h1").conditions


def test_smiter_heals_by_half_the_damage():
    scene = melee(heroes=[holder("smiter"), hero(hp=1, max_hp=20)]).round(attack=[5], defence=[2])
    assert scene.hero("h2").hp == 1 + scene.blows("h1")[0].damage // 2 > 1
