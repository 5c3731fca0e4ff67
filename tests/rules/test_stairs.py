"""Between depths, and up to town."""

from crawler.model.commands import Command
from crawler.model.depth_map import Dungeon
from crawler.model.events.bands import BandAppeared
from crawler.model.knowledge import TOWN
from crawler.rules import game
from crawler.rules.core.referee import Referee
from crawler.rules.moving import stairs
from crawler.rules.preparing import prepare
from tests.scenes import Scene, small_map

GRID = "######\n#<.>.#\n######"


def test_the_way_back_up_ends_at_the_stairs_that_were_taken_down():
    world, _ = game.begin(
        prepare("scene", Dungeon("Two", small_map(GRID).depths * 2), rules={"wandering_chance": 0})
    )
    places = []
    for way in ("down", "up"):
        game.play(world, Command("stairs", (way,)))
        places.append((world.known.depth, world.known.at % 1000, world.known.turn))
    assert places == [(2, 1, 1), (1, 3, 2)]


def test_the_first_stairs_lead_to_town_where_the_hour_starts_afresh():
    scene = Scene(GRID).do(*["wait"] * 8, "stairs up")
    assert (scene.known.depth, scene.known.party.active) == (TOWN, 0)


def test_a_seeds_depths_and_lairs_do_not_depend_on_what_the_party_did():
    def second_depth(searches):
        world, _ = game.begin(prepare("same", rules={"wandering_chance": 0}))
        for _ in range(searches):
            game.play(world, Command("search"))
        game.play(world, Command("reseed", (str(searches),)))
        stairs.enter(ref := Referee(world), 2)
        return world.depth_map, [event for event in ref.events if isinstance(event, BandAppeared)]

    assert second_depth(0) == second_depth(2)
    assert second_depth(0)[1]
