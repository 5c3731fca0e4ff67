"""Each line that is marked `# !` is wrong, and no other may be blamed."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from msgspec.structs import fields

from crawler.cli.main import main
from crawler.content import loader
from crawler.content.reading.faults import MAX_ERRORS
from crawler.dungeons import feature_format, map_format
from crawler.dungeons.map_file import parse_map
from crawler.lessons.lesson_file import LessonReader
from crawler.model.content import Item, Monster, Spell, TrapKind
from crawler.model.errors import BadInput, each_of
from crawler.model.options import Options
from crawler.parties import party_format
from crawler.parties.party_file import parse_party
from crawler.ui.settings import Settings
from crawler.ui.settings_file import read_settings

MAP = """name = "Faults"
theme = "cavs" # !
goal = "ledgr" # !
wandering = ["1d3 goblni"] # !
grid = '''
#########
#<..#...#
#...+...#
#########
'''
[options]
rest_aftr = 3 # !
[[room]]
at = [40, 1] # !
name = Guardroom # !
[[lair]]
at = [0, 0] # !
monsters = "2 wolff" # !
[[lair]]
at = "here" # !
monsters = "1 sneak"
[[door]]
at = [4, 2]
state = "lokced" # !
key = "iron-key"
[[chest]]
att = [1, 2] # !
gold = -3 # !
items = ["torch",
  "lantren"] # !
[[feature]]
at = [2, 1]
name = “Wheel” # !
[[feature.choice]]
name = "Spin"
chance = 9 # !
then = { wake = [6, 1], give = "swrd" } # !
else = { say = "No." }
[lore.monsters.sneak]
stats = "AC 7" # !
abilities = ["venon"] # !
[lore.items.pill]
name = "pill"
kind = "potoin" # !
spell = "healing"
"""
PARTY = """gold = "lots" # !
[[hero]]
name = "Ulf"
class = "figther" # !
STR = 30 # !
equipment = ["mace",
  "lantren"] # !
[[postava]] # !
"""
HEROES = """[[postava]]
jméno = "Ulf"
povolání = "wizard"
race = "elff" # !
level = 99 # !
spells = ["starfall",
  "slep"] # !
[[postava]]
name = "Ulf" # !
clas = "ranger" # !
hp = 1d8 # !
coins = "many" # !
[dog]
breed = "wra" # !
"""
LESSON = """title = 3.5 # !
colour = "red" # !
party = '''
[[hero]]
name = "Ulf"
class = "wizzard" # !
'''
map = '''
name = "x"
grid = "<.>"
theme = "cavs" # !
'''
[[step]]
say = "Press {lisen}." # !
do = "Listen."
until = [{ type = "rol", rule = "x" }] # !
recall = 0 # !
[[step]]
say = "Again."
lift = ["door.lisen"] # !
"""


def blamed(read, text):
    with pytest.raises(BadInput) as raised:
        read(text)
    return [problem.details.get("line") for problem in each_of(raised.value)]


def marked(text):
    return [number for number, line in enumerate(text.splitlines(), 1) if line.endswith("# !")]


def test_a_map():
    assert blamed(parse_map, MAP) == marked(MAP)


@pytest.mark.parametrize("text", [PARTY, HEROES], ids=["english", "czech"])
def test_a_party(text):
    assert blamed(lambda text: parse_party(text, "p", loader.content(), Options()), text) == marked(text)


def test_a_lesson(tmp_path):
    (tmp_path / "l.toml").write_text(LESSON)
    assert blamed(lambda path: LessonReader(path, ["listen"]), str(tmp_path / "l.toml")) == marked(LESSON)


def test_settings():
    text = '{"theme": "drak", "asci": true, "preset": "vi", "lessons_done": [1.5, "a", {}]}'
    values, problems = read_settings(text, Settings)
    assert values == {"preset": "vi"} and len(problems) >= 3


def test_every_wrong_glyph_and_nothing_that_follows_from_a_broken_grid():
    assert blamed(parse_map, "name = 'x'\ngrid = '''\n<?.\n.!@\n'''\ntrap = {at = [1, 0]}") == [3, 4, 4]
    assert blamed(parse_map, "name = 'x'\ngrid = '''\n<.\n\n..\n'''\ntrap = {at = [1, 1], kind = 'pt'}") == [
        4,
        7,
    ]


def test_a_flood_of_errors_is_cut_short():
    lines = blamed(parse_map, "name = 'x'\ngrid = '<.'\n" + "[[clue]]\nat = [9, 9]\ntext = ''\n" * 500)
    assert len(lines) == MAX_ERRORS + 1 and lines[-1] is None


@pytest.mark.parametrize(("command", "text"), [("map", MAP), ("party", HEROES)], ids=["map", "party"])
def test_check_lists_them(command, text, tmp_path):
    (tmp_path / "f.toml").write_text(text, "utf-8")
    result = CliRunner().invoke(main, [command, "check", str(tmp_path / "f.toml"), "--json"])
    assert result.exit_code == 1 and len(json.loads(result.stdout)["errors"]) == len(marked(text))


@pytest.mark.parametrize(
    ("page", "modules", "records"),
    [
        ("maps", [map_format, feature_format], [Monster, TrapKind, Item, Spell]),
        ("parties", [party_format], []),
    ],
)
def test_the_guide_names_every_key(page, modules, records):
    guide = (Path(__file__).parents[2] / "docs" / f"{page}.md").read_text("utf-8")
    words = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", guide))))
    entries = [
        it for module in modules for name, it in vars(module).items() if name.endswith(("Entry", "File"))
    ]
    assert {field.encode_name for it in (*entries, *records) for field in fields(it)} <= words
