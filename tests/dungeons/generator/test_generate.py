import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from statistics import mean

import pytest

from crawler.content import loader
from crawler.content.factions import factions
from crawler.dungeons.generator import generate, lairs, recipes
from crawler.model.setup import LAST_DEPTH, PRIZE_DEPTH
from crawler.rules.core import constants
from tests.dungeons.generator import catalogue, checker, setting_off

CONTENT = loader.content()
DEPTHS = range(1, LAST_DEPTH + 1)
SEEDS = [f"sample {number}" for number in range(12)]


@cache
def descent(seed):
    return [generate(CONTENT, seed, depth) for depth in DEPTHS]


def sample():
    return [depth_map for seed in SEEDS for depth_map in descent(seed)]


def traits(lair):
    return CONTENT.monsters[lair.groups[0].monster].abilities


@pytest.mark.parametrize("seed", SEEDS)
def test_every_depth_is_sound(seed):
    assert [checker.faults(depth_map, depth) for depth, depth_map in enumerate(descent(seed), 1)] == [
        []
    ] * LAST_DEPTH


def test_the_catalogue_of_seeds_holds():
    assert catalogue.catalogue() == catalogue.FILE.read_text(encoding="utf-8"), catalogue.__doc__


def test_another_process_with_another_hash_order_agrees():
    code = "from tests.dungeons.generator.catalogue import catalogue; print(ascii(catalogue()))"
    env, root = os.environ | {"PYTHONHASHSEED": "4711"}, Path(__file__).parents[3]
    printed = subprocess.check_output([sys.executable, "-c", code], env=env, cwd=root, text=True)
    assert printed.strip() == ascii(catalogue.catalogue())


def test_a_depth_does_not_depend_on_those_made_before():
    backwards = [generate(CONTENT, SEEDS[0], depth) for depth in reversed(DEPTHS)]
    assert backwards[::-1] == descent(SEEDS[0])


@pytest.mark.parametrize("seed", ["", " ", "žluťoučký kůň 🐉", "x" * 5000])
def test_any_text_is_a_seed(seed):
    assert checker.faults(generate(CONTENT, seed, PRIZE_DEPTH), PRIZE_DEPTH) == []


def test_size_loops_and_the_walk_between_the_stairs():
    tuning = recipes.tuning()
    least = tuning.open_rooms[0] + tuning.vaults[0] + tuning.secret_rooms[0]
    for depth_map in sample():
        assert least <= len(depth_map.rooms) <= 20
        assert len(depth_map.rows) <= tuning.height and len(depth_map.rows[0]) <= tuning.width
        assert checker.open_loops(depth_map) >= 2
        assert all(
            tuning.stairs_apart[0] <= far <= tuning.stairs_apart[1] for far in checker.stairs_apart(depth_map)
        )


def test_no_theme_comes_twice_above_the_prize_and_no_name_comes_twice_at_all():
    for seed in SEEDS:
        depth_maps = descent(seed)
        assert len({depth_map.theme for depth_map in depth_maps[:PRIZE_DEPTH]}) == PRIZE_DEPTH
        assert len({depth_map.name for depth_map in depth_maps}) == LAST_DEPTH
        people = [person.name for depth_map in depth_maps for person in depth_map.people]
        assert len(set(people)) == len(people)


def test_every_kind_of_ground_door_and_person_turns_up():
    depth_maps = sample()
    assert {mark for depth_map in depth_maps for row in depth_map.rows for mark in row} == set('#.<>~,"OW')
    states = {door.state for depth_map in depth_maps for door in depth_map.doors}
    assert states == {"shut", "stuck", "locked", "barred", "portcullis"}
    assert {person.role for depth_map in depth_maps for person in depth_map.people} == {
        "captive",
        "rival",
        "hermit",
    }
    assert {depth_map.theme for depth_map in depth_maps} == set(recipes.themes())


def test_every_depth_has_a_vault_a_secret_a_trap_and_wanderers():
    for depth_map in sample():
        assert any(door.state == "locked" for door in depth_map.doors)
        assert any(door.secret for door in depth_map.doors)
        assert depth_map.traps and depth_map.wandering


def test_each_depth_holds_its_budget_of_gold():
    for seed in SEEDS:
        for depth_map, budget in zip(descent(seed), recipes.tuning().budgets, strict=True):
            assert sum(checker.worth(CONTENT, chest) for chest in depth_map.chests) == pytest.approx(
                budget.gold, abs=20
            )


def test_about_a_third_of_the_gold_is_behind_secrets():
    shares = [
        checker.secret_worth(CONTENT, depth_map)
        / sum(checker.worth(CONTENT, chest) for chest in depth_map.chests)
        for depth_map in sample()
    ]
    assert 0.25 < mean(shares) < 0.45


def test_about_a_third_of_clues_are_false_and_their_words_do_not_tell():
    clues = [
        (clue.text, checker.is_true(depth_map, clue)) for depth_map in sample() for clue in depth_map.clues
    ]
    assert 0.25 < mean(not true for _, true in clues) < 0.4
    assert {text for text, true in clues if true} == {text for text, true in clues if not true}


def test_every_secret_door_and_cache_has_a_clue_where_searching_finds_it():
    for depth_map in sample():
        clues = depth_map.terrain.clues
        assert all(chest.at in clues for chest in depth_map.chests if chest.hidden)
        for door in depth_map.doors:
            assert not door.secret or any(door.at + side in clues for side in checker.SIDES)


def test_traps_are_of_the_kind_for_their_place():
    for depth_map in sample():
        handled = depth_map.terrain.door_squares | depth_map.terrain.chest_squares
        assert all(
            (CONTENT.traps[trap.kind].kind == "treasure") == (trap.at in handled) for trap in depth_map.traps
        )


def test_most_lairs_are_behind_doors_and_can_be_heard():
    found = [(depth_map, lair) for depth_map in sample() for lair in depth_map.lairs]
    shut_in = [
        depth_map.entrance not in checker.walk(depth_map, lair.at, lambda door, side: False)
        for depth_map, lair in found
    ]
    assert mean(shut_in) > 0.8
    assert 0.4 < mean("silent" not in traits(lair) for _, lair in found) < 0.9


def test_a_stuck_door_usually_bars_the_shortest_way_down():
    def detour(depth_map):
        unstuck = checker.walk(
            depth_map, depth_map.entrance, lambda d, side: d.state == "shut" and not d.secret
        )
        return [unstuck.get(at) for at in checker.marked(depth_map, ">")] != checker.stairs_apart(depth_map)

    assert mean(map(detour, sample())) > 0.8


def test_a_prowler_usually_lives_within_earshot_of_a_stuck_door():
    def listens(depth_map, lair):
        steps = checker.walk(depth_map, lair.at, lambda door, side: not door.secret)
        return any(
            d.state == "stuck" and steps.get(d.at, 99) <= constants.PROWL_RANGE for d in depth_map.doors
        )

    assert lairs.PROWL_RANGE == constants.PROWL_RANGE
    assert (
        mean(any("prowler" in traits(lair) and listens(p, lair) for lair in p.lairs) for p in sample()) > 0.6
    )


def test_descriptions_mention_only_ground_that_is_there():
    words, marks = recipes.room_words(), {"water": "~", "moss": '"', "rubble": ",", "pillars": "O"}
    claims = {kind.text: kind.needs for kind in words.kinds.values()}
    claims |= {text: {detail} for detail, sentences in words.details.items() for text in sentences.values()}
    claims |= {text: set() for faction in factions().named.values() for text in faction.traces.values()}
    for depth_map in sample():
        for room in depth_map.rooms:
            there = "".join(
                depth_map.rows[y][x : x + w] for x, top, w, h in room.areas for y in range(top, top + h)
            )
            assert room.name and "#" not in there
            assert all(marks[need] in there for text in room.text for need in claims[text] if need in marks)


def test_features_set_off_in_any_order_cut_nobody_off():
    assert [setting_off.faults(depth_map, SEEDS[0]) for depth_map in descent(SEEDS[0])] == [[]] * LAST_DEPTH


def test_a_set_piece_whose_room_is_full_stands_in_another():
    assert not setting_off.faults(generate(CONTENT, "survey 107", 10), "survey 107")
