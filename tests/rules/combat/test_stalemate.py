"""A fight in which neither side can hurt the other."""

import pytest

from crawler.rules.core import constants
from tests.bot.playing import play
from tests.rules.combat.arena import Arena, hero, melee, monster

STATUE = monster("fierce", "regenerate", vitality=10, attack=-30, defence=30)


def test_the_monsters_lose_interest_and_are_not_overcome():
    scene = melee(STATUE).do(*["fight"] * constants.FUTILE_ROUNDS)
    assert not scene.known.encounter and scene.hero("h1").xp == 0
    assert not scene.do("wait", "step east").known.encounter and scene.at == (2, 0)


@pytest.mark.parametrize("foe", [monster("fierce", attack=-30), monster("fierce", defence=30)])
def test_it_goes_on_while_either_side_can_hurt_the_other(foe):
    scene = melee(foe, [hero(hp=9000)], foe_hp=9000)
    assert scene.do(*["fight"] * 2 * constants.FUTILE_ROUNDS).known.encounter


def test_the_bot_gets_past_it_or_gives_up():
    scene = Arena("<.M.>", STATUE)
    play(scene.world)
    assert scene.known.ending
