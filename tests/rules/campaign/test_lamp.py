import pytest

from crawler.model.depth_map import Door
from crawler.model.events.campaign import FollowerSensed, LampFelt, Seized
from crawler.model.events.time import LightLit, LightOut
from crawler.model.setup import FOLLOWER, PRIZE, PRIZE_DEPTH
from crawler.model.squares import square, xy
from crawler.model.world import Follower
from crawler.rules.campaign import follower, way_out
from crawler.rules.core import chances
from tests.rules.campaign.staging import Campaign, Generated, depth
from tests.scenes import lair

GRACE = follower.HEAD_START // follower.A_TURN  # turns
ESCAPES, FAILS = 10, 1  # on the save's die


def with_the_lamp(row="<" + "." * 58 + ">", *lairs, above=(), below=(), at=58, **more):
    """It lay just east of where the party stands."""
    scene = Campaign(*above, depth(row, *lairs, lamp=(at + 1, 1)), *below, **more).toughen()
    scene.pack["torch"] = 99
    scene.do(*["stairs down"] * len(above))
    return scene.wear(None).walk_to(at).do(f"open {at + 1} 1")


def turns_until_seized(scene):
    turn = scene.known.turn
    scene.load("save", ESCAPES).do("wait")
    return scene.repeat("wait", lambda: scene.of(Seized)).known.turn - turn


def test_the_party_feels_the_lamp_on_first_reaching_its_depth_and_learns_no_way_to_it():
    scene = Generated()
    for _ in range(PRIZE_DEPTH - 1):
        assert scene.known.lamp is None
        scene.stand_on(">").do("stairs down")
    (chest,) = (chest for chest in scene.world.depth_map.chests if PRIZE in chest.items)
    assert scene.of(LampFelt) == [LampFelt(chest.at, scene.known.at)] and scene.known.lamp == chest.at
    assert "no way there" in scene.refuses("go {} {}".format(*xy(chest.at)))
    assert not scene.do("stairs up", "stairs down").of(LampFelt)


def test_the_lamp_gives_light_for_ever_and_cannot_be_covered():
    scene = Campaign(depth("<..>", lamp=(2, 1))).do("light off", "open")
    assert chances.has_light(scene.known) and "Nothing can cover" in scene.refuses("light off")
    torches = scene.pack["torch"]
    scene.load("save", *[ESCAPES] * 5).do(*["wait"] * 8)
    assert chances.has_light(scene.known) and not scene.of((LightLit, LightOut))
    assert scene.pack["torch"] == torches


def test_it_cannot_be_put_down():
    assert "not be put down" in with_the_lamp().refuses(f"drop {PRIZE}")


@pytest.mark.parametrize("freed", [True, False])
def test_no_winch_bears_it_and_the_way_out_is_by_the_stairs(freed):
    scene = Campaign(depth("<" + "." * 20 + "W..>", lamp=(23, 1))).walk_to(22).do(*["stairs"] * freed, "open")
    assert "No winch" in scene.refuses("stairs 22 1")
    assert way_out.nearest(scene.known).at == square(1, 1)


def test_it_cannot_be_snatched_in_the_middle_of_a_fight():
    scene = Campaign(depth("<" + "." * 20 + ">", lair(14, 1, "zombie"), lamp=(9, 1))).toughen().walk_to(8)
    assert "encounter first" in scene.refuses("open 9 1")


def test_on_a_map_the_lamp_is_only_a_goal():
    scene = Campaign(depth("<..>", lamp=(2, 1)), name="Map").do("open")
    assert PRIZE in scene.pack and not scene.world.follower and scene.known.lamp is None


def test_without_a_limit_on_descents_it_is_still_followed():
    assert with_the_lamp(descents=0).known.pursuit


def test_a_party_that_runs_is_never_caught_and_wins_even_on_its_last_descent():
    scene = with_the_lamp(above=[depth("<>")], descents=1).to_town()
    assert scene.known.ending.outcome == "won" and not scene.of(Seized)


def test_it_is_heard_before_it_is_seen(monkeypatch):
    monkeypatch.setattr(follower, "A_TURN", 18)  # so that a turn does not take it the length of the hall
    monkeypatch.setattr(follower, "HEAD_START", GRACE * 18)
    scene = with_the_lamp().do("go 55 1")
    assert scene.known.pursuit.at is None
    reached = 58 - follower.A_TURN
    scene.do(f"go {reached - 3} 1", *["wait"] * (GRACE - 1))
    assert scene.known.pursuit.at == scene.world.follower.at == square(reached, 1)


@pytest.mark.parametrize("x", [58, 50, 43, 42, 41, 26, 10])
def test_the_turns_shown_are_those_in_which_it_reaches_a_party_that_stands_still(x):
    scene = with_the_lamp()
    scene.repeat(f"go {x} 1", lambda: scene.at == (x, 1))
    shown = scene.known.pursuit.turns
    assert turns_until_seized(scene) == shown


def test_standing_on_its_square_is_no_refuge():
    scene = with_the_lamp()
    assert scene.world.follower.at == scene.known.at
    assert turns_until_seized(scene) == GRACE + 1
    assert turns_until_seized(scene) == follower.AFTER_A_GRAB // follower.A_TURN + 1


def test_the_party_cannot_run_through_it():
    scene = with_the_lamp()
    scene.world.follower = Follower(1, square(55, 1))
    scene.load("save", ESCAPES).do("go up")
    assert scene.of(Seized) and scene.at == (55, 1)
    assert not scene.do("go up").of(Seized) and scene.at < (55, 1)


def test_the_hindmost_saves_or_is_gone():
    scene = with_the_lamp().do("march h1 4").load("save", ESCAPES, FAILS)
    scene.repeat("wait", lambda: len(scene.known.heroes) < 4)
    assert scene.of(Seized) == [Seized("h1", escaped=True), Seized("h1")]
    assert scene.known.fallen == {"h1": FOLLOWER}


def test_it_cannot_be_fought_and_takes_a_party_that_stays():
    scene = with_the_lamp().load("save", *[FAILS] * 4)
    assert "nobody here to fight" in scene.refuses("fight")
    scene.repeat("wait", lambda: scene.known.ending)
    assert (scene.known.ending.outcome, scene.known.ending.cause) == ("wiped", FOLLOWER)


def behind_a_door():
    scene = with_the_lamp("<" + "." * 53 + "+....>")
    return scene.do("go 54 1")


def test_a_spiked_door_holds_it_for_a_while_and_is_never_opened():
    open_door, spiked = behind_a_door().do("wait"), behind_a_door().do("spike shut")
    gained = spiked.known.pursuit.turns - open_door.known.pursuit.turns
    assert gained == follower.HELD_DOOR // follower.A_TURN
    shown = spiked.known.pursuit.turns
    assert turns_until_seized(spiked) == shown
    assert not any(event.pursuit.at for event in spiked.of(FollowerSensed))
    assert square(55, 1) in spiked.world.here.spiked - spiked.world.here.open.keys()


@pytest.mark.parametrize("hold", ["barred", "sealed"])
def test_a_bar_or_a_spell_holds_it_as_a_spike_does(hold):
    scene, door = behind_a_door(), square(55, 1)
    here = scene.world.here
    del here.open[door]
    getattr(here, hold).update({door: 999})
    assert scene.do("wait").known.pursuit == behind_a_door().do("spike shut").known.pursuit


def test_it_goes_the_long_way_round_a_shortcut():
    grid = "\n".join(["#" * 43, "#<.+...>" + "#" * 35, "#.###" + "." * 37 + "#"])
    grid += "\n" + "\n".join(["#." + "#" * 39 + ".#", "#" + "." * 41 + "#", "#" * 43])
    shown = []
    for door in (Door(square(3, 1)), Door(square(3, 1), "barred", bar_side=square(4, 1))):
        scene = Campaign(depth(grid, doors=(door,), entrance=square(5, 1), lamp=(6, 1)))
        shown.append(scene.do("open 6 1", "open 3 1", "step west").known.pursuit.turns)
        assert scene.at <= (2, 1)
    assert shown[1] - shown[0] >= 80 // follower.A_TURN


@pytest.mark.parametrize(("way", "arrival"), [("up", 1), ("down", 3)])
def test_it_follows_by_the_stairs_up_or_down(way, arrival):
    scene = with_the_lamp("<...>", at=3, above=[depth("<>")], below=[depth("<..>")]).do(f"stairs {way}")
    shown = scene.known.pursuit.turns
    assert turns_until_seized(scene) == shown
    assert scene.world.follower.depth == scene.known.depth == arrival


def test_it_gains_ground_in_every_round_of_a_fight():
    scene = with_the_lamp("<" + "." * 20 + ">", lair(16, 1, "zombie"), at=8)
    scene.known.encounter.foes[0].hp = 5000
    charm = next(name for name, item in scene.known.content.items.items() if item.kind == "charm")
    scene.hero("h4").gear["charm"] = charm
    scene.load("save", FAILS).repeat("fight", lambda: len(scene.known.heroes) < 4)
    charged = scene.at[0] - 8
    assert scene.known.encounter.round == (follower.HEAD_START + charged) // follower.A_ROUND + 1
    assert scene.win_the_fight().to_town().known.ending.outcome == "won"
    assert charm not in scene.pack


@pytest.mark.parametrize(
    ("monster", "x", "wakes"),
    [
        ("goblin", 3 + follower.WAKING, True),
        ("goblin", 4 + follower.WAKING, False),
        ("fire-beetle", 15, False),
    ],
)
def test_lairs_near_by_come_out_even_through_a_door_but_guardians_stay(monster, x, wakes):
    scene = with_the_lamp("<>..+" + "." * 20, lair(x, 1, monster), at=3)
    (band,) = scene.bands
    assert (band.aim == "hunt" and band.mood == "attack") == wakes == (band.at != square(x, 1))
