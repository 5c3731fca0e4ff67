import pytest

from crawler.model.errors import Refused
from crawler.model.events.heroes import Talked
from crawler.rules.core import constants
from crawler.rules.party import people
from tests.rules.combat.arena import Arena, hero, town

CAPTIVE = "[[person]]\nat = [2, 0]\nname = 'Ada'\nlevel = 2\ntext = 'At last.'"


def test_the_tavern_has_every_class_that_the_party_lacks():
    folk = people.at_hand(town([hero(level=4)]).known)
    assert {"ranger", "thief", "wizard"} <= {one.calling for one in folk}
    assert {one.level for one in folk} == {4}


def test_hiring_and_dismissing():
    scene = town(gold=1000).do("recruit h2")
    assert (scene.known.party.order, scene.known.party.gold) == (["h1", "h2"], 1000 - constants.HIRE_PRICE)
    assert scene.do("dismiss h1").known.party.order == ["h2"]
    assert scene.hero("h1").role == "townsfolk"


def test_a_party_is_six_at_most():
    with pytest.raises(Refused, match="full"):
        town([hero()] * 6, gold=1000).do("recruit")


def test_a_captive_is_freed_by_talking_and_then_joins_for_nothing():
    scene = Arena(extra=CAPTIVE)
    with pytest.raises(Refused, match="freed first"):
        scene.do("recruit")
    assert scene.do("talk").of(Talked)[0].text == "At last."
    with pytest.raises(Refused, match="nothing more to say"):
        scene.do("talk")
    assert scene.do("recruit").known.party.order == ["h1", "h2"]
    assert (scene.known.party.gold, scene.known.chart.people) == (100, {})


def test_a_freed_captive_pays_their_thanks_in_town_once():
    scene = Arena(extra=CAPTIVE).do("talk", "stairs", "stairs", "stairs")
    assert scene.known.party.gold == 100 + 2 * constants.RESCUE_REWARD
    assert scene.hero("h2").role == "townsfolk"


def test_equipping_swaps_with_the_pack():
    scene = Arena(pack={"pike": 1}).do("equip h1 pike")
    assert (scene.hero("h1").gear, scene.known.party.pack["blade"]) == ({"weapon": "pike"}, 1)
    assert scene.do("stow h1 weapon").hero("h1").gear == {}
    assert scene.known.turn == 0


def test_a_wizard_wears_no_armour():
    with pytest.raises(Refused, match="cannot use"):
        Arena(heroes=[hero("wizard")], pack={"mail": 1}).do("equip h1 mail")


def test_marching_order():
    assert Arena(heroes=[hero()] * 3).do("march h3 1").known.party.order == ["h3", "h1", "h2"]


def test_what_is_dropped_can_be_picked_up_again():
    scene = Arena(pack={"pike": 3}).do("drop pike 2", "drop pike")
    assert "pike" not in scene.known.party.pack
    assert scene.do("step east", "step west").known.party.pack["pike"] == 3
