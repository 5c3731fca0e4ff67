from statistics import mean

import pytest

from crawler.model.dice import average
from crawler.model.events.bands import BandAppeared
from crawler.model.events.fights import Reacted
from crawler.model.setup import LAST_DEPTH
from crawler.rules.monsters import arrivals
from crawler.rules.party import experience
from tests.rules.campaign.staging import Campaign, Generated, depth

ROW = "<" + "." * 30 + ">"


def visited(scene):
    scene.do("wait").load("wandering.check", 1).load("wandering.distance", 6, 6)
    return scene.toughen().do("wait")


def test_in_the_dark_the_check_is_still_1_in_6_on_every_second_turn():
    scene = Campaign(depth(ROW), wandering_chance=1).put_out().load("wandering.check", 2, 2, 2)
    rolls = scene.do(*["wait"] * 6).rolls("wandering.check")
    assert [(roll.target, roll.success) for roll in rolls] == [(1, False)] * 3


def test_something_else_answers_in_the_dark_or_with_the_light_covered():
    lit, dark, covered = (Campaign(depth(ROW), wandering_chance=1) for _ in range(3))
    dark.put_out()
    covered.known.party.doused = True
    kinds = [visited(scene).of(BandAppeared)[0].kinds[0] for scene in (lit, dark, covered)]
    assert kinds[0] == "goblin" != kinds[1] == kinds[2]


@pytest.mark.parametrize("seed", "abc")
def test_on_every_depth_what_answers_in_the_dark_is_worse(seed):
    scene = Generated(seed, descents=99)

    def strength():
        monsters = scene.known.content.monsters
        return mean(monsters[it.monster].xp * average(it.number) for it in arrivals.table(scene.world))

    for number in range(1, LAST_DEPTH + 1):
        lit = strength()
        scene.known.party.doused = True
        assert strength() >= arrivals.DARK_STRENGTH * lit > lit, number
        scene.known.party.doused = False
        if number < LAST_DEPTH:
            scene.stand_on(">").do("stairs down")


def test_without_a_limit_on_descents_the_dark_is_only_dark():
    scene = Campaign(depth(ROW), wandering_chance=1, descents=0).put_out()
    assert visited(scene).of(BandAppeared)[0].kinds[0] == "goblin"


@pytest.mark.parametrize(("name", "share"), [("", experience.SLIGHT), ("Map", 1)])
def test_wanderers_carry_nothing_and_in_the_campaign_are_worth_little(name, share):
    scene = Campaign(depth(ROW), name=name, wandering_chance=1).load("encounter.reaction", 1, 1)
    gold = scene.known.party.gold
    visited(scene).win_the_fight()
    assert scene.hero("h1").xp == 4 * scene.known.content.monsters["goblin"].xp // share // 4
    assert scene.known.party.gold == gold


@pytest.mark.parametrize(("descents", "attacks"), [(6, True), (0, False)])
def test_what_answers_in_the_dark_attacks_with_no_roll_for_its_mood(descents, attacks):
    scene = Campaign(depth(ROW), wandering_chance=1, descents=descents).put_out()
    visited(scene.load("encounter.reaction", 5, 5))
    while not scene.of(Reacted):
        scene.do("wait")
    assert (scene.of(Reacted)[0].mood == "attack") == attacks
