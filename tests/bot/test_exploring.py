import pytest

from crawler.bot.habits import RECKLESS, USUAL
from crawler.bot.memory import JOURNEYS
from crawler.bot.player import Bot
from crawler.model.depth_map import Chest, Clue, Door, Person
from crawler.model.events.fights import EncounterBegan
from crawler.model.squares import square
from tests.bot.playing import next_commands, play, verbs
from tests.scenes import Scene, lair

DOOR = """
    #########
    #<.+...>#
    #########
"""
SIDE_ROOM = """
    ##############
    #<..........>#
    ###+##########
    ##...#########
    ##..$#########
    ##############
"""
SECRET = """
    #########
    #<..S..>#
    #########
"""


def test_it_listens_before_it_opens():
    assert next_commands(Scene(DOOR), 2) == ["listen 3 1", "open 3 1"]


def test_the_reckless_bot_just_opens():
    assert next_commands(Scene(DOOR), bot=Bot(RECKLESS)) == ["open 3 1"]


def test_it_wedges_a_door_once_it_knows_that_it_sticks():
    scene = Scene(DOOR.replace("+", "%")).load("door.force", 6, 1)
    assert next_commands(scene, 3) == ["listen 3 1", "open 3 1", "wedge 3 1"]
    assert scene.door(3, 1).spiked


def test_the_thief_searches_a_chest_and_disarms_what_she_finds():
    scene = Scene("######\n#<.$>#\n######", "[[chest]]\nat = [3, 1]\ntrap = 'poison-needle'")
    scene.load("search.treasure-trap", 1)
    assert next_commands(scene, 3) == ["search 3 1", "pick 3 1", "open 3 1"]


def test_everyone_searches_a_clue():
    scene = Scene(SECRET, depth_map={"clues": (Clue(square(3, 1), "A draught."),)})
    assert next_commands(scene) == ["search 3 1"]


def test_it_rests_after_an_hour_and_the_reckless_bot_does_not():
    scene = Scene(DOOR).do(*["wait"] * 6)
    assert Bot().choose(scene.known).verb == "rest"
    assert Bot(RECKLESS).choose(scene.known).verb == "open"


def test_it_explores_everything_before_the_last_stairs():
    scene = Scene(SIDE_ROOM)
    play(scene.world)
    assert scene.known.ending.outcome == "won"
    assert scene.known.banked == 50


def test_it_carries_the_goal_out():
    extra = "goal = 'undying-lamp'\n[[chest]]\nat = [4, 4]\nitems = ['undying-lamp']"
    scene = Scene(SIDE_ROOM, extra)
    play(scene.world)
    assert (scene.known.ending.outcome, scene.known.depth) == ("won", 0)


def test_it_fetches_a_key_for_a_lock_that_it_cannot_pick():
    depth_map = {
        "doors": (Door(square(3, 1), "locked", key="iron-key"),),
        "chests": (Chest(square(1, 9), items=("iron-key",), loose=True),),
    }
    scene = Scene("#######\n#<.+.>#\n" + "#.#####\n" * 8 + "#######", depth_map=depth_map).load(
        "lock.pick", 100
    )
    commands, _ = play(scene.world)
    assert scene.known.ending.outcome == "won"
    assert commands.count("pick 3 1") == 1


def test_it_searches_the_walls_when_there_is_no_other_way_on():
    scene = Scene("#########\n#<..#####\n#...S..>#\n#...#####\n#########").load(
        "search.secret-door", *[1] * 40
    )
    play(scene.world)
    assert scene.known.ending.outcome == "won"


@pytest.mark.parametrize("careful", [True, False])
def test_it_retires_when_nothing_at_all_is_left(careful):
    scene = Scene(SECRET).load("search.secret-door", *[6] * 40)
    commands, _ = play(scene.world, Bot(USUAL if careful else RECKLESS))
    assert scene.known.ending.outcome == "retired"
    assert ("search" in verbs(commands)) == careful


@pytest.mark.parametrize(("monster", "goes_in"), [("kobold", True), ("dragon", False)])
def test_it_goes_in_only_to_what_it_can_beat(monster, goes_in):
    scene = Scene(SIDE_ROOM, depth_map={"lairs": (lair(2, 4, monster),)}).load("door.listen", 1)
    _, events = play(scene.world)
    assert scene.known.ending.outcome == "won"
    assert any(isinstance(event, EncounterBegan) for event in events) == goes_in


def test_it_frees_a_captive_and_takes_them_along():
    scene = Scene(DOOR, depth_map={"people": (Person(square(2, 1), "Ludmila"),)})
    assert next_commands(scene, 2) == ["talk h5", "recruit h5"]


def test_a_secret_that_it_has_not_found_changes_no_choice():
    with_door, without = Scene(SECRET), Scene(SECRET.replace("S", "#"))
    for scene in (with_door, without):
        scene.load("search.secret-door", *[6] * 40)
    assert play(with_door.world)[0] == play(without.world)[0]


def test_it_gives_up_a_journey_that_never_gets_anywhere():
    scene, bot = Scene("#" * 30 + "\n#<" + "." * 26 + ">#\n" + "#" * 30), Bot(RECKLESS)
    wishes = []
    for _ in range(JOURNEYS + 2):
        wishes.append(str(bot.choose(scene.known)))
        scene.do("wait")
    assert wishes[:-1] == ["explore 7 1"] * (JOURNEYS + 1)
    assert wishes[-1] == "go out"
