import pytest

from crawler.bot.habits import USUAL
from crawler.bot.player import Bot
from crawler.model.events.bands import BandAppeared
from crawler.model.events.features import FeatureSeen, Happened
from crawler.model.squares import square
from crawler.rules.campaign import follower
from crawler.rules.core.referee import Referee
from crawler.rules.time.light import turns_of_light
from crawler.text.narration import narrate
from tests.changing import change
from tests.rules.campaign.staging import Campaign, depth
from tests.scenes import Scene

HALL = """
    ##################
    #<...............#
    #######=##########
    #######>##########
"""
GATE = 'door = [{ at = [7, 2], state = "gate" }]\n'


def lever(*choices, x=2, more=""):
    tables = "".join(f"[[feature.choice]]\nname = 'Pull'\n{choice}\n" for choice in choices)
    return f"[[feature]]\nat = [{x}, 1]\nname = 'Lever'\n{more}\n{tables}"


def told(scene):
    return [entry.text for entry in narrate(scene.known, [it for it in scene.events if not it.secret])]


def test_a_gate_opens_only_by_its_lever_which_is_then_spent():
    scene = Scene(HALL, GATE + lever("then.open = [7, 2]")).do("go 7 1")
    assert "gate" in scene.refuses("open 7 2")
    scene.do("choose 1 2 1")
    assert "nothing to make a choice at" in scene.refuses("choose 1")
    assert scene.do("go 7 3").at == (7, 3)


def test_a_walk_stops_for_a_feature_and_not_for_dressing():
    hall = "####################\n#<................>#"
    assert Scene(hall, lever("then.gold = 1", x=12)).do("explore").stop == "feature"
    scene = Scene(hall, lever(x=12)).do("east")
    assert scene.stop == "rate" and scene.of(FeatureSeen) and not any("Lever" in text for text in told(scene))


@pytest.mark.parametrize(
    ("need", "why"),
    [
        ("pay.gold = 99999", "costs"),
        ("pay.items = 'diamond'", "Not enough"),
        ("pay.light = 1000", "light"),
        ("pay.blood = 50", "blood"),
        ("pay.life = 50", "blood"),
        ("carrying = 'diamond'", "in the pack"),
    ],
)
def test_a_price_that_cannot_be_paid_is_refused(need, why):
    assert why in Scene(HALL, lever(f"{need}\nthen.xp = 4")).refuses("choose 1")


def test_a_class_must_be_able_to_act():
    scene = Scene(HALL, lever("class = 'thief'\nthen.xp = 4"))
    scene.hero("h3").conditions["asleep"] = 5
    assert "thief" in scene.refuses("choose 1")


@pytest.mark.parametrize("pack", [{"torch": 3}, {"lantern": 1, "oil": 1}])
def test_light_is_paid_to_the_turn(pack):
    scene = Scene(HALL, lever("pay.light = 8\nthen.xp = 4"))
    scene.known.party.pack = pack
    before = turns_of_light(scene.known)
    assert turns_of_light(scene.do("choose 1").known) == before - 8 - 1


@pytest.mark.parametrize(("secret", "rule"), [("listen", "door.listen"), ("search", "search.secret-door")])
def test_failing_to_find_a_choice_reads_like_there_being_none(secret, rule):
    choices = ("then.xp = 4", "hidden = true\nthen.gold = 9")
    twins = [Scene(HALL, lever(*choices[:count], more=f"secret = '{secret}'")) for count in (1, 2)]
    for scene in twins:
        scene.load(rule, 6, 6, 6, 6).do(f"{secret} 2 1")
        assert len(scene.rolls(rule)) == 4
        scene.refuses(f"{secret} 2 1")
    assert twins[0].known == twins[1].known and told(twins[0]) == told(twins[1])


def test_a_hidden_feature_is_found_by_searching_its_square():
    scene = Scene(HALL, lever("then.gold = 9", more="hidden = true"))
    assert not scene.known.chart.features
    gold = scene.known.party.gold
    assert scene.load("search.secret-door", 1).do("search 2 1", "choose 1").known.party.gold == gold + 9


def test_a_trigger_stops_a_walk_once_and_may_wait_for_an_item():
    scene = Scene(HALL, "[[trigger]]\nat = [3, 1, 2, 1]\ncarrying = 'diamond'\nthen.say = 'Boo.'")
    assert scene.do("go 6 1").at == (6, 1)
    scene.known.party.pack["diamond"] = 1
    assert (scene.do("go 1 1").at, scene.stop) == ((4, 1), "trigger") and "Boo." in told(scene)
    assert scene.do("go 1 1").at == (1, 1)


def test_a_wandering_row_may_be_only_an_event_which_happens_once():
    extra = "wandering = ['1 goblin']\n[[event]]\nthen.say = 'A bell.'"
    scene = Scene(HALL, extra, wandering_chance=6, wandering_every=1).load("feature.trigger", 1).do("wait")
    assert "A bell." in told(scene) and not scene.of(BandAppeared)
    assert scene.do("wait").of(BandAppeared) and not scene.of(Happened)


LOOP = """
    #######
    #<...>#
    #.###.#
    #..{}..#
    #######
"""


def test_a_roof_that_would_cut_off_the_stairs_leaves_rubble():
    scene = Scene(LOOP.format("."), lever("then.collapse = [3, 1]") + lever("then.collapse = [1, 2]", x=4))
    scene.do("choose 1 2 1")
    assert scene.world.terrain.mark(square(3, 1)) == "#"
    scene.known.at = square(5, 1)
    scene.do("choose 1 4 1")
    assert scene.world.terrain.mark(square(1, 2)) == ","


@pytest.mark.parametrize(("door", "allowed"), [("+", True), ("%", True), ("S", False), ("L", False)])
def test_the_way_that_is_left_may_not_need_luck(door, allowed):
    assert change(Scene(LOOP.format(door)), "#", (3, 1)) == allowed


def test_neither_the_party_nor_the_goal_is_walled_in():
    scene = Scene(
        "########\n#..<..$#\n########",
        "goal = 'undying-lamp'\nchest = [{at = [6, 1], items = 'undying-lamp'}]",
    )
    assert not change(scene, "#", (5, 1))
    assert not change(scene.do("go 1 1"), "O", (2, 1))
    assert change(scene.do("go 3 1"), "#", (2, 1))


def test_the_bot_listens_first_and_then_takes_the_best_bargain():
    choices = ("pay.life = 2\nthen.gold = 1", "hidden = true\nthen.vigour = 2")
    scene, bot = Scene(HALL, lever(*choices, more="secret = 'listen'")).load("door.listen", 1), Bot(USUAL)
    given = []
    while scene.known.depth and not scene.known.ending:
        scene.do(line := str(bot.choose(scene.known)))
        given += [line] * line.endswith(" 2 1")
    assert given == ["listen 2 1", "choose 2 2 1"]


def test_the_bot_leaves_a_bad_bargain():
    scene, bot = Scene(HALL, lever("pay.life = 2\nthen.gold = 1")), Bot(USUAL)
    while scene.known.depth and not scene.known.ending:
        scene.do(str(bot.choose(scene.known)))
    assert scene.known.charts[1].features[square(2, 1)].choices


@pytest.mark.parametrize("turns", [3, -1])
def test_a_ward_tells_on_the_lamps_depth_on_one_above_and_at_once(turns):
    def ward(scene):
        follower.ward(Referee(scene.world), turns)

    def lead(when):
        scene = Campaign(depth("<" + "." * 20 + ">"), depth("<.>", lamp=(2, 1))).toughen().walk_to(22)
        for moment, commands in enumerate((["stairs down"], ["open 2 1"], ["stairs up"], [])):
            if moment == when:
                ward(scene)
            scene.do(*commands)
        return scene.known.pursuit.turns

    assert [lead(when) - lead(None) for when in range(4)] == [turns] * 4
