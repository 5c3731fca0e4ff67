"""Signs at doors, walking in unwarned, and the plans against a lair that was heard."""

import pytest

from crawler.dungeons.map_file import parse_map
from crawler.dungeons.map_writer import dump_map
from crawler.model.chart import Sighting
from crawler.model.depth_map import Door, Room
from crawler.model.events.bands import BandSeen, BandStirred
from crawler.model.events.fights import EncounterBegan, Struck, Surprised
from crawler.model.events.heroes import XpGained
from crawler.model.events.lairs import PlanTried, SignSeen
from crawler.model.party import FOOD, TORCH
from crawler.model.squares import square
from crawler.rules.combat import first_round, ground
from crawler.rules.combat.estimate import Estimate
from crawler.rules.core import constants
from crawler.rules.doors import plans
from crawler.rules.doors.forecast import Forecast
from tests.rules.campaign.staging import Campaign, depth
from tests.rules.combat.arena import Arena, hero, monster
from tests.scenes import Scene, lair, small_map

DEN = """
    ##########################
    ###################.....##
    #................<+..M..##
    ###################.....##
    ##########################
"""
DOOR = square(18, 2)


def at_the_door(*traits, grid=DEN, number=4, pack=None, **fields):
    scene = Arena(grid, monster(*traits, **fields), [hero(hp=90)], number=number, pack=pack)
    return scene.load("door.listen", 1).do("listen")


def result(scene):
    return scene.of(PlanTried)[-1].result


def unwarned(**how):
    grid = "\n".join(DEN.replace("M", ".").split())
    return Campaign(depth(grid, lair(21, 2, "goblin", 8)), level=9, **how)


def test_a_sign_shows_from_its_own_side_and_in_light():
    def seen(side, *commands):
        door = Door(square(11, 1), sign="Bones.", sign_side=square(side, 1))
        scene = Campaign(depth("<...........", doors=(door,))).do(*commands, "east", "east")
        return [sign.text for sign in scene.of(SignSeen)], scene

    texts, scene = seen(10)
    assert texts == ["Bones."] and scene.door(11, 1).sign == "Bones."
    assert not seen(12)[0] and not seen(10, "light off")[0]


def test_a_map_file_keeps_a_sign_and_its_side():
    dungeon = small_map("#<.+.>#", "[[door]]\nat = [3, 0]\nsign = 'Bones.'\nsign_side = 'west'")
    assert dungeon.depths[0].doors == (Door(3, sign="Bones.", sign_side=2),)
    assert parse_map(dump_map(dungeon)).depths[0].doors == dungeon.depths[0].doors


def test_the_unwarned_are_surrounded_until_they_step_back_out():
    scene = unwarned().load("encounter.surprise", constants.SURPRISE + first_round.UNWARNED, 2).do("open")
    assert scene.of(Surprised)[0].sides == ("party",)
    assert sum("#" in blow.who for blow in scene.of(Struck)) == ground.SURROUNDED_FRONT
    assert ("lair.unwarned", ground.SURROUNDED_DEFENCE) in scene.rolls("combat.defence")[0].mods
    scene.do("go 17 2")
    assert ground.front_width(scene.known) <= constants.CORRIDOR_FRONT


@pytest.mark.parametrize(("first", "how"), [("listen", {}), ("wait", {"name": "A map"})])
def test_listening_in_vain_or_a_map_leaves_surprise_as_it_is(first, how):
    scene = unwarned(**how).load("door.listen", 6, 6, 6, 6).do(first, "open")
    assert {roll.target for roll in scene.rolls("encounter.surprise")} == {constants.SURPRISE}


@pytest.mark.parametrize("plan", plans.PLANS)
def test_no_plan_without_having_heard_them(plan):
    assert "heard nothing" in Arena(DEN).refuses(plan)


def test_a_lair_that_was_sensed_can_be_planned_against_too():
    scene = Arena(DEN)
    band = scene.bands[0]
    BandSeen(band.id, Sighting(band.at, band.kinds), sensed=True).apply(scene.world)
    assert scene.load("encounter.surprise", 1).do("ambush").known.encounter.ambushed


def test_a_lure_brings_them_to_a_locked_doorway_one_at_a_time():
    scene = at_the_door(grid=DEN.replace("+", "L")).load("lair.lure", plans.LURED).do("lure")
    assert scene.known.encounter.at == DOOR and scene.known.turn == 2
    assert len(scene.round(first="foes").blows("brute")) == ground.DOORWAY_FRONT


def test_a_failed_lure_spoils_the_ambush_and_cannot_be_tried_again():
    scene = at_the_door().load("lair.lure", plans.LURED + 1).do("lure")
    assert result(scene) == "failed" and scene.bands[0].alert and not scene.known.encounter
    assert "guard" in scene.refuses("ambush") and "second time" in scene.refuses("lure")


def test_a_guardian_is_neither_lured_nor_baited_nor_driven_off():
    scene = at_the_door("guardian", morale=2, pack={FOOD: 9})
    assert "never leave" in scene.refuses("lure") and "never leave" in scene.refuses("bait")
    assert result(scene.load("lair.smoke", 6, 6).do("smoke")) == "worked"


def test_smoke_costs_a_torch_and_chokes_them():
    scene = at_the_door()
    torches = scene.known.party.pack[TORCH]
    scene.do("smoke")
    assert scene.known.party.pack[TORCH] == torches - 1
    scene.round(first="foes")
    assert set(scene.mods("combat.attack", "lair.smoke", "brute")) == {ground.CHOKING}
    assert scene.mods("combat.defence", "lair.smoke", "brute") == [ground.CHOKING]


def test_smoke_drives_off_the_timid():
    scene = at_the_door(morale=6).load("lair.smoke", 3, 4).do("smoke")
    assert result(scene) == "gone" and not scene.bands and scene.of(XpGained) and scene.at == (19, 2)


def test_bait_empties_the_room_until_they_come_back_hunting():
    scene = at_the_door(pack={FOOD: 1}).load("lair.bait", plans.BAITED).do("bait")
    assert scene.at == (19, 2) and FOOD not in scene.known.party.pack
    assert not scene.do(*["wait"] * (plans.BAIT_TURNS - 1)).of(EncounterBegan)
    assert scene.bands[0].aim == "hunt"


def test_the_baited_go_home_if_the_party_has_left():
    grid = DEN.replace("#" * 19 + ".", "#" * 16 + ".##.")
    scene = at_the_door(grid=grid, pack={FOOD: 1}).load("lair.bait", 1).do("bait", "go 16 1")
    scene.do(*["wait"] * plans.BAIT_TURNS)
    assert scene.bands[0].at == scene.bands[0].id and scene.bands[0].alert


def test_a_hail_that_goes_badly_leaves_the_door_between():
    scene = at_the_door("talker").load("encounter.reaction", 1, 1).do("hail")
    assert result(scene) == "failed" and not scene.of(EncounterBegan) and not scene.door(18, 2).open


def test_a_hail_that_goes_well_opens_it_in_peace():
    scene = at_the_door("talker").load("encounter.reaction", 4, 4).do("hail")
    assert scene.endings == [("peace", 4)] and scene.door(18, 2).open
    assert "understand" in at_the_door().refuses("hail")


@pytest.mark.parametrize("spiked", [True, False])
def test_a_lair_that_is_shut_in_sleeps_through_the_lamp(spiked):
    grid = "#########\n#<..+...#\n#.###...#\n#...+...#\n#########"
    scene = Campaign(depth(grid, lair(7, 2, "goblin", 2), lamp=(1, 2), rooms=(Room(((5, 1, 3, 3),)),)))
    scene.do("spike 4 1" if spiked else "wait", "open 1 2")
    assert scene.known.pursuit and any(it.how == "robbed" for it in scene.of(BandStirred)) != spiked


@pytest.mark.parametrize(
    ("best", "fields"),
    [
        ("lure", {"number": "8", "vitality": 2}),
        ("ambush", {"number": "2", "vitality": 1, "range": 60}),
        ("smoke", {"number": "1", "vitality": 6}),
    ],
)
def test_each_plan_is_the_best_somewhere(best, fields):
    foe = monster(**fields)
    scene = Arena(DEN, foe, [hero(hp=90, strength=18)]).load("door.listen", 1).do("listen")
    forecast = Forecast(scene.known, DOOR, Estimate(scene.known))
    assert min(("ambush", "lure", "smoke"), key=forecast.cost) == best
    assert forecast.cost(best) < forecast.plain / 2


def test_those_who_are_hailed_unlock_their_door_to_talk():
    scene = Scene("########\n#<L....#\n########", 'lair = [{ at = [5, 1], monsters = "2 goblin" }]')
    scene.load("door.listen", 1).do("listen").load("encounter.reaction", 6, 6).do("hail")
    assert scene.door(2, 1).open and scene.do("go 3 1").at != (1, 1)
