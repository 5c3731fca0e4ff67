import re
from pathlib import Path

import pytest

from crawler.dungeons.checks import check
from crawler.dungeons.loading import Loaded, load_map, shipped_maps
from crawler.dungeons.map_file import parse_map
from crawler.model.squares import beside


@pytest.mark.parametrize("name", shipped_maps())
def test_no_warnings_and_a_clue_for_every_secret(name):
    loaded = load_map(name, "")
    assert check(loaded).warnings == []
    for depth_map in loaded.dungeon.depths:
        clues = set(depth_map.terrain.clues)
        assert all(clues.intersection(beside(door.at)) for door in depth_map.doors if door.secret)
        assert all(chest.at in clues for chest in depth_map.chests if chest.hidden)


def test_the_barrow_has_every_kind_of_door_and_trap():
    (depth_map,) = load_map("barrow", "").dungeon.depths
    assert sum(bool(room.key) for room in depth_map.rooms) >= 15
    assert {door.state for door in depth_map.doors} == {"shut", "stuck", "locked", "barred", "portcullis"}
    assert {trap.at in depth_map.terrain.chest_squares for trap in depth_map.traps} == {True, False}


def test_the_examples_in_the_guide_are_sound():
    guide = (Path(__file__).parents[2] / "docs" / "maps.md").read_text("utf-8")
    examples = re.findall(r"```toml\n(.*?)```", guide, re.DOTALL)
    assert [check(Loaded(parse_map(text), [])).warnings for text in examples] == [[]] * 4
