"""Meeting a faction, its leader's fall, and a pact with it."""

import pytest

from crawler.bot.factions import offer
from crawler.bot.habits import USUAL
from crawler.model.events.bands import BandAppeared
from crawler.model.events.factions import FactionHelped, FactionLearned
from crawler.model.events.fights import Struck
from crawler.model.events.heroes import XpGained
from crawler.model.setup import PRIZE
from crawler.model.squares import square
from crawler.rules.campaign import holders, pacts, regard
from tests.rules.campaign.courts import NAMED, Court, lair_of
from tests.scenes import Scene

GOODS = {"torch": 9, "spike": 9}
LAMP = f'[[chest]]\nat = [1, 2]\nitems = ["{PRIZE}"]\n'


def arrives(scene, kind, x=2):
    BandAppeared(-1, square(x, 1), (kind,)).apply(scene.world)
    return scene.meet()


def allied(name, **more):
    return Court(name, pack=GOODS, **more).meet().do("offer")


@pytest.mark.parametrize("name", NAMED)
def test_a_leader_threatens_and_names_its_price(name):
    scene = Court(name).meet()
    assert (scene.regard(name), scene.known.encounter.mood, scene.of(Struck)) == ("asked", "hostile", [])
    assert all(
        words in scene.told for words in (NAMED[name].words.who, NAMED[name].words.plea, "price for a pact")
    )


def test_a_meeting_tells_of_that_faction_alone_and_the_tavern_of_the_rest():
    scene = allied("moot")
    assert [*scene.known.factions] == ["moot"]
    assert [it.source for it in scene.do("stairs").of(FactionLearned)] == ["tavern", "tavern"]


def test_a_map_has_no_factions():
    scene = Scene("#####\n#<..#\n#####", lair_of("mother-rattle")).do("wait")
    assert not scene.known.factions and "Nobody here" in scene.refuses("offer")


def test_a_pact_takes_its_price_and_gives_no_xp():
    scene = Court("moot", pack=GOODS).meet()
    torches = scene.known.party.pack["torch"]
    scene.do("offer")
    assert scene.known.party.pack["torch"] == torches - NAMED["moot"].want.count
    assert (scene.regard("moot"), scene.known.encounter, scene.of(XpGained)) == ("allied", None, [])


def test_they_take_the_dearest_of_a_kind():
    items = Court("wake").known.content.items
    cheap, dear, dearest = sorted(
        (it for it in items if items[it].kind == "treasure"), key=lambda it: items[it].price
    )[-3:]
    pack = Court("wake", pack={cheap: 5, dear: 1, dearest: 1}).meet().do("offer").known.party.pack
    assert (pack[cheap], dear in pack, dearest in pack) == (5, False, False)


def test_an_offer_needs_the_goods_and_must_come_before_blows():
    assert "do not have" in Court("court").meet().refuses("offer")
    scene = Court("court", pack=GOODS).meet()
    scene.known.encounter.blows = True
    assert "Nobody here" in scene.refuses("offer")


def test_the_rank_and_file_take_no_offer_before_their_leader_has_asked():
    assert "Nobody here" in arrives(Court("bloom", leader=False), "sporeling").refuses("offer")


def test_even_the_fierce_among_allies_let_the_party_by():
    scene = arrives(allied("court"), "crocodile", 3)
    assert not scene.known.encounter and scene.world.here.bands[-1].aim == "peace"
    assert regard.ignores_the_lamp(scene.known, scene.world.here.bands[-1])


def test_striking_an_ally_ends_the_pact_for_all_its_bands():
    scene = allied("court", extra=lair_of("newtling", 10))
    far = scene.world.here.bands[square(10, 1)]
    assert far.aim == "peace"
    scene.do("fight", "fight")
    assert (scene.regard("court"), far.aim, far.mood) == ("betrayed", "lair", "attack")


def test_robbing_an_ally_ends_the_pact():
    scene = allied("court", grid="#####\n#<..#\n#...#\n#####", extra="[[chest]]\nat = [1, 2]\ngold = 5").do(
        "open"
    )
    assert scene.regard("court") == "betrayed"


@pytest.mark.parametrize(("die", "runs"), [(holders.LOSE_HEART, True), (holders.LOSE_HEART + 1, False)])
def test_the_leaderless_may_run_at_sight(die, runs):
    scene = Court("wake").meet().fell()
    assert scene.regard("wake") == "leaderless" and "lose heart" in scene.told
    arrives(scene.load(holders.RULE, die), "skeleton")
    assert (-1 not in scene.world.here.bands) == runs


def test_an_oath_is_a_truce_until_the_rival_falls():
    scene = Court("legion", "moot", pack=GOODS).meet().do("offer")
    assert scene.regard("legion") == "sworn"
    arrives(scene, "mother-rattle", 3).fell()
    assert scene.regard("legion") == "allied"


def test_taking_the_lamp_with_an_oath_unkept_breaks_it():
    scene = allied("legion", grid="#####\n#<..#\n#...#\n#####", extra=LAMP)
    scene.known.party.pack[PRIZE] = 1
    scene.world.here.bands.clear()
    assert scene.do("wait", "wait").regard("legion") == "betrayed"


def test_a_rearguard_holds_up_the_snuffer_once_on_a_depth():
    def turns_behind(how):
        scene = allied("court")
        scene.known.factions["court"].regard = how
        scene.world.here.bands.clear()
        scene.known.chart.bands.clear()
        scene.known.party.pack[PRIZE] = 1
        scene.do("wait", "wait")
        return scene.known.pursuit.turns, len(scene.of(FactionHelped))

    alone, _ = turns_behind("betrayed")
    assert turns_behind("allied") == (alone + pacts.REARGUARD, 1)


def test_guides_show_the_way_down():
    scene = allied("unlit", grid="#" * 30 + "\n#<" + "." * 26 + ">#\n" + "#" * 30)
    assert square(28, 1) in scene.known.chart.floor


def test_a_secret_is_pointed_out():
    scene = allied("moot", extra="[[chest]]\nat = [3, 1]\ngold = 5\nhidden = true")
    assert not scene.world.here.hidden and "points at something" in scene.told


def test_healers_come_once_on_a_depth_and_only_in_need():
    scene = allied("choir")
    assert not scene.of(FactionHelped)
    for helped in (True, False):
        for hero in scene.known.heroes:
            hero.hp = 1
        assert all((hero.hp > 1) == helped for hero in scene.do("wait").known.heroes)


def test_the_bot_pays_only_to_be_spared_a_hard_fight():
    known = Court("court", pack=GOODS).meet().known
    assert [len([*offer(known, cost, USUAL)]) for cost in (0.1, 0.5)] == [0, 1]
