import re

from click.testing import CliRunner

from crawler.cli.main import main
from crawler.content.loader import content
from crawler.model.depth_map import Door, Group, Lair, Room, Trap
from crawler.model.squares import square
from crawler.text.descriptions import monster_numbers, trap_numbers
from crawler.text.labels import dice_text
from crawler.text.map_pictures import pages
from crawler.text.map_pictures.sheet import sheets_of
from tests.text.map_pictures.test_pictures import NASTY, PLAIN, RIDDLED, drawn, with_plan

STOCKED = with_plan(
    PLAIN,
    lairs=(Lair(square(2, 2), (Group("goblin", "1d4"),)),),
    wandering=(Group("skeleton"), Group("goblin")),
    traps=(Trap(square(3, 2), "pit"),),
    doors=(Door(square(4, 1), sign="Gnawed bones.", sign_side=square(3, 1)),),
    rooms=(Room(((1, 1, 3, 2),), name=NASTY),),
)
LARGE = drawn("#" * 120, "#<" + "." * 116 + ">#", *["#." + "#" * 118] * 110, "#" * 120)


def printed(dungeon, players=False):
    return "".join(pages.printed_pages(sheets_of(dungeon, content(), players=players)))


def test_the_key_has_monsters_numbers_traps_effects_and_doors_signs():
    (sheet,) = sheets_of(STOCKED, content(), players=False)
    key = " ".join(line for entry in sheet.key for line in entry.lines).lower()
    for kind in ("goblin", "skeleton"):
        monster = content().monsters[kind]
        assert key.count(f"{kind}: {dice_text(monster.hit_dice)} hit points, morale {monster.morale}") == 1
        assert monster_numbers(monster).lower() in key
    assert trap_numbers(content().traps["pit"]).lower() in key
    assert "(4,1) door. sign, from (3,1): gnawed bones." in key


def test_a_small_map_is_whole_and_its_words_stay_text():
    page = printed(STOCKED)
    assert "Part 1" not in page and "&lt;script&gt;" in page and "<script" not in page


def test_the_players_pages_hold_no_secret():
    assert printed(STOCKED, players=True) == printed(PLAIN, players=True)
    assert "secret" in printed(RIDDLED) and "secret" not in printed(RIDDLED, players=True)


def test_a_large_maps_parts_hold_every_square_and_fit_the_paper():
    (sheet,) = sheets_of(LARGE, content(), players=False)
    parts = pages.parts_of(sheet)
    floor = {(x, y) for y, row in enumerate(sheet.rows) for x, mark in enumerate(row) if mark != "#"}
    covered = [{(x, y) for x in part.columns for y in part.rows} & floor for part in parts]
    assert all(covered) and set().union(*covered) == floor
    sizes = re.findall(r'width="([\d.]+)mm" height="([\d.]+)mm" viewBox="\S+ \S+ (\d+)', printed(LARGE))
    assert len(sizes) == len(parts) + 1
    for width, height, units in sizes[1:]:
        assert float(width) <= pages.WIDTH_MM and float(height) <= pages.HEIGHT_MM
        assert float(width) / int(units) * pages.SIDE > 4


def test_the_command_writes_a_new_web_page_only(tmp_path):
    def show(name):
        return CliRunner().invoke(main, ["map", "show", "--seed", "x", "--print", str(tmp_path / name)])

    assert show("map.html").exit_code == 0 and "<svg" in (tmp_path / "map.html").read_text("utf-8")
    assert "already exists" in show("map.html").stderr and ".html" in show("map.pdf").stderr
