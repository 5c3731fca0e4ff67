import pytest

from crawler.content.loader import lore
from crawler.dungeons.reach import walk
from crawler.model.squares import beside, square
from tests.dungeons.importers.files import TSV, donjon, imported, tsv


def reached_without_luck(plan):
    return walk([plan]).squares[0]


@pytest.mark.parametrize("seed", range(10))
def test_more_locks_in_a_row_than_kinds_of_key_can_all_be_opened(seed):
    row = [0, 0x800004, 4, *[0x40004, 4, 4] * 30, 0x400004, 0]
    dungeon, plan, _ = imported({"cell_bit": {}, "cells": [[0], row, [0]]}, str(seed))
    assert reached_without_luck(plan) == plan.ground.floor
    assert not any(dungeon.lore.items[door.key].once for door in plan.doors)


def test_an_entrance_behind_a_secret_door_is_passed_over():
    _, plan, report = imported(tsv("- SUU SU DSL F F F F F F F -"))
    assert plan.entrance > square(3, 1)
    assert "lead to little" in report


def test_a_secret_door_has_a_clue_and_another_clue_is_false():
    _, plan, _ = imported(TSV)
    assert sorted(square(1, 3) in beside(clue.at) for clue in plan.clues) == [False, True]
    assert square(1, 2) in plan.ground.clues


def test_without_stairs_down_the_goal_needs_no_luck():
    dungeon, plan, _ = imported(TSV.replace("SDD", "F").replace("SD", "F"))
    [chest] = [chest for chest in plan.chests if dungeon.goal in chest.items]
    assert chest.at in reached_without_luck(plan)


def test_the_seed_decides_the_stocking_and_nothing_else():
    plans = [imported(donjon("Locked Door"), str(seed))[1] for seed in range(12)]
    assert plans[0] == imported(donjon("Locked Door"), "0")[1]
    assert len({plan.rows for plan in plans}) == 1
    assert len({plan.chests for plan in plans}) > 1
    groups = [group for plan in plans for lair in plan.lairs for group in lair.groups + plan.wandering]
    assert {lore().monsters[group.monster].depths[0] for group in groups} == {1}
