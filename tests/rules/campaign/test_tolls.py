import pytest

from crawler.model.events.campaign import TollAsked
from crawler.model.knowledge import Toll
from crawler.model.party import OIL, TORCH
from crawler.rules.campaign import tolls
from crawler.rules.combat import parley
from crawler.rules.party import experience
from tests.rules.campaign.staging import Campaign, depth
from tests.scenes import lair

LIGHT, GOLD = tolls.WANT_LIGHT, tolls.WANT_LIGHT + 1  # on the toll's die
UNSURE, INDIFFERENT, FRIENDLY = (2, 3), (4, 4), (6, 6)  # before the speaker's +2


def meeting(first=UNSURE, monster="goblin", **rules):
    scene = Campaign(depth("<" + "." * 20 + ">", lair(10, 1, monster, 4)), **rules).toughen()
    scene.known.party.gold = 2000
    return scene.load("encounter.surprise", 6).load(parley.RULE, *first).walk_to(4)


def asked(wish=LIGHT, command="talk", scene=None):
    dice = (3, 3) if command == "bribe" else INDIFFERENT
    return (scene or meeting()).load(parley.RULE, *dice).load(tolls.RULE, wish).do(command)


def test_those_talked_round_ask_for_light_and_leave_the_party_be_once_it_is_paid():
    scene = asked()
    torches = scene.pack[TORCH]
    assert scene.known.encounter.toll == Toll(TORCH, tolls.AT_HOME)
    assert "named their price" in scene.refuses("talk")
    assert (scene.do("bribe").pack[TORCH], scene.known.encounter) == (torches - tolls.AT_HOME, None)
    assert scene.bands[0].aim == "peace"


def test_or_they_ask_a_share_of_the_purse():
    assert asked(GOLD).do("bribe").known.party.gold == 2000 - 2000 // tolls.PURSE_SHARE


def test_an_empty_purse_is_no_bargain():
    scene = meeting()
    scene.known.party.gold = 0
    assert asked(GOLD, scene=scene).known.encounter.toll == Toll(amount=parley.bribe_price(scene.known))
    assert scene.refuses("bribe")


@pytest.mark.parametrize("command", ["wait", "step east"])
def test_an_unpaid_toll_makes_them_hostile(command):
    assert asked().do(command).known.encounter.mood == "hostile"


@pytest.mark.parametrize("command", ["wait", "bribe"])
def test_neither_waiting_nor_a_gift_saves_the_light(command):
    assert asked(LIGHT, command).known.encounter.toll == Toll(TORCH, tolls.AT_HOME)


def test_a_gift_does_for_a_toll_in_gold():
    scene = asked(GOLD, "bribe")
    assert not scene.of(TollAsked) and not scene.known.encounter


@pytest.mark.parametrize(("item", "count"), [(OIL, 1), ("scroll-of-light", tolls.AT_HOME)])
def test_light_of_any_kind_will_do(item, count):
    scene = meeting()
    scene.pack[item] = scene.pack.pop(TORCH)
    assert asked(scene=scene).known.encounter.toll == Toll(item, count)


def test_wanderers_ask_less():
    scene = Campaign(depth("<" + "." * 20 + ">"), wandering_chance=1, wandering_every=1)
    scene.load("wandering.check", 1).load("encounter.surprise", 6).load(parley.RULE, *UNSURE).do("wait")
    assert asked(scene=scene).known.encounter.toll == Toll(TORCH, 1)


def test_friends_ask_nothing():
    scene = meeting().load(parley.RULE, *FRIENDLY).do("talk")
    assert not scene.of(TollAsked) and not scene.known.encounter


def test_those_who_have_been_paid_do_not_ask_again():
    scene = asked(scene=asked().do("bribe"))
    assert not scene.of(TollAsked) and not scene.known.encounter


def test_beasts_ask_no_toll():
    scene = asked(command="wait", scene=meeting(monster="giant-toad"))
    assert not scene.of(TollAsked) and not scene.known.encounter


def test_a_map_has_no_tolls():
    assert not asked(scene=meeting(name="Map")).known.encounter


def test_a_lair_talked_round_is_worth_a_fraction_of_one_beaten_and_only_once():
    worth = 4 * meeting().known.content.monsters["goblin"].xp
    assert meeting().win_the_fight().hero("h1").xp == worth // 4
    scene = asked().do("bribe")
    assert scene.hero("h1").xp == worth // experience.SLIGHT // 4
    assert scene.do("fight").win_the_fight().hero("h1").xp == worth // experience.SLIGHT // 4
