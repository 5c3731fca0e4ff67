import pytest
from msgspec.structs import replace

from crawler.bot.habits import USUAL
from crawler.bot.sim.trial import play_out
from crawler.model.commands import Command
from crawler.model.depth_map import DOWN, UP
from crawler.model.events.campaign import LightRanOut
from crawler.model.party import TORCH
from crawler.parties.advancement import perks_on_offer
from crawler.rules import game
from crawler.rules.campaign import challenge
from crawler.rules.core import constants
from crawler.rules.dealing import deal
from crawler.rules.time.light import turns_of_light


def quiet_challenge(name="quiet"):
    """The party stands on the stairs, and nothing wanders."""
    setup = deal(name, "BBB-CCC-DDD")
    return replace(setup, options=setup.options.changed({"wandering_chance": 0}))


def played(*commands, haul=1000, torches=None, lose=0):
    world = game.begin(quiet_challenge())[0]
    party = world.known.party
    party.haul, party.gold = haul, party.gold + haul
    party.order = party.order[: challenge.HEROES - lose]
    if torches is not None:
        party.pack[TORCH], party.light_left = torches, 1
    party.pack = {item: count for item, count in party.pack.items() if count}
    return world, [event for command in commands for event in game.play(world, Command.parse(command))]


@pytest.mark.parametrize("name", "abcdefgh")
def test_a_dealt_party_stands_below_with_nothing_left_to_pick(name):
    world = game.begin(deal(name, "X"))[0]
    known, marks = world.known, "".join(world.depth_map.rows)
    assert known.depth == known.first_depth == known.last_depth and not known.goal
    assert UP in marks and DOWN not in marks
    assert len({hero.calling for hero in known.heroes}) == challenge.HEROES
    assert not any(it.new_spells or it.points or perks_on_offer(known.content, it) for it in known.heroes)
    assert turns_of_light(known) == challenge.TORCHES * constants.TORCH_TURNS
    assert [known.content.items[item].kind for item in known.party.pack].count("relic") == 1


def test_the_name_alone_decides_the_game():
    assert deal("a", "X") == deal("a", "X")
    assert deal("a", "X").company != deal("b", "X").company


@pytest.mark.parametrize(("lose", "score"), [(0, 3000), (1, 2750), (3, 2250)])
def test_coming_up_ends_it_and_scores_treasure_light_and_the_living(lose, score):
    ending = played("stairs", lose=lose)[0].known.ending
    assert (ending.outcome, ending.score) == ("won", score)


def test_leaving_with_nothing_scores_nothing():
    ending = played("stairs", haul=0)[0].known.ending
    assert (ending.outcome, ending.score) == ("retired", 0)


def test_the_last_turn_of_light_is_enough_for_the_stairs():
    assert played("stairs", torches=0)[0].known.ending.score == 3000


def test_light_that_has_run_out_is_not_made_good_by_a_torch_found_later():
    world, events = played("wait", "wait", torches=0)
    assert events.count(LightRanOut()) == 1
    world.known.party.pack[TORCH] = 1
    for command in ("wait", "stairs"):
        game.play(world, Command(command))
    assert world.known.ending.score == 2000


def test_changing_torches_is_not_running_out():
    assert played("wait", "wait", "stairs", torches=1)[0].known.ending.score == 3000


@pytest.mark.parametrize("name", "abcd")
def test_the_bot_plays_one_to_its_end(name):
    assert play_out(deal(name, "X"), USUAL, 500).outcome in ("won", "wiped", "retired")
