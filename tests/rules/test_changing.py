"""A wall falls, a room floods: the truth changes at once, and the chart when the party sees it."""

import gc
import weakref

import pytest

from crawler.bot.player import Bot
from crawler.model.depth_map import (
    FLOOR,
    MOSS,
    PILLAR,
    ROCK,
    RUBBLE,
    WATER,
    Chest,
    Clue,
    Group,
    Person,
    Room,
    Trap,
)
from crawler.model.events.changes import ChangeSeen, SquaresChanged
from crawler.model.events.exploring import Arrived, DepthMade, PileLeft, RoomEntered, Walked
from crawler.model.record import clone
from crawler.model.squares import square
from crawler.rules import game
from crawler.rules.core.referee import Referee
from crawler.rules.monsters import arrivals, wandering
from crawler.rules.moving import routes
from crawler.rules.seeing import field_of_view, rumours
from crawler.text.narration import narrate
from tests.changing import MATERIALS, change
from tests.scenes import Scene, lair

HALL = """
    #########
    #<...#..#
    #....#..#
    #########
"""
# From the stairs, nothing of the lower passage can be seen.
LOOP = """
    ###########
    #<........#
    #.#######.#
    #.#######.#
    #.........#
    ###########
"""
BEND = """
    ###########
    #<........#
    #########.#
    #########.#
    #.........#
    ###########
    #....######
    ###########
"""


def told(scene):
    return " ".join(entry.text for entry in narrate(scene.known, scene.events))


def charted(grid, **how):
    """Explored, with the party back on the stairs."""
    scene = Scene(grid, rest_after=100, **how).wear(None)
    while routes.to_unexplored(scene.known, scene.known.at):
        scene.do("explore")
    while scene.at != (1, 1):
        scene.do("go 1 1")
    return scene


def test_a_wall_falls_in_sight_and_what_lay_behind_it_is_seen():
    scene = Scene(HALL)
    assert square(7, 1) not in scene.known.chart.seen
    assert change(scene, RUBBLE, (5, 1))
    assert told(scene) == "A way has opened in the rock."
    assert scene.known.chart.mark(square(5, 1)) == RUBBLE
    assert scene.do("go 7 1").at == (7, 1)


@pytest.mark.parametrize(
    ("was", "now", "words"),
    [
        (FLOOR, ROCK, "Solid rock stands where there was none."),
        (ROCK, PILLAR, "A pillar stands where there was none."),
        (PILLAR, RUBBLE, "A pillar has fallen."),
        (FLOOR, WATER, "Water has spread over the floor."),
        (WATER, FLOOR, "The water has drained away."),
        (WATER, RUBBLE, "Rubble has come down on the floor."),
        (FLOOR, MOSS, "Moss has grown over the floor."),
        (MOSS, FLOOR, "The floor has been laid bare."),
    ],
)
def test_the_log_tells_a_change(was, now, words):
    scene = Scene(HALL)
    change(scene, was, (3, 1), (3, 2))
    change(scene, now, (3, 1), (3, 2))
    assert told(scene) == words


def test_a_change_that_comes_into_sight_step_by_step_is_told_once_after_the_walk():
    scene = charted(BEND)
    change(scene, WATER, *((x, 4) for x in range(1, 10)))
    scene.do("go 6 4")
    assert len(scene.of(ChangeSeen)) > 1
    assert told(scene).startswith("You walk 140 ft and arrive. Water has spread over the floor.")
    assert told(scene).count("Water") == 1


@pytest.mark.parametrize("into", MATERIALS)
def test_a_change_out_of_sight_leaves_the_party_knowing_nothing(into):
    scene = charted(LOOP)
    before = clone(scene.known)
    assert change(scene, into, (5, 4), (5, 5))
    assert [event.secret for event in scene.events] == [True] and scene.known == before
    assert scene.world.terrain.mark(square(5, 4)) == scene.world.terrain.mark(square(5, 5)) == into


def test_a_gap_is_seen_from_wherever_the_wall_was():
    scene = charted(BEND).do("go 8 4")
    change(scene, FLOOR, (4, 5))
    assert square(4, 5) not in field_of_view.view(scene.world, True, scene.known.at)
    assert told(scene) == "A way has opened in the rock."


def test_a_change_behind_a_door_that_has_swung_shut_is_not_seen():
    scene = charted("########\n#<..+..#\n########")
    scene.world.here.open.clear()
    scene.known.chart.mark_door(square(4, 1), open=True)
    change(scene, ROCK, (5, 1))
    assert not scene.door(4, 1).open and not scene.of(ChangeSeen)


def test_a_change_undone_before_it_is_seen_is_never_told():
    scene = charted(BEND)
    change(scene, ROCK, (5, 4))
    change(scene, FLOOR, (5, 4))
    assert scene.do("go 3 4").at == (3, 4) and not scene.of(ChangeSeen)


def test_a_square_first_seen_after_it_changed_is_no_news():
    scene = Scene(BEND).wear(None)
    change(scene, WATER, (9, 4))
    scene.do("east", "east")
    assert scene.known.chart.mark(square(9, 4)) == WATER and not scene.of(ChangeSeen)


@pytest.mark.parametrize("dark", [False, True])
def test_a_walk_by_a_stale_chart_stops_at_the_new_wall_and_the_next_goes_round(dark):
    scene = charted(LOOP)
    scene.known.party.doused = dark
    change(scene, ROCK, (4, 4))
    scene.do("go 6 4")
    assert (scene.at, scene.stop) == ((3, 4), "blocked")
    assert told(scene).startswith("After 50 ft you find the way blocked. Solid rock stands where")
    walked = [at for walk in scene.do("go 6 4", "go 9 4", "go 6 4").of(Walked) for at in walk.path]
    assert scene.at == (6, 4) and square(9, 1) in walked and square(4, 4) not in walked


def test_a_wall_that_nobody_has_looked_at_is_not_walked_into():
    scene = Scene(HALL)
    SquaresChanged([square(2, 1)], ROCK).apply(scene.world)
    assert scene.do("east").at == (1, 1)
    assert told(scene).startswith("Solid rock stands where there was none. You get no farther.")
    assert scene.refuses("east") == "There is no way through there."


def test_a_remembered_route_does_not_outlive_a_wall_that_moves():
    """The chart has as many squares of floor afterwards as before."""
    rows = ["#" * 72, "#<" + "." * 69 + "#", "#." + "#" * 68 + ".#", "#.#" + "." * 68 + "#", "#" * 72]
    scene, goal = charted("\n".join(rows)), square(70, 1)
    assert len(routes.route(scene.known, [goal])) == 69
    scene.known.at = square(1, 3)
    change(scene, FLOOR, (2, 3))
    scene.known.at = square(1, 1)
    change(scene, ROCK, (3, 1))
    assert len(routes.route(scene.known, [goal])) == 73


def test_exploring_finds_a_way_that_has_opened():
    scene = charted(BEND).do("go 1 4", "go 8 4")
    scene.refuses("explore")
    change(scene, FLOOR, (4, 5))
    scene.do("explore")
    assert scene.known.chart.floor >= {square(x, 6) for x in range(1, 5)}


def test_the_bot_takes_a_way_that_has_opened_and_no_longer_calls_it_a_dead_end():
    scene, bot = charted(BEND.replace("#....######", "#...>######")).do("go 1 4"), Bot()
    bot.choose(scene.known)
    assert square(1, 4) in bot._memory.edges(scene.known).dead_ends
    change(scene, FLOOR, (1, 5))
    assert change(scene, FLOOR, (1, 2), (1, 3)) and change(scene, ROCK, (5, 4))
    ends = bot._memory.edges(scene.known).dead_ends
    assert square(1, 4) not in ends and square(4, 4) in ends
    for _ in range(20):
        if not scene.known.ending:
            game.play(scene.world, bot.choose(scene.known))
    assert scene.known.ending.outcome == "won"


def test_a_tale_of_the_way_down_puts_the_chart_right():
    scene = charted(LOOP.replace("#.........#", "#....>....#"))
    change(scene, FLOOR, (5, 3))
    change(scene, FLOOR, (8, 3), (7, 3), (6, 3))
    assert change(scene, ROCK, (4, 4), (6, 4))
    ref = Referee(scene.world)
    assert rumours.rumour(ref) == "way"
    rumours.tell(ref, "way")
    assert routes.route(scene.known, [square(5, 4)]) == rumours.way_down(ref)


def test_ground_stays_known_under_water_but_not_once_it_has_been_rock():
    scene, at = charted(LOOP).do("go 4 1", "go 1 1"), square(3, 1)
    change(scene, WATER, (3, 1))
    assert routes.cost(scene.known, at) == 1
    change(scene, ROCK, (3, 1))
    change(scene, FLOOR, (3, 1))
    assert routes.cost(scene.known, at) > 1


def test_a_room_gains_and_loses_squares_and_keeps_its_id():
    scene = Scene(HALL, depth_map={"rooms": (Room(((2, 1, 4, 2),), name="hall"),)}).do(
        "step east", "step south"
    )
    room, chart = square(2, 1), scene.known.chart
    change(scene, FLOOR, (5, 2))
    change(scene, ROCK, (2, 1))
    inside = {square(x, y) for x, y in ((3, 1), (4, 1), (2, 2), (3, 2), (4, 2), (5, 2))}
    assert scene.world.terrain.room_squares == chart.room_floor == {room: inside}
    assert scene.world.terrain.room_of == chart.room_of == dict.fromkeys(inside, room)
    assert not scene.do("go 5 2").of(RoomEntered)


def test_a_room_that_was_all_rock_is_read_out_once_it_is_opened():
    scene = Scene(HALL, depth_map={"rooms": (Room(((5, 1, 1, 2),), name="niche"),)})
    change(scene, FLOOR, (5, 2))
    assert [room.name for room in scene.do("go 5 2").of(RoomEntered)] == ["niche"]
    scene.do("go 1 1")
    change(scene, ROCK, (5, 2))
    assert not scene.world.terrain.rooms


def test_monsters_go_round_a_new_wall_and_through_a_new_gap():
    scene = Scene(LOOP, depth_map={"lairs": (lair(5, 4, "orc"),)})

    def way():
        return wandering.way_to_party(Referee(scene.world), scene.bands[0])[0]

    assert len(way()) == 6
    change(scene, PILLAR, (3, 4))
    assert len(way()) == 14
    change(scene, FLOOR, (5, 2), (5, 3))
    assert way()[:2] == [square(5, 3), square(5, 2)]
    change(scene, ROCK, (2, 1), (1, 2))
    assert way() == []


def test_a_wall_between_the_sides_ends_a_fight():
    scene = Scene(BEND, depth_map={"lairs": (lair(9, 1, "skeleton", 4),)})
    scene.load("encounter.surprise", 6, 6).do("east")
    assert scene.known.encounter and change(scene, ROCK, (scene.at[0] + 1, 1))
    hp = [one.hp for one in (*scene.known.company, *scene.known.encounter.foes)]
    assert not scene.do("fight").known.encounter
    assert [one.hp for one in (*scene.known.company, *scene.bands[0].foes)] == hp


def test_wanderers_appear_only_on_floor_that_now_leads_to_the_party():
    scene = Scene(HALL, depth_map={"wandering": (Group("orc"),)})
    change(scene, FLOOR, (5, 1))
    assert arrivals._places(scene.world, 20) == [square(7, 2)]
    change(scene, ROCK, (3, 1), (3, 2))
    assert arrivals._places(scene.world, 20) == [square(2, 2)]


CROWDED = """
    ##############
    #<..........>#
    #.#+##########
    #..........###
    ##############
"""
TAKEN = {
    "the party": (2, 1), "a chest": (4, 3), "a trap": (5, 3), "a clue": (6, 3), "a person": (7, 3),
    "a lair": (8, 3), "a band": (9, 3), "a pile": (3, 1),
}  # fmt: skip
FIXED = {"stairs up": (1, 1), "stairs down": (12, 1), "a door": (3, 2), "west": (-1, 1), "south": (2, 5)}


def crowded():
    at = {thing: square(*place) for thing, place in TAKEN.items()}
    depth_map = {
        "chests": (Chest(at["a chest"], hidden=True),),
        "traps": (Trap(at["a trap"], "pit"),),
        "clues": (Clue(at["a clue"], "A draught."),),
        "people": (Person(at["a person"], "Ota"),),
        "lairs": (lair(*TAKEN["a lair"], "orc"),),
    }
    scene = Scene(CROWDED, depth_map=depth_map).do("step east")
    PileLeft(Chest(at["a pile"], items=("torch",))).apply(scene.world)
    scene.bands[0].at = at["a band"]
    scene.world.here.roaming.add(scene.bands[0].id)
    return scene


@pytest.mark.parametrize("into", [ROCK, PILLAR])
@pytest.mark.parametrize("thing", TAKEN)
def test_nothing_is_buried_and_a_refused_change_changes_no_square(thing, into):
    scene = crowded()
    before = clone(scene.world)
    assert not change(scene, into, (10, 3), TAKEN[thing])
    assert scene.world == before and not scene.events
    assert change(scene, into, (10, 3)) and change(scene, WATER, TAKEN[thing])


@pytest.mark.parametrize("place", FIXED)
def test_doors_stairs_and_what_is_off_the_map_never_change(place):
    assert not any(change(crowded(), into, FIXED[place]) for into in MATERIALS)


def test_another_depth_changes_unseen_and_is_found_so_on_return():
    scene = Scene(HALL)
    assert not change(scene, WATER, (2, 1), depth=2)
    for event in (DepthMade(2, scene.world.depth_map), Arrived(2, square(1, 1))):
        event.apply(scene.world)
    assert change(scene, WATER, (2, 1), depth=1)
    assert scene.events == [SquaresChanged([square(2, 1)], WATER, 1)]
    assert scene.world.terrain.mark(square(2, 1)) == FLOOR
    scene.known.charts[1].left_by = square(1, 1)
    assert "Water has spread over the floor." in told(scene.do("wait", "go up"))


def test_a_change_in_one_run_leaves_another_on_the_same_map_alone():
    scene = Scene(HALL)
    other = game.begin(scene.setup)[0]
    change(scene, FLOOR, (5, 1))
    assert other.depth_map is scene.world.depth_map and square(5, 1) not in other.terrain.floor
    assert square(6, 1) not in field_of_view.view(other, True, square(1, 1))


def test_nothing_keeps_a_finished_runs_map_or_routes():
    scene = charted("#" * 90 + "\n#<" + "." * 87 + "#\n" + "#" * 90)
    change(scene, WATER, (2, 1))
    routes.route(scene.known, [square(88, 1)])
    parts = (scene.world.depth_map.terrain, scene.world.terrain, scene.known.chart.floor)
    left = [*map(weakref.ref, parts)]
    del scene, parts
    gc.collect()
    assert [part() for part in left] == [None] * 3
