import pytest

from crawler.model.content import Item
from crawler.model.creatures import Order
from crawler.model.errors import Refused
from crawler.model.events.fights import HeroDied, MoraleChecked, Tended
from crawler.model.events.time import TurnBegan
from crawler.rules.core import constants
from crawler.rules.party import wounds
from tests.rules.combat.arena import Arena, hero, melee, monster

KILLER = monster("fierce", attack=40)


@pytest.mark.parametrize(("first", "order"), [("party", ["h1", "brute#"]), ("foes", ["brute#", "h1"])])
def test_the_side_that_wins_initiative_acts_first(first, order):
    assert [blow.who for blow in melee().round(first=first).blows()] == order


@pytest.mark.parametrize(("first", "blows"), [("party", 0), ("both", 1)])
def test_on_a_tie_the_slain_still_strike(first, blows):
    assert len(melee(foe_hp=1).round(first=first, attack=[5]).blows("brute")) == blows


def test_the_slain_do_not_walk_up_to_strike():
    scene = Arena("#<..M#", heroes=[hero(gear={"missile": "bow"})], foe_hp=1).meet()
    assert not scene.round("wait", "both", attack=[5]).blows("brute")


def test_the_back_rank_needs_a_missile_or_a_long_weapon():
    arms = [{"weapon": "blade"}] * 4 + [{"weapon": "pike"}, {"weapon": "blade", "missile": "bow"}]
    scene = melee(heroes=[hero(gear=gear) for gear in arms], foe_hp=99).round()
    assert [(blow.who, blow.missile) for blow in scene.blows("h")] == [
        ("h1", False), ("h2", False), ("h3", False), ("h5", False), ("h6", True),
    ]  # fmt: skip


def test_monsters_strike_the_front_rank_and_the_next_hero_steps_up():
    scene = melee(KILLER, [hero(), hero()], foe_hp=99)
    assert [(blow.who, blow.target) for blow in scene.round(first="foes").blows()] == [
        ("brute#", "h1"),
        ("h2", "brute#"),
    ]


@pytest.mark.parametrize(
    ("grid", "front"), [("#<M#", constants.CORRIDOR_FRONT), ("#<M# #..#", constants.ROOM_FRONT)]
)
def test_fewer_monsters_reach_the_party_in_a_corridor(grid, front):
    assert len(Arena(grid, number=8).meet().round().blows("brute")) == front


def test_a_rounds_move_is_a_third_of_the_rate():
    scene = Arena("#<.....M#", monster("fierce", speed=60)).meet().round("fight")
    assert scene.at == (1 + 120 // 30, 0)
    assert not scene.blows("h1")
    assert scene.blows("brute")


def test_archers_keep_their_distance():
    scene = Arena("#<....M#", monster("fierce", range=50)).meet()
    at = scene.known.encounter.at
    assert scene.round("wait").blows("brute")[0].missile
    assert scene.known.encounter.at == at


def test_a_named_target_and_an_order_for_one_round():
    scene = melee(heroes=[hero(), hero(), hero()], number=2).do("order h2 hold")
    assert [(blow.who, blow.target) for blow in scene.round("fight brute#2").blows("h")] == [
        ("h1", "brute#2")
    ]
    assert len(scene.round().blows("h")) == 2


def test_a_turn_holds_sixty_rounds():
    scene = melee(monster("fierce", attack=-50), [hero(standing=Order("hold"))])
    assert not scene.do(*["fight"] * 59).of(TurnBegan)
    assert scene.do("fight").of(TurnBegan)
    assert (scene.known.turn, scene.known.rounds, scene.known.encounter.round) == (2, 0, 60)


@pytest.mark.parametrize(("dice", "broke"), [((3, 4), ""), ((4, 4), "flee")])
def test_morale_is_checked_at_the_first_death(dice, broke):
    scene = melee(monster("fierce", morale=7), number=5, foe_hp=1).load("encounter.morale", *dice)
    assert [(it.why, it.broke) for it in scene.round(attack=[5]).of(MoraleChecked)] == [
        ("first death", broke)
    ]
    assert scene.hero("h1").xp == (500 if broke else 0)


def test_morale_is_checked_once_more_at_half_strength():
    scene = melee(monster("fierce", morale=7), number=6, foe_hp=1).load("encounter.morale", *[1] * 8)
    checks = [[check.why for check in scene.round(attack=[5]).of(MoraleChecked)] for _ in range(4)]
    assert checks == [["first death"], [], ["half strength"], []]


def test_a_lone_talker_yields_at_half_its_hit_points():
    scene = melee(monster("fierce", "talker", morale=2), foe_hp=6).load("encounter.morale", 2, 1)
    assert [(it.why, it.broke) for it in scene.round(attack=[5]).of(MoraleChecked)] == [
        ("half strength", "yield")
    ]


def test_sleepers_do_not_run_with_the_rest():
    scene = melee(monster("fierce", morale=2), number=5, foe_hp=1).load("encounter.morale", 6, 6)
    scene.foes[4].conditions["asleep"] = 9
    assert [foe.id for foe in scene.round(attack=[5]).known.encounter.present] == ["brute#5"]


def felled(**fields):
    scene = melee(monster("fierce"), [hero(hp=1, **fields), hero(hp=500)], foe_hp=500)
    return scene.round(first="foes", attack=[5])


def test_a_dying_hero_lives_if_tended_and_the_save_holds():
    scene = felled().load("save", constants.DYING_DANGER).round("tend")
    assert scene.of(Tended) == [Tended("h1", "h2")]
    assert not scene.blows("h")
    scene.foes[0].hp = 1
    assert scene.round(attack=[5]).hero("h1").hp == 1
    assert not scene.hero("h1").conditions


def bereaved():
    relic = Item("relic", kind="charm", depths=(1, 2))
    scene = melee(KILLER, [hero(gear={"weapon": "blade", "charm": "relic"}), hero()], items={"relic": relic})
    scene.round(first="foes").load("save", constants.DYING_DANGER - 1)
    scene.foes[0].conditions["held"] = 5
    assert scene.round("tend").of(HeroDied) == [HeroDied("h1", "brute", by="h2")]
    return scene


def test_a_failed_save_is_death_and_the_party_gathers_their_finds_after_the_fight():
    scene = bereaved()
    assert scene.known.party.order == ["h2"] and "relic" not in scene.known.party.pack
    scene.foes[0].hp = 1
    assert not scene.round(attack=[5]).known.encounter
    assert "relic" in scene.known.party.pack and "blade" not in scene.known.party.pack


def test_a_party_that_flees_leaves_the_gear_of_its_dead():
    scene = bereaved().round("flee")
    assert scene.endings == [("escaped", 0)]
    assert "relic" not in scene.known.party.pack


def test_an_untended_hero_dies():
    scene = felled()
    for _ in range(constants.DYING_ROUNDS - 2):
        assert not scene.round().of(HeroDied)
    assert scene.round().of(HeroDied)


def test_when_all_are_down_the_run_is_over():
    ending = melee(KILLER).round().known.ending
    assert (ending.outcome, ending.cause) == ("wiped", "brute")


def test_a_party_wholly_held_cannot_run_but_the_fight_goes_on():
    scene = Arena("#......<M#").meet()
    scene.hero("h1").conditions["held"] = 1
    with pytest.raises(Refused, match="Nobody can act"):
        scene.do("flee")
    assert not scene.round().blows("h1")
    assert scene.mods("combat.defence", "combat.helpless") == [constants.HELPLESS]
    assert scene.round().blows("h1")


def test_sides_that_can_never_meet_do_not_fight_for_ever():
    scene = Arena("#<.=.M#", monster("fierce", speed=0)).meet()
    for _ in range(constants.STALEMATE_ROUNDS):
        scene.round()
    assert scene.endings == [("escaped", 0)]
    assert not scene.do("wait").known.encounter


@pytest.mark.parametrize(("die", "holds"), [(4, False), (5, True)])
def test_a_save_is_d10_and_the_bonus_at_or_above_the_danger(die, holds):
    scene = Arena(heroes=[hero(dexterity=15)]).load("save", die)
    assert wounds.save(scene.referee(), scene.hero("h1"), "dexterity", 7) is holds


def test_xp_is_shared():
    scene = melee(heroes=[hero(), hero()], foe_hp=1).round(attack=[5])
    assert [one.xp for one in scene.known.heroes] == [50, 50]


def test_wounds_already_healed_are_not_bound_again():
    scene = melee(foe_hp=1).round(first="foes", attack=[5, 5], defence=[1, 5])
    assert scene.hero("h1").hp == 14
    assert scene.do("rest", "rest", "rest").hero("h1").hp == 14 + -(-6 // constants.BOUND_SHARE)
