from crawler.bot.habits import RECKLESS
from crawler.bot.player import Bot
from crawler.rules.combat import ranks
from tests.bot.playing import next_commands, round_of
from tests.scenes import Scene, lair

HALL = """
    #################
    #<..........+...#
    #################
"""


def meeting(monster, number=1, reaction=(1, 1), **more):
    """The party has just opened the door on them, and nobody is surprised."""
    scene = Scene(HALL, depth_map={"lairs": (lair(15, 1, monster, number),)}, **more)
    scene.load("encounter.surprise", 6, 6).load("encounter.reaction", *reaction)
    while not scene.known.encounter:
        scene.do("east")
    return scene


def test_it_talks_to_those_who_will_listen():
    assert next_commands(meeting("goblin", 2, reaction=(2, 2))) == ["talk"]


def test_it_pays_those_too_strong_to_fight():
    scene = meeting("orc-champion", 2)
    scene.known.party.gold = 1000
    assert next_commands(scene) == ["bribe"]


def test_it_runs_from_a_hopeless_fight_and_spikes_the_door():
    assert next_commands(meeting("wight", 3)) == ["flee spike"]
    assert next_commands(meeting("wight", 3), bot=Bot(RECKLESS)) == ["go up"]


def test_it_saves_its_mags_in_an_easy_fight_and_spends_them_in_a_hard_one():
    assert not any("cast" in command for command in round_of(meeting("giant-rat")))
    assert any(command.startswith("order h4 cast") for command in round_of(meeting("skeleton", 7)))


def test_it_heals_a_hero_in_danger():
    scene = meeting("skeleton", 4)
    scene.hero("h1").hp = 2
    assert any(command.endswith("healing-potion h1") for command in round_of(scene))


def test_only_the_back_rank_cries_and_goes_all_out():
    commands = round_of(meeting("ghoul", 4, level=6))
    assert {"shift h3 2 standing", "cry h3 on standing"} <= set(commands)
    assert not any(command.startswith(("shift h1", "cry h1")) for command in commands)


def test_a_wounded_veteran_with_no_cure_takes_the_guard():
    scene = meeting("zombie", 3, level=6)
    while not ranks.engaged(scene.known, scene.known.encounter):
        scene.do("fight")
    scene.known.party.pack, scene.hero("h2").mags, scene.hero("h1").hp = {}, 0, 5
    assert "order h1 guard" in round_of(scene)
