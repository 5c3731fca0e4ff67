import pytest

from crawler.model.events.campaign import DescentBegan, DescentEnded
from crawler.model.events.heroes import Slept
from crawler.model.party import TORCH
from crawler.model.setup import LAST_DEPTH, PRIZE, PRIZE_DEPTH
from crawler.parties.veterans import fitting_depth
from crawler.rules import ending
from crawler.rules.campaign import ration, terms
from crawler.rules.town import inn
from tests.rules.campaign.staging import Campaign, Generated, depth
from tests.scenes import Scene


def test_a_seed_has_six_descents_and_a_map_no_limit():
    assert Generated().known.options.descents == terms.DESCENTS == 6
    assert Scene("#<.>#").known.options.descents == 0


def test_the_run_ends_late_as_the_party_comes_up_from_its_last_descent():
    scene = Generated()
    for number in range(2, terms.DESCENTS + 1):
        assert scene.come_back().of(DescentBegan) == [DescentBegan(number, terms.DESCENTS)]
        assert not scene.known.ending
    assert scene.to_town().known.ending.outcome == "late"
    assert "over" in scene.refuses("stairs")


def test_stairs_between_depths_use_no_descent():
    scene = Campaign().do("stairs down", "stairs up", "stairs down")
    assert (scene.known.depth, scene.known.descent) == (2, 1)


def test_a_descent_ends_with_the_light_that_was_left():
    scene = Campaign().do("wait", "wait")
    left = scene.light
    assert scene.to_town().of(DescentEnded) == [DescentEnded(left)]


@pytest.mark.parametrize(("slept", "more"), [(0, inn.STAY), (1, inn.STAY - 1), (inn.STAY + 5, 0)])
def test_a_stay_lasts_some_days_whether_or_not_the_party_asks_for_them(slept, more):
    scene = Campaign().to_town()
    came_up = scene.known.day
    if slept:
        scene.do(f"sleep {slept}")
    assert sum(event.days for event in scene.do("stairs").of(Slept)) == more
    assert scene.known.day == came_up + slept + more


def test_a_party_without_gold_can_still_go_down():
    scene = Campaign().to_town()
    scene.known.party.gold = 0
    assert scene.do("stairs").of(Slept) == [Slept(inn.STAY, inn=False)]
    assert (scene.known.depth, scene.known.party.gold) == (1, 0)


def test_with_descents_0_there_is_no_limit_and_no_ration():
    scene = Generated(descents=0)
    for _ in range(terms.DESCENTS + 2):
        scene.come_back()
    scene.to_town().known.party.gold = 1000
    assert scene.do("buy torch 200").pack[TORCH] > 200 and not scene.known.ending


def test_a_map_may_set_a_limit():
    assert Campaign(name="Map", descents=2).come_back().to_town().known.ending.outcome == "late"


def test_ready_restocks_trains_and_heals_in_one_command():
    scene = Campaign().put_out().to_town()
    warrior, scene.known.party.gold = scene.hero("h1"), 1000
    warrior.xp, warrior.hp = scene.known.content.callings["warrior"].xp[1], 1
    scene.do("ready")
    assert (scene.light, warrior.level, warrior.hp) == (ration.TURNS, 2, warrior.max_hp)
    assert "as ready as" in scene.refuses("ready")


def won(descents_used, limit=terms.DESCENTS):
    scene = Campaign(depth("<.$..>", lamp=(2, 1)), descents=limit)
    for _ in range(descents_used - 1):
        scene.come_back()
    return scene.do("open 2 1").to_town().known


@pytest.mark.parametrize("used", [1, 4, terms.DESCENTS])
def test_a_win_pays_for_the_lamp_the_living_and_descents_not_used(used):
    known = won(used)
    expected = ending.VICTORY + 4 * ending.A_SURVIVOR + (terms.DESCENTS - used) * ending.A_DESCENT
    assert (known.ending.outcome, known.ending.score) == ("won", expected)


def test_without_a_limit_no_descent_counts_as_saved():
    assert won(1, limit=0).ending.score == won(terms.DESCENTS).ending.score


def test_treasure_scores_once_it_is_in_town():
    scene = Campaign(depth("<$..>"), descents=1).do("open")
    gold = scene.known.party.haul
    assert gold and ending.score_parts(scene.known, "wiped")["treasure"] == 0
    assert gold <= scene.to_town().known.ending.score < ending.VICTORY


def test_giving_up_at_once_scores_nothing_however_many_are_hired():
    assert Campaign().to_town().hire(2).do("retire").known.ending.score == 0


@pytest.mark.parametrize("level", range(2, 17))
def test_veterans_begin_in_town_with_all_their_descents_and_a_full_ration(level):
    scene, first = Generated(level=level), fitting_depth(level)
    known = scene.known
    assert (known.depth, known.descent, scene.light) == (0, 0, ration.TURNS)
    assert "first descent" in scene.refuses("retire")
    assert known.goal == (PRIZE if first <= PRIZE_DEPTH else "")
    assert known.options.descents >= (PRIZE_DEPTH if known.goal else LAST_DEPTH) - first + 1
    scene.do("stairs")
    assert (known.depth, known.descent, known.day) == (first, 1, 1)


def test_veterans_below_the_lamp_win_by_the_last_stairs():
    scene = Generated(level=9).do("stairs")
    for number in range(fitting_depth(9), LAST_DEPTH + 1):
        assert scene.known.depth == number
        scene.stand_on(">").do("stairs down")
    assert scene.known.ending.outcome == "won" and not scene.known.pursuit


def test_a_party_may_pass_the_lamp_by_but_cannot_win_without_it():
    scene = Generated(descents=0)
    for _ in range(LAST_DEPTH - 1):
        scene.stand_on(">").do("stairs down")
    assert scene.known.depth == LAST_DEPTH
    assert "Rubble" in scene.stand_on(">").refuses("stairs down")
