import pytest

from crawler.dungeons.loading import load_map
from crawler.dungeons.map_file import parse_map
from crawler.model.errors import BadInput

GRIDS = [
    "#######\n#<.%.$#\n###=###\n###>###\n",
    "<..>",
    "<L>",
    "<O\n.>",
    "\n\n  <.s.\n   ..=>\n",
    "<\n.\n=\n>",
]


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_drawing_alone_is_a_map_named_after_its_file(grid, newline, tmp_path):
    (path := tmp_path / "Old well.txt").write_text(grid, "utf-8-sig", newline=newline)
    assert load_map(str(path), "1").dungeon == parse_map(f"name = 'Old well'\ngrid = '''\n{grid}'''")


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        ("\n#####\n#<.@#\n#####", "line 3, column 4: “@” means nothing"),
        ("#####\n#...#\n#####", "no entrance"),
        ("##########\n##########\nnme = 'A'\n", "Did you mean “name”"),
    ],
)
def test_its_mistakes_are_placed_in_the_file(grid, message):
    with pytest.raises(BadInput, match=message):
        parse_map(grid)
