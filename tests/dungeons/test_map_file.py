import re

import pytest

from crawler.dungeons.map_file import parse_map
from crawler.model.depth_map import Chest, Door, Group, Trap
from crawler.model.errors import BadInput
from crawler.model.squares import square

FOUR_DOORS = """\
name = "Čtvery dveře"
grid = '''
###########
#<..+.^.%.#
#.#####L#S#
#.>####..$#
###########
'''
"""
HALLS = "name = 'Halls'\ngrid = '''\n<..#..\n...+..\n'''\n"
IMP = "lore.monsters.imp = {name='imp', plural='imps', glyph='i', vitality=1, attack=1, defence=1, xp=1, %s}"


def depth(extra="", base=FOUR_DOORS):
    return parse_map(base + extra).depths[0]


def refusal(text):
    with pytest.raises(BadInput) as caught:
        parse_map(text, "my.toml")
    return str(caught.value)


def test_glyphs_alone_make_a_dungeon():
    depth_map = depth()
    assert depth_map.entrance == square(1, 1)
    assert depth_map.doors == (Door(1004), Door(1008, "stuck"), Door(2007, "locked"), Door(2009, secret=True))
    assert (depth_map.traps, depth_map.chests) == ((Trap(1006, "pit"),), (Chest(3009, 50),))


@pytest.mark.parametrize(
    "saved",
    [
        FOUR_DOORS.replace("\n", "\r\n"),
        "\ufeff" + FOUR_DOORS,
        FOUR_DOORS.replace(" = ", "\xa0=\xa0"),
        FOUR_DOORS.replace("\n", " \t\n"),
        FOUR_DOORS.replace("$#", "$").replace("#.#####", " .     "),
        FOUR_DOORS.replace("'''\n#", "'''\n\n  \n#").replace("#\n'''", "#\n\n'''"),
        FOUR_DOORS.replace("name", "Name").replace("grid", "GRID").replace("L#S", "l#s"),
    ],
)
def test_files_as_people_save_them(saved):
    assert parse_map(saved) == parse_map(FOUR_DOORS)


def test_entries_refine_glyphs():
    depth_map = depth("""
        door = [{at = [9, 2], key = "Iron Key", trap = "POISON_NEEDLE"}, {at = [4, 1], bar_side = "West"}]
        trap = {at = [6, 1], kind = "deluge"}
        chest = [{at = [9, 3], locked = true}, {at = [2, 1], items = "torch", hidden = true}]
        lair = {at = [7, 3], monsters = ["D4 + 1 Giant Rat", "orc"]}
    """)
    assert depth_map.terrain.doors[2009] == Door(2009, "locked", True, "iron-key")
    assert depth_map.terrain.doors[1004] == Door(1004, "barred", bar_side=1003)
    assert depth_map.traps == (Trap(1006, "deluge"), Trap(2009, "poison-needle"))
    assert depth_map.chests == (Chest(1002, 0, ("torch",), hidden=True), Chest(3009, 50, locked=True))
    assert depth_map.lairs[0].groups == (Group("giant-rat", "1d4+1"), Group("orc"))


def test_one_square_names_a_whole_room():
    rooms = depth("room = {at = [5, 1], key = 2, text = 'Dust.'}", HALLS).rooms
    assert [(room.areas, room.key, room.text) for room in rooms] == [
        (((4, 0, 2, 2),), "2", ("Dust.",)),
        (((0, 0, 3, 2),), "", ()),
    ]


def test_wandering_tables_default_by_depth_and_may_be_empty():
    plain = "[[depth]]\ngrid = '<>'\n"
    first, second, third = parse_map(f"name = 'x'\n{plain * 3}wandering = []").depths
    assert "orc" not in [group.monster for group in first.wandering]
    assert {"goblin", "orc"} <= {group.monster for group in second.wandering}
    assert third.wandering == ()


def test_own_kinds_and_options():
    imp = IMP % "spells = 'HEX'"
    dungeon = parse_map(HALLS + "wandering = '2 Imp'\noptions = {Rest-After = 5, dog = 'off'}\n" + imp)
    assert dungeon.content.monsters["imp"].spells == ("hex",)
    assert dungeon.depths[0].wandering == (Group("imp", "2"),)
    assert dungeon.options == {"rest_after": 5, "dog": False}


@pytest.mark.parametrize(
    ("extra", "column", "message"),
    [
        ("theem = 'crypt'", 1, "Did you mean “theme”?"),
        ("theme = 'crpyt'", 9, "Did you mean “crypt”?"),
        ("wandering = ['orc', '2 gobiln']", 21, "Did you mean “goblin”?"),
        ("wandering = '0d6 orc'", 13, "not a number or dice"),
        ("goal = 'torch'", 8, "kind “goal”"),
        ("options.rest_after = 0", 22, "1–1000"),
        ("options.dog = [1]", 15, "Option dog cannot be"),
        ("clue = {at = [0, 0], text = ''}", 14, "0, 0 is not floor"),
        ("clue = {at = [11, 1], text = ''}", 14, "outside the grid"),
        ("clue = {at = [1], text = ''}", 14, "2 numbers"),
        ("clue = {at = [1, 1]}", 8, "“text” is missing"),
        ("trap = [{at = [2, 1]}, {at = [2, 1]}]", 30, "already a “trap”"),
        ("door = {at = [8, 1], state = 'locked'}", 30, "contradicts"),
        ("door = {at = [8, 1], key = 'iron-key'}", 28, "contradicts"),
        ("door = {at = [9, 2], secret = false}", 31, "contradicts"),
        ("door = {at = [6, 1]}", 14, "contradicts"),
        ("door = {at = [4, 1], bar_side = 'north'}", 33, "4, 0 is not floor"),
        ("chest = {at = [4, 1]}", 15, "contradicts"),
        ("chest = {at = [9, 3], items = ['troch']}", 32, "Did you mean “torch”?"),
        ("chest = {at = [9, 3], gold = 1.5}", 30, "whole number"),
        ("person = {at = [2, 1], name = 'A', class = 'theif'}", 44, "Did you mean “thief”?"),
        ("room = {at = [2, 1]}", 14, "2 × 2"),
        ("room = {name = 'Nowhere'}", 8, "either at"),
        ("room = {areas = [[0, 0, 5, 1]]}", 17, "no floor"),
        ("lore.items.tea = {name = 'tea', kind = 'potion'}", 18, "need a “spell”"),
        ("lore.items.tea = {name = 'tea', family = 'sabr'}", 42, "Did you mean “sabre”?"),
        ("lore.items.tea = {name = 'tea', bonuses = {sav = 1}}", 50, "Did you mean “save”?"),
        ("lore.items.dagger = {name = 'toy'}", 21, "Keep that"),
        ("lore.spells.hex = {name = 'x', effect = 'heal'}", 41, "Keep that"),
        ("lore.items.'a#b' = {name = 'toy'}", 20, "cannot be an id"),
        (IMP % "spells = ['light']", 109, "monster's spell"),
        (IMP % "colour = 'red'", 108, "not a colour"),
    ],
)
def test_errors_name_the_place_and_the_cause(extra, column, message):
    assert re.match(f"my.toml, line 9, column {column}: .*{re.escape(message)}", refusal(FOUR_DOORS + extra))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FOUR_DOORS.replace("<", "."), "line 2, column 8: The grid has no entrance"),
        (FOUR_DOORS.replace(">", "<"), "line 6, column 3: This is a second <"),
        (FOUR_DOORS.replace("^", "\t"), "line 4, column 7: A tab"),
        (FOUR_DOORS.replace("^", "ž"), "line 4, column 7: “ž” means nothing"),
        (FOUR_DOORS.replace("S#\n", "S#\n\n"), "line 6, column 1: A blank line"),
        (FOUR_DOORS.replace("$", "." * 900), "900 × 900 at most"),
        (FOUR_DOORS + "[[depth]]\ngrid = '<'", "“grid” belongs in one of them"),
        (HALLS + "room = [{at = [0, 0]}, {at = [1, 1]}]", "already has an entry"),
        ("name = 'x'\n" + "[[depth]]\ngrid = '<'\n" * 17, "16 entries at most"),
        ("name = 'x'\ngrid = ''", "no entrance"),
        ("name = 'x'", "“grid” is missing"),
        ("", "“name” is missing"),
    ],
    ids=lambda value: value[-20:],
)
def test_broken_grids(text, message):
    assert message in refusal(text)


def test_a_big_map():
    depth_map = parse_map("name = 'Big'\ngrid = '''\n<" + "\n".join(["." * 499] * 500) + "'''").depths[0]
    assert len(depth_map.terrain.room_of) == 499 * 500
