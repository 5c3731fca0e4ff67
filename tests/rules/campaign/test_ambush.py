"""encounter.ambush."""

import pytest

from crawler.model.events.campaign import Ambushed, StillOffGuard
from crawler.model.events.fights import EncounterBegan, Struck
from crawler.rules.core import constants
from tests.rules.campaign.staging import Campaign, depth
from tests.scenes import lair

ALL_BUT_ONE = constants.SURPRISE + constants.AMBUSH


def at_a_lair(door="+", **how):
    return Campaign(depth(f"<{door}.....", lair(4, 1, "ogre", 3)), level=1, **how).load("door.listen", 1)


def foes_strike(scene):
    return any("#" in blow.who for blow in scene.of(Struck))


def test_a_lair_that_was_heard_loses_two_rounds():
    scene = at_a_lair().load("encounter.surprise", ALL_BUT_ONE).load("encounter.reaction", 1, 1)
    assert scene.do("listen", "ambush").of(Ambushed)
    assert scene.do("fight").of(StillOffGuard) and not foes_strike(scene)
    assert not scene.do("fight").of(StillOffGuard) and not foes_strike(scene)
    assert foes_strike(scene.do("fight"))


@pytest.mark.parametrize(("verb", "chance"), [("ambush", ALL_BUT_ONE), ("open", constants.SURPRISE)])
@pytest.mark.parametrize("how", [{}, {"name": "A map"}], ids=["generated", "on a map"])
def test_only_an_ambush_betters_the_chance(verb, chance, how):
    rolls = at_a_lair(**how).do("listen", verb).rolls("encounter.surprise")
    assert [roll.target for roll in rolls if roll.who == "foes"] == [chance]


def test_it_is_a_fight_however_friendly_they_would_have_been():
    scene = at_a_lair().load("encounter.reaction", 6, 6).do("listen", "ambush")
    assert scene.known.encounter.mood == "attack" and not scene.rolls("encounter.reaction")


def test_a_failed_shove_spoils_it():
    scene = Campaign(depth("<%.....", lair(4, 1, "kobold"))).load("door.listen", 1).do("listen")
    scene.world.loaded["door.force"] = [6] * 4
    assert not scene.do("ambush").rolls("door.force")[0].success and "guard" in scene.refuses("ambush")
    scene.world.loaded["door.force"] = [1]
    assert scene.do("open").of(EncounterBegan)
    assert all(roll.who != "foes" for roll in scene.rolls("encounter.surprise"))
