"""rest.due: what spoils a rest, and what a spoiled one costs."""

import pytest

from crawler.model.events.time import Rested, RestSpoiled
from crawler.rules.core import chances
from tests.rules.combat.arena import Arena, hero, monster


def interrupted(foe, active=6, **meeting):
    scene = Arena("#<M#", foe, foe_hp=1)
    scene.known.party.active = active
    return scene.meet("rest", **meeting)


@pytest.mark.parametrize(("active", "penalty"), [(6, 0), (7, -1)])
def test_a_spoiled_rest_is_still_owed_but_is_no_active_turn(active, penalty):
    scene = interrupted(monster("fierce"), active).round(attack=[5])
    assert scene.of(RestSpoiled) and not scene.of(Rested)
    assert scene.mods("combat.attack", "rest.due") == [penalty]
    assert scene.known.party.active == active and chances.rest_due(scene.known)
    assert chances.weary(scene.do("wait").known)


def test_a_meeting_that_ends_in_peace_spoils_nothing():
    assert interrupted(monster("talker"), reaction=(5, 5)).known.party.active == 0
    scene = interrupted(monster("talker"), reaction=(3, 4)).load("encounter.reaction", 5, 5).do("talk")
    assert scene.of(Rested) and scene.known.party.active == 0


def test_a_flight_spoils_it():
    assert interrupted(monster("talker"), reaction=(3, 4)).round("flee").of(RestSpoiled)


def test_a_stay_in_town_takes_a_turn_which_is_a_rest():
    scene = Arena(heroes=[hero(hp=10, max_hp=20, fresh_wounds=10, fatigue=3)])
    scene.known.party.active, began = 9, scene.known.clock
    scene.do("stairs", "stairs")
    assert scene.known.clock - began == 1 + 1
    assert (scene.known.party.active, scene.hero("h1").hp, scene.hero("h1").fatigue) == (0, 15, 2)
