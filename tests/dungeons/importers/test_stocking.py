import pytest

from crawler.content.loader import content
from crawler.dungeons.reachability import walk
from crawler.model.squares import beside, square
from tests.dungeons.importers.files import TSV, donjon, imported, tsv


def reached_without_luck(depth_map):
    return walk([depth_map]).squares[0]


@pytest.mark.parametrize("seed", range(10))
def test_more_locks_in_a_row_than_kinds_of_key_can_all_be_opened(seed):
    row = [0, 0x800004, 4, *[0x40004, 4, 4] * 30, 0x400004, 0]
    dungeon, depth_map, _ = imported({"cell_bit": {}, "cells": [[0], row, [0]]}, str(seed))
    assert reached_without_luck(depth_map) == depth_map.terrain.floor
    assert not any(dungeon.content.items[door.key].once for door in depth_map.doors)


def test_an_entrance_behind_a_secret_door_is_passed_over():
    _, depth_map, report = imported(tsv("- SUU SU DSL F F F F F F F -"))
    assert depth_map.entrance > square(3, 1)
    assert "lead to little" in report


def test_a_secret_door_has_a_clue_and_another_clue_is_false():
    _, depth_map, _ = imported(TSV)
    assert sorted(square(1, 3) in beside(clue.at) for clue in depth_map.clues) == [False, True]
    assert square(1, 2) in depth_map.terrain.clues


def test_without_stairs_down_the_goal_needs_no_luck():
    dungeon, depth_map, _ = imported(TSV.replace("SDD", "F").replace("SD", "F"))
    [chest] = [chest for chest in depth_map.chests if dungeon.goal in chest.items]
    assert chest.at in reached_without_luck(depth_map)


def test_the_seed_decides_the_stocking_and_nothing_else():
    depth_maps = [imported(donjon("Locked Door"), str(seed))[1] for seed in range(12)]
    assert depth_maps[0] == imported(donjon("Locked Door"), "0")[1]
    assert len({depth_map.rows for depth_map in depth_maps}) == 1
    assert len({depth_map.chests for depth_map in depth_maps}) > 1
    groups = [
        group
        for depth_map in depth_maps
        for lair in depth_map.lairs
        for group in lair.groups + depth_map.wandering
    ]
    assert {content().monsters[group.monster].depths[0] for group in groups} == {1}
