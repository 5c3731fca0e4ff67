"""encounter.join."""

from crawler.model.events.bands import BandAppeared
from crawler.model.events.fights import EncounterBegan, MoraleChecked
from crawler.model.events.heroes import XpGained
from crawler.model.events.lairs import BandJoined, FightChanged
from crawler.model.party import SPIKE
from crawler.model.squares import square
from crawler.rules.monsters import joining
from tests.rules.combat.arena import Arena, hero, monster

HALL = "#........+<M#"


def with_hunters(number=2, **fields):
    scene = Arena(HALL, monster("fierce", **fields), [hero(hp=200)], pack={SPIKE: 1}).meet()
    BandAppeared(-1, square(2, 0), ("brute",) * number).apply(scene.world)
    return scene


def slay(scene, who):
    scene.known.creature(who).hp = 1
    return scene.round(f"fight {who}", attack=[5], defence=[1])


def test_they_are_heard_a_round_before_they_join_the_same_encounter():
    scene = with_hunters().round()
    assert [(it.how, it.way) for it in scene.of(FightChanged)] == [("help heard", "west")]
    assert len(scene.foes) == 1
    assert scene.round().of(BandJoined) and not scene.of(EncounterBegan)
    assert [foe.id for foe in scene.foes] == ["brute#", "brute#2", "brute#3"]


def test_all_are_worth_their_xp_and_none_is_left_on_the_map():
    scene = with_hunters().round().round()
    for who in ("brute#", "brute#2", "brute#3"):
        slay(scene, who)
    assert scene.endings == [("won", 3)] and scene.of(XpGained)[0].xp == 300
    assert not scene.bands and not scene.world.here.joined and not scene.known.chart.bands


def test_each_band_checks_its_own_morale():
    scene = with_hunters(morale=5).round().round().load("encounter.morale", 6, 6)
    assert [(it.band, it.gone) for it in slay(scene, "brute#2").of(MoraleChecked)] == [(-1, ("brute#3",))]
    assert [foe.id for foe in scene.known.encounter.present] == ["brute#"]


def test_the_survivors_of_each_go_back_to_their_own_band():
    scene = with_hunters(speed=120).round().round()
    slay(scene, "brute#2").round("flee spike")
    assert scene.endings == [("escaped", 1)]
    assert sorted((band.id, len(band.foes)) for band in scene.bands)[-1] == (square(11, 0), 1)
    assert not scene.world.here.joined


def test_a_door_spiked_in_time_keeps_them_out():
    scene = with_hunters().round().round("spike 9 0")
    assert not scene.round().of(BandJoined) and len(scene.foes) == 1


def test_a_call_reaches_a_lair_or_nobody():
    alone = Arena(HALL).meet()
    assert not joining.call_for_help(alone.referee(), alone.known.encounter)
    scene = Arena(HALL, extra="[[lair]]\nat = [1, 0]\nmonsters = 'brute'").meet()
    assert joining.call_for_help(scene.referee(), scene.known.encounter)
    assert scene.round().of(BandJoined)
