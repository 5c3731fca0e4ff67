from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from rich.cells import cell_len

from crawler.content.loader import content
from crawler.dungeons.map_file import parse_map
from crawler.model.depth_map import Clue, Dungeon, Group, Lair, Room
from crawler.model.squares import square
from crawler.text.map_pictures.sheet import sheets_of
from crawler.text.map_pictures.svg import svg_picture
from crawler.text.map_pictures.terminal import terminal_picture

NASTY = "[/ [bold]x[/bold] <script>&amp;</script> \x1b[31m\x07\uffff"


def drawn(*rows):
    return parse_map("name = 'Vault'\ngrid = '''\n" + "\n".join(rows) + "'''")


def pictures(dungeon, players=False, depth=None):
    sheets = sheets_of(dungeon, content(), players=players, depth=depth)
    return "\n".join(line for sheet in sheets for line in terminal_picture(sheet, 200)), "".join(
        svg_picture(sheets)
    )


def with_plan(dungeon, **changes):
    return replace(dungeon, depths=(replace(dungeon.depths[0], **changes),))


PLAIN = drawn("#######", "#<..+>#", "#...###", "#######")
RIDDLED = drawn(
    "###########",
    "#$..#######",
    "#...#######",
    "###S#######",
    "###<.^L>S.#",
    "###..$###.#",
    "###########",
)


def test_a_square_is_two_columns_wide():
    terminal, _ = pictures(PLAIN, players=True)
    assert "██<@. . + > ██\n██. . . ██████\n" in terminal


@pytest.mark.parametrize("players", [False, True])
def test_a_winch_is_drawn_and_named_in_the_legend(players):
    terminal, svg = pictures(drawn("#######", "#<.W.>#", "#######"), players)
    assert "<@. W . > " in terminal and "W  winch to the town" in terminal
    assert '<g id="winch"' in svg and svg.count('href="#winch"') == 2 and "winch to the town" in svg


def test_the_players_do_not_see_a_winch_behind_a_secret_door():
    assert "winch" not in "".join(pictures(drawn("#######", "#<>S.W#", "#######"), players=True))


def test_the_referee_sees_secrets_lairs_and_the_key():
    dungeon = with_plan(RIDDLED, lairs=(Lair(square(2, 2), (Group("goblin", "1d4"),), "Asleep."),))
    for picture in pictures(dungeon):
        for words in ("secret door", "room trap", "locked door", "(2,2) Monsters: 1d4 × goblin. [Asleep.]"):
            assert words in picture


def test_the_players_picture_is_that_of_a_dungeon_without_the_secrets():
    riddled = with_plan(RIDDLED, note="Hush.", clues=(Clue(square(4, 4), "A draught."),))
    assert pictures(replace(riddled, note="Hush."), players=True) == pictures(PLAIN, players=True)


def test_the_players_see_no_depth_beyond_secret_stairs():
    below = replace(PLAIN.depths[0], name="The Deep")
    for door, shown in (("+", True), ("S", False)):
        dungeon = Dungeon("Vault", (drawn(f"<.{door}>").depths[0], below))
        assert ("The Deep" in pictures(dungeon, players=True)[0]) == shown
        assert "The Deep" in pictures(dungeon, players=True, depth=2)[0]


@pytest.mark.parametrize("players", [False, True])
def test_markup_and_escape_codes_are_harmless_text(players):
    room = replace(PLAIN.depths[0].rooms[0], key=NASTY, name=NASTY, text=(NASTY,), note=NASTY)
    dungeon = replace(with_plan(PLAIN, rooms=(room,), note=NASTY), name=NASTY, text=NASTY)
    terminal, svg = pictures(dungeon, players)
    root = ElementTree.fromstring(svg)
    for shown in (terminal, " ".join(root.itertext())):
        assert "[/ [bold]x[/bold] <script>&amp;</script>" in shown
        assert not {"\x1b", "\x07"} & set(shown)
    assert not [element for element in root.iter() if "script" in element.tag]


def test_wide_letters_keep_to_their_columns():
    hall = drawn("########", "#......#", "#<.....#", "########")
    room = Room(((1, 1, 6, 2),), "龍宮殿", "龍宮", ("龍宮 " * 30,))
    [wide], [narrow] = (
        sheets_of(with_plan(hall, rooms=(one,)), content(), players=False)
        for one in (room, replace(room, key="ABCD"))
    )
    lines = list(terminal_picture(wide, 40))
    assert max(map(cell_len, lines)) <= 40
    row = next(line for line in terminal_picture(narrow, 40) if "ABCD" in line)
    assert row.replace("ABCD", "龍宮") in lines
