import pytest

from crawler.model.depth_map import Chest
from crawler.model.events.bands import BandAppeared
from crawler.model.events.campaign import DepthVisited, LairMoved, PileStolen
from crawler.model.party import TORCH
from crawler.model.setup import PRIZE
from crawler.model.squares import square
from crawler.rules.campaign import answers
from tests.rules.campaign.staging import Campaign, depth
from tests.scenes import lair

NEAR, MIDDLE, FAR = square(12, 1), square(24, 1), square(40, 1)
NO = 6  # on the dungeon's die


def cleared(row="<" + "." * 44 + ">"):
    scene = Campaign(depth(row, lair(12, 1, "skeleton"))).toughen()
    return scene.walk_to(12).win_the_fight().walk_to(12)


def fought(monster="orc", row="<" + "." * 44 + ">", **more):
    """Two lairs are emptied, and the third has driven the party off, wounded."""
    lairs = lair(12, 1, "skeleton"), lair(24, 1, "skeleton"), lair(40, 1, monster, 3)
    scene = Campaign(depth(row, *lairs, **more)).toughen()
    scene.walk_to(12).win_the_fight().walk_to(24).win_the_fight().walk_to(40)
    for foe in scene.known.encounter.foes:
        foe.hp, foe.max_hp = 500, 1000
    scene.repeat("go up", lambda: not scene.known.depth)
    scene.world.depths[1].bands[FAR].at = FAR  # wherever the chase left them
    return scene


@pytest.mark.parametrize(("face", "refilled"), [(answers.REFILLS, True), (answers.REFILLS + 1, False)])
def test_an_empty_lair_may_refill_from_the_wandering_table(face, refilled):
    scene = cleared().to_town().load(answers.RULE, face).do("stairs")
    assert scene.of(DepthVisited)[0].again
    assert [(band.at, band.kinds) for band in scene.bands] == [(NEAR, ("goblin",) * 4)] * refilled


def test_nothing_answers_within_one_descent():
    scene = Campaign(depth("<" + "." * 14 + ">", lair(12, 1, "skeleton")), depth("<..>")).toughen()
    scene.walk_to(12).win_the_fight().walk_to(16).do("drop torch").load(answers.RULE, 1)
    assert not scene.do("stairs down").do("stairs up").of((DepthVisited, BandAppeared, PileStolen))


def test_nothing_settles_in_sight_of_a_freed_winch():
    scene = cleared("<" + "." * 12 + "W" + "." * 20 + ">").do("stairs", "stairs")
    assert not scene.load(answers.RULE, 1).do("stairs").bands


def test_those_who_fought_heal_and_post_alert_guards_nearest_the_way_in():
    scene = fought().load(answers.RULE, NO, NO).do("stairs")
    bands = scene.world.here.bands
    assert bands.keys() == {NEAR, FAR} and {foe.hp for foe in bands[FAR].foes} == {1000}
    assert (bands[NEAR].kinds, bands[NEAR].alert) == (("orc",) * answers.GUARDS, True)


def test_a_lair_can_move_and_is_met_whole_in_its_new_place():
    scene = fought().load(answers.RULE, answers.MOVES, NO).do("stairs")
    assert scene.of(LairMoved) == [LairMoved(FAR, MIDDLE)] and scene.world.here.bands.keys() == {MIDDLE}
    encounter = scene.walk_to(24).known.encounter
    assert (encounter.band, encounter.mood, len(encounter.foes)) == (MIDDLE, "attack", 3)
    scene.win_the_fight().walk_to(40)
    assert not scene.known.encounter and not scene.known.chart.bands


@pytest.mark.parametrize("keeper", [{"monster": "fire-beetle"}, {"lamp": (42, 1)}])
def test_guardians_and_those_by_the_lamp_stay_where_they_are(keeper):
    assert not fought(**keeper).load(answers.RULE, 1, 1, 1).do("stairs").of(LairMoved)


@pytest.mark.parametrize("face", [1, NO])
def test_a_lair_behind_a_spiked_door_neither_moves_nor_posts_guards(face):
    scene = fought(row="<" + "." * 28 + "+" + "." * 15 + ">")
    there = scene.world.depths[1]
    there.open.clear()
    there.spiked.add(square(30, 1))
    scene.load(answers.RULE, face, face).do("stairs")
    assert [band.at for band in scene.bands if "orc" in band.kinds] == [FAR]


@pytest.mark.parametrize("spiked", [True, False])
def test_nothing_moves_into_a_room_that_is_spiked_shut(spiked):
    scene = cleared("<>.+" + "." * 10).walk_to(3).do(*["spike shut"] * spiked)
    assert bool(scene.to_town().load(answers.RULE, 1).do("stairs").bands) != spiked


def test_thieves_take_what_was_dropped_but_for_keys():
    scene = Campaign(depth("<....>")).walk_to(3)
    scene.pack["iron-key"] = 1
    scene.do("drop iron-key", "drop torch 3", "drop spike").come_back()
    assert scene.world.here.piles == {square(3, 1): ("iron-key",)}
    assert "iron-key" in scene.walk_to(3).pack


def test_thieves_leave_the_goal_of_a_map_that_counts_descents():
    scene = Campaign(depth("<....>", lamp=(4, 1)), name="Map").do("open", f"drop {PRIZE}").come_back()
    assert scene.walk_to(3).to_town().known.ending.outcome == "won"


def test_a_stolen_pile_gives_away_no_cache_beneath_it():
    scene = Campaign(depth("<....>", chests=(Chest(square(3, 1), 50, hidden=True),))).walk_to(3)
    assert not scene.do(f"drop {TORCH}").come_back().known.chart.chests


def test_a_map_does_not_answer():
    scene = Campaign(depth("<" + "." * 14 + ">", lair(12, 1, "skeleton")), name="Map", descents=0).toughen()
    scene.walk_to(12).win_the_fight().do("drop torch").to_town().load(answers.RULE, 1).do("stairs")
    assert not scene.bands and scene.world.here.piles
