import pytest

from crawler.model.chart import Sighting
from crawler.model.errors import Refused
from crawler.model.events.exploring import TrapSprung
from crawler.model.events.fights import EncounterEnded, Hurt, LeftBehind
from crawler.model.squares import square
from crawler.rules.combat import pursuit, ranks
from crawler.rules.core import constants
from tests.rules.combat.arena import Arena, hero, monster

LONG = "#<" + "." * 60 + "+.M#"
BENDS = """
    #<.......######
    ########.######
    ######...######
    ######.########
    ######...######
    ########.######
    ########..+.M##
"""


def cornered(foe, grid=LONG, reaction=(), **more):
    """An unarmoured hero, rate 120, has walked in through the door and stands before the monster."""
    scene = Arena(grid, foe, **more)
    while scene.known.at + 1 not in scene.known.chart.doors:
        scene.do("south" if scene.known.at + 1 not in scene.known.chart.floor else "east")
    return scene.meet("open", surprise=(6, 6), reaction=reaction)


def rounds_of_flight(scene, first="party", most=10):
    for rounds in range(1, most + 1):
        if scene.round("flee", first).of(EncounterEnded):
            return rounds
    return None


def band(scene):
    return next(iter(scene.world.here.bands.values()))


@pytest.mark.parametrize("first", ["party", "foes"])
def test_the_faster_side_gets_away(first):
    scene = cornered(monster("fierce", speed=60))
    assert rounds_of_flight(scene, first) <= 3
    assert band(scene).aim == "lair"
    assert scene.hero("h1").xp == 0


@pytest.mark.parametrize("first", ["party", "foes", "both"])
def test_corners_do_not_shake_off_faster_monsters(first):
    scene = cornered(monster("fierce", speed=150), BENDS)
    for _ in range(3):
        assert len(scene.round("flee", first).blows("brute")) == 1


@pytest.mark.parametrize(("first", "blows"), [("party", 0), ("foes", 1)])
def test_monsters_as_fast_strike_only_with_the_initiative(first, blows):
    scene = cornered(monster("fierce", speed=120))
    assert len(scene.round("flee", first).blows()) == blows
    assert scene.known.encounter


def test_monsters_tire_of_a_chase_unless_they_are_chasers():
    assert rounds_of_flight(cornered(monster("fierce", speed=120))) > constants.CHASE_ROUNDS
    assert rounds_of_flight(cornered(monster("fierce", "chaser", speed=120))) is None


def test_a_chaser_hunts_on_out_of_sight():
    scene = cornered(monster("fierce", "chaser", speed=60))
    assert rounds_of_flight(scene)
    assert scene.do("wait").known.encounter


def test_a_guardian_does_not_leave_its_post():
    scene = cornered(monster("fierce", "guardian", speed=150), pack={"food": 9})
    with pytest.raises(Refused, match="takes no bait"):
        scene.do("flee food")
    assert rounds_of_flight(scene) <= 2


@pytest.mark.parametrize("traits", [("fierce", "guardian"), ("talker",)])
def test_nobody_strolls_about_a_lair_unharmed(traits):
    scene = Arena("#<....# #.....# #....M#", monster(*traits)).meet(reaction=(2, 2))
    steps = ["step south", "step north"] * 2
    assert any(scene.round(step).blows("brute") for step in steps)


def test_the_hostile_let_a_party_leave():
    scene = cornered(monster("talker", speed=150), reaction=(2, 2))
    assert scene.known.encounter.mood == "hostile"
    assert rounds_of_flight(scene, "foes") == 2
    assert not scene.hero("h1").fatigue


def test_a_spiked_door_stops_the_fastest():
    scene = cornered(monster("fierce", speed=300), pack={"spike": 1}).round("flee spike")
    assert scene.endings == [("escaped", 0)]
    assert scene.door(62, 0).spiked
    assert not scene.do("wait").known.encounter


@pytest.mark.parametrize(("die", "escapes"), [(3, True), (4, False)])
@pytest.mark.parametrize("bait", ["food", "gold"])
def test_bait_stops_a_chase_three_in_six(bait, die, escapes):
    scene = cornered(monster("fierce", speed=150), pack={"food": 9}).load("encounter.evade", die)
    party = scene.known.party
    before = party.gold + party.pack["food"]
    assert bool(scene.round(f"flee {bait}").known.encounter) is not escapes
    assert party.gold + party.pack["food"] < before


def test_sleepers_drop_out_of_a_chase_and_are_worth_nothing():
    scene = cornered(monster("fierce", speed=150), number=2, foe_hp=1)
    scene.foes[1].conditions["asleep"] = 9
    assert scene.round("flee").of(LeftBehind) == [LeftBehind("brute#2")]
    assert [foe.id for foe in scene.known.encounter.present] == ["brute#1"]
    assert scene.round(attack=[5]).endings == [("won", 1)]
    assert scene.hero("h1").xp == 100


def test_there_is_no_running_from_a_dead_end():
    dead_end = Arena("#M<#").meet()
    with pytest.raises(Refused, match="nowhere to run"):
        dead_end.do("flee gold")


def test_the_stairs_end_a_chase():
    scene = Arena("#<M#").meet().round("flee")
    assert scene.endings == [("escaped", 0)]
    assert scene.known.depth == 0


def test_covering_the_light_does_not_shake_monsters_off():
    scene = Arena("#<.....M#", monster("fierce", speed=60)).meet().round("light off")
    assert scene.round("wait").round("wait").blows("brute")


@pytest.mark.parametrize(("avoid", "die", "hurt"), [(True, 1, False), (False, 3, False), (False, 2, True)])
def test_monsters_that_close_in_may_fall_into_traps(avoid, die, hurt):
    scene = Arena("#<.^M#", monsters_avoid_traps=avoid).meet().load("trap.trigger", die).round("wait")
    assert scene.of(Hurt) == [Hurt("brute#", 5, "pit")] * hurt
    assert scene.of(TrapSprung) == [TrapSprung(square(3, 0), "pit", "brute#")] * hurt


def test_a_chest_cannot_be_looted_under_a_guardians_nose():
    scene = Arena("#<$..M#", monster("fierce", "guardian")).meet()
    with pytest.raises(Refused):
        scene.do("open")


@pytest.mark.parametrize(("speed", "hunts"), [(90, False), (120, False), (130, True)])
def test_out_of_sight_only_faster_pursuers_keep_hunting(speed, hunts):
    scene = cornered(monster("fierce", speed=speed), BENDS)
    scene.known.encounter.chase = 1
    assert pursuit.hunts_on(scene.referee(), scene.known.encounter) is hunts


def test_a_guardian_comes_round_what_hides_it_and_does_not_go_home_to_be_shot_at_again():
    grid = "####### #.....# #<O.O.# #.....# #.O.O.# #...M.# #######"
    scene = Arena(grid, monster("fierce", "guardian", speed=30), [hero(hp=500)], foe_hp=500).meet()
    assert [scene.do("wait").endings for _ in range(8)] == [[]] * 8
    assert ranks.engaged(scene.known, scene.known.encounter)


def test_no_round_is_lost_running_into_a_second_band():
    scene = cornered(monster("fierce"))
    known = scene.known
    behind = known.at - (1 if known.encounter.at > known.at else -1)
    known.chart.bands[-9] = Sighting(behind, ("orc",), False)
    with pytest.raises(Refused, match="in the way"):
        scene.do("go up")
    with pytest.raises(Refused, match="nowhere to run"):
        scene.do("flee")
