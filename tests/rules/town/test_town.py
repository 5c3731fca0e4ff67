import pytest

from crawler.model.content import Item
from crawler.model.errors import Refused
from crawler.model.events.heroes import Slept
from crawler.model.knowledge import DAY, MORNING
from crawler.rules.core import constants
from crawler.rules.town import inn, training
from tests.rules.combat.arena import Arena, hero, town, wizard

GEM = {"gem": Item("gem", price=70)}


def test_treasure_brought_to_town_is_xp_once():
    hoard = "[[chest]]\nat = [2, 0]\ngold = 30\nitems = ['torch']"
    scene = Arena("#<$#", heroes=[hero(), hero()], extra=hoard, items=GEM, pack={"gem": 1}).do("open")
    assert scene.hero("h1").xp == 0
    scene.do("stairs", "stairs", "stairs")
    assert [one.xp for one in scene.known.heroes] == [50, 50]
    assert (scene.known.party.gold, scene.known.banked) == (200, 100)


def test_the_goal_brought_to_town_wins():
    scene = Arena(items={"crown": Item("crown", kind="goal")}, pack={"crown": 1})
    scene.known.goal = "crown"
    assert scene.do("stairs").known.ending.outcome == "won"


def test_buying_and_selling():
    scene = town().do("buy blade 3", "sell blade")
    assert scene.known.party.pack["blade"] == 2
    assert scene.known.party.gold == 100 - 30 + 10 // constants.SELL_SHARE
    assert scene.do("stairs", "stairs").hero("h1").xp == 0


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("buy blade 11", "costs 110"),
        ("buy pike", "Nobody in town sells"),
        ("buy blade 0", "number"),
        ("buy moon", "no such thing"),
        ("sell blade", "Not enough"),
        ("heal", "Nobody is hurt"),
        ("train", "More XP"),
        ("sleep 0", "number"),
        ("dismiss h1", "Someone must"),
        ("learn h1 x", "no new spell"),
        ("search", "in the dungeon"),
    ],
)
def test_refusals(command, why):
    with pytest.raises(Refused, match=why):
        town().do(command)


def test_restocking_fills_the_pack_once():
    scene = town(gold=1000).do("restock")
    assert {"torch", "food", "spike"} <= scene.known.party.pack.keys()
    with pytest.raises(Refused):
        scene.do("restock")


def test_restocking_never_overspends():
    assert town(gold=3).do("restock").known.party.gold >= 0


def test_the_temple_heals_wounds_and_arms_for_gold():
    scene = town([hero(hp=5, max_hp=20, hurt_arms=["left"])], gold=1000).do("heal")
    assert (scene.hero("h1").hp, scene.hero("h1").hurt_arms) == (20, [])
    assert scene.known.party.gold == 1000 - 15 * constants.HEAL_PRICE - constants.ARM_PRICE


def test_a_night_ends_in_the_morning_with_fatigue_gone_and_mags_back():
    scene = town([wizard(hp=1, max_hp=40, mags=0, fatigue=50)]).do("sleep")
    one = scene.hero("h1")
    assert (one.hp, one.fatigue, one.mags) == (1 + -(-40 // constants.NIGHT_HEALS), 0, 20)
    assert scene.known.clock == DAY + MORNING
    assert scene.known.party.gold == 100 - inn.night_price(scene.known)


def test_mags_do_not_return_below():
    assert Arena(heroes=[wizard(mags=0)]).do(*["rest"] * 5).hero("h1").mags == 0


def test_the_penniless_sleep_in_the_stable():
    scene = town(gold=0).do("sleep 3")
    assert scene.of(Slept) == [Slept(3, inn=False)]
    assert scene.known.day == 4


def test_training_gains_a_level_for_a_fee():
    scene = town([hero(xp=900, constitution=15)], gold=1000)
    fee = training.price(scene.known, scene.hero("h1"))
    one = scene.load("town.training", 7).do("train h1").hero("h1")
    assert (one.level, one.max_hp, scene.known.party.gold) == (2, 20 + 7 + 2, 1000 - fee)


@pytest.mark.parametrize(("xp", "level"), [(899, 2), (900, 3), (10**7, 16)])
def test_bare_train_gains_every_level_earned(xp, level):
    assert town([hero(xp=xp)], gold=10**7).do("train").hero("h1").level == level


def test_a_wizard_chooses_new_spells():
    scene = town([wizard(xp=610)], gold=1000).do("train")
    one = scene.hero("h1")
    assert (one.max_mags, one.new_spells) == (24, 2)
    name = one.offered[0]
    assert scene.do(f"learn h1 {name}").hero("h1").spells == [name]
    with pytest.raises(Refused, match="cannot learn"):
        scene.do(f"learn h1 {name}")


def test_retiring_ends_the_run():
    assert town().do("retire").known.ending.outcome == "retired"
