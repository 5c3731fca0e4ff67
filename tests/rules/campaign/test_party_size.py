import pytest

from crawler.model.depth_map import MOST_IN_A_BAND, Group, Lair
from crawler.model.party import FOOD
from crawler.model.squares import square
from crawler.rules.campaign import ration
from crawler.rules.core import constants
from crawler.rules.party import experience
from crawler.rules.town import inn
from tests.rules.campaign.staging import Campaign, depth
from tests.scenes import lair

ROW = "<>" + "." * 30


def party_of(heroes, *lairs, **more):
    """The lairs are on depth 2, where it has not been."""
    scene = Campaign(depth("<>"), depth(ROW, *lairs), **more).to_town()
    return scene.hire(max(heroes - 4, 0)).do(*[f"dismiss h{n}" for n in range(4, heroes, -1)])


def sizes(scene):
    return [len(band.kinds) for band in scene.bands]


@pytest.mark.parametrize(("heroes", "foes"), [(1, 4), (4, 4), (5, 5), (6, 7)])
def test_lairs_and_wanderers_grow_with_the_party_and_do_not_shrink(heroes, foes):
    scene = party_of(heroes, lair(30, 1, "goblin", 4), wandering_chance=1, wandering_every=1)
    scene.load("wandering.check", 6, 1).load("wandering.distance", 6, 6).do("stairs", "stairs down")
    assert sizes(scene) == [foes]
    scene.load("encounter.reaction", 3, 3).do("wait")
    assert len(scene.world.here.bands[-1].kinds) == foes


def test_hiring_after_a_first_look_does_not_meet_lairs_made_for_four():
    scene = Campaign(depth(ROW, lair(30, 1, "goblin", 4))).to_town().hire(2)
    assert sizes(scene.do("stairs")) == [7]
    assert sizes(scene.come_back()) == [7]
    assert sizes(scene.to_town().do("dismiss h1", "stairs").to_town().do("recruit h1", "stairs")) == [7]


def test_a_named_keeper_stays_one():
    groups = (Group("goblin", "3"), Group("tallow-king"))
    (band,) = party_of(6, Lair(square(30, 1), groups)).do("stairs", "stairs down").bands
    assert sorted(band.kinds) == ["goblin"] * 6 + ["tallow-king"]


def test_no_band_outgrows_the_limit():
    scene = party_of(6, lair(30, 1, "goblin", MOST_IN_A_BAND))
    assert sizes(scene.do("stairs", "stairs down")) == [MOST_IN_A_BAND]


def test_a_map_keeps_its_own_numbers():
    assert sizes(party_of(6, lair(30, 1, "goblin", 4), name="Map").do("stairs", "stairs down")) == [4]


def test_six_share_the_same_light_and_xp_and_need_more_food_and_beds():
    four, six = (party_of(heroes).put_out() for heroes in (4, 6))
    for scene in (four, six):
        scene.known.party.gold = 1000
        scene.pack.pop(FOOD)
        scene.do("restock")
    assert four.light == six.light == ration.TURNS
    assert 6 * four.pack[FOOD] == 4 * six.pack[FOOD]
    assert inn.night_price(six.known) == 6 * constants.INN_PRICE
    assert [experience.share(it.known, 1200) for it in (four, six)] == [300, 200]
