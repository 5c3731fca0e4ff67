"""Journeys end, and remembering their way changes nothing but the time that they take."""

from random import Random

import pytest
from msgspec.structs import replace

from crawler.content import loader
from crawler.dungeons.generator import generate
from crawler.model.commands import Command
from crawler.model.depth_map import Dungeon
from crawler.model.squares import Flood
from crawler.rules import game
from crawler.rules.moving import routes, shortest_path, targets
from crawler.rules.preparing import prepare
from tests.random_play import attempt, generated_setup, random_command, twin_setup
from tests.scenes import Scene


def journeys(setup, forgetful):
    """Every answer to random commands, each given several times as a traveller would."""
    world, rng, answers = game.begin(setup)[0], Random(1), []
    for _ in range(150):
        if world.known.ending:
            break
        command = random_command(world.known, rng)
        for _ in range(3 if command.verb in ("go", "explore") else 1):
            for chart in world.known.charts.values() if forgetful else ():
                chart.cache.revise()
            answers.append(attempt(world, command))
    return answers


@pytest.mark.parametrize("seed", range(3))
def test_a_remembered_way_is_the_one_that_would_be_found_afresh(seed):
    for setup in (generated_setup(seed), twin_setup(seed, 1)):
        assert journeys(setup, forgetful=False) == journeys(setup, forgetful=True)


def repeat_until_refused(world, command):
    assert any(isinstance(attempt(world, command), str) for _ in range(1000))


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_explore_charts_all_that_can_be_reached_and_go_finds_the_way_back(seed, dark):
    depth_map = replace(
        generate(loader.content(), str(seed), seed % 16 + 1), lairs=(), traps=(), wandering=()
    )
    world, _ = game.begin(prepare(str(seed), Dungeon("Empty", (depth_map,))))
    world.known.party.doused, world.known.party.light_left = dark, 2000
    repeat_until_refused(world, Command("explore"))
    here, known = world.here, world.known
    shut = here.secret | here.barred | (here.locked & world.terrain.door_squares)
    assert set(Flood(known.at, world.terrain.floor, shut).within(10**4)) - here.secret <= known.chart.floor
    repeat_until_refused(world, Command.at("go", depth_map.entrance))
    assert known.at == depth_map.entrance


def test_a_long_journey_is_worked_out_once(monkeypatch):
    scene = Scene("#" * 90 + "\n#<" + "." * 87 + "#\n" + "#" * 90).wear(None).do(*["east"] * 8)
    floods = []
    monkeypatch.setattr(shortest_path, "Flood", lambda *args: floods.append(args) or Flood(*args))
    assert scene.do(*["go 1 1"] * 3).at == (1, 1)
    assert len(floods) == 1
    assert routes.route(scene.known, [scene.known.at]) == []


def test_no_way_is_looked_for_to_stairs_that_have_not_been_found(monkeypatch):
    scene = Scene("#####\n#<..#\n#####")
    monkeypatch.setattr(shortest_path, "Flood", None)
    assert routes.route(scene.known, scene.known.chart.stairs(">")) is None


@pytest.mark.parametrize("passing", [False, True])
def test_a_square_asked_about_alone_is_reached_as_it_is_among_all(passing):
    depth_map = replace(generate(loader.content(), "reach", 1), lairs=(), traps=(), wandering=())
    world, _ = game.begin(prepare("reach", Dungeon("Empty", (depth_map,))))
    repeat_until_refused(world, Command("explore"))
    known = world.known
    every = {it.at: [it] for it in targets.in_reach(known, lambda known, at: True, passing)}
    assert routes.nearby(known).came_from.keys() < every.keys() < known.chart.floor
    for at in known.chart.seen:
        assert targets.at_square(known, at, lambda known, at: True, passing) == every.get(at, [])


def test_ways_from_one_square_share_a_flood_and_each_is_as_if_found_alone():
    depth_map = replace(generate(loader.content(), "ways", 2), lairs=(), traps=(), wandering=())
    world, _ = game.begin(prepare("ways", Dungeon("Empty", (depth_map,))))
    repeat_until_refused(world, Command("explore"))
    chart, start, rng = world.known.chart, world.known.at, Random(1)
    blocked = set(rng.sample(sorted(chart.doors), 2))
    for _ in range(100):
        goals, alone = set(rng.sample(sorted(chart.seen), 3)), Flood(start, chart.floor, blocked)
        goal = alone.first_of(goals)
        assert shortest_path.nearest(chart, start, blocked, goals) == (goal and alone.back_from(goal))
