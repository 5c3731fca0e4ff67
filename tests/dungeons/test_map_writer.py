import pytest

from crawler.content import loader
from crawler.dungeons.generator import generate
from crawler.dungeons.loading import load_map, shipped_maps
from crawler.dungeons.map_file import parse_map
from crawler.dungeons.map_writer import dump_map
from crawler.dungeons.rooms import canonical
from crawler.model.depth_map import Chest, DepthMap, Door, Dungeon, Room, Trap
from tests.dungeons.text_ids import in_words


@pytest.mark.parametrize("name", shipped_maps())
def test_shipped_maps_come_back_the_same(name):
    dungeon = load_map(name, "").dungeon
    assert parse_map(dump_map(dungeon)) == dungeon


def test_generated_depths_come_back_the_same():
    dungeon = Dungeon("Seed", tuple(generate(loader.content(), "writer", depth) for depth in range(1, 7)))
    assert parse_map(dump_map(dungeon)) == in_words(dungeon)


def test_glyphs_need_no_entries():
    text = "name = \"Bare\"\ngrid = '''\n<..+%L=S^$>\n...########\n'''\n"
    assert dump_map(parse_map(text)).split("\n", 1)[1] == text


def test_what_no_glyph_can_say():
    note = "''' \"\"\" \\ [/ \x1b[31m\r\n\tžluťoučký "
    depth_map = DepthMap(
        "Below",
        ("..<~.<....", "....#...O."),
        entrance=5,
        rooms=(Room(((0, 0, 3, 2),), "1", note, (note,)), Room(((0, 0, 3, 2),)), Room(((5, 0, 2, 2),))),
        doors=(Door(3, "portcullis", True), Door(4, "barred", bar_side=5, note=note)),
        traps=(Trap(3, "poison-needle", note), Trap(2, "pit"), Trap(0, "pit")),
        chests=(Chest(0), Chest(1, 50, ("torch",), loose=True)),
        note=note,
    )
    dungeon = Dungeon(note, (canonical(depth_map),), note, options={"love": False}, note=note)
    assert parse_map(dump_map(dungeon)) == dungeon
