import pytest

from crawler.dungeons.checks import check
from crawler.dungeons.loading import Loaded
from crawler.dungeons.map_file import parse_map, read_map

GOAL = "goal = 'undying-lamp'\n"
LOCK = "door = {at = [2, 0], key = 'iron-key'}\n"


def findings(grid, extra=""):
    dungeon, grids, _ = read_map(f"name = 'x'\ngrid = '''\n{grid}\n'''\n{extra}", "m")
    return check(Loaded(dungeon, [], grids))


def chest(x, item, more=""):
    return f"[[chest]]\nat = [{x}, 0]\nitems = '{item}'\n{more}\n"


def test_counts():
    assert findings("<>%=LS~O#", "door = {at = [5, 0], state = 'locked'}")[:4] == (7, 1, 1, 2)


@pytest.mark.parametrize(
    ("grid", "extra"),
    [
        ("<%=+>S$", ""),
        ("<.L>", LOCK + chest(1, "iron-key")),
        ("<.+>", "door = {at = [2, 0], bar_side = 'west'}"),
        ("$<.$", GOAL + chest(0, "undying-lamp", "key = 'iron-key'") + chest(3, "iron-key")),
    ],
)
def test_sound_maps(grid, extra):
    assert findings(grid, extra).warnings == []


@pytest.mark.parametrize(
    ("grid", "extra", "warning"),
    [
        ("<>#..", "", "line 3, column 4: No way leads to this place (squares: 2)"),
        ("<S>", "", "line 3, column 3: The stairs down lie behind a one-try roll"),
        ("<L>", "", "The stairs down lie behind a one-try roll"),
        ("<.+>", "door = {at = [2, 0], bar_side = 'east'}", "The stairs down cannot be reached"),
        ("<.", "", "cannot be won"),
        ("<.", GOAL, "line 5, column 8: The goal is nowhere"),
        ("<#.", GOAL + chest(2, "undying-lamp"), "The goal cannot be reached"),
        ("<.", GOAL + chest(1, "undying-lamp", "hidden = true"), "The goal lies behind a one-try roll"),
        ("<>L.", LOCK + chest(3, "iron-key"), "line 3, column 4: “iron-key” lies behind its own lock"),
        ("<>L.", LOCK, "“iron-key”, is nowhere"),
        ("<>L.", LOCK + chest(0, "iron-key") + chest(3, "torch", "key = 'iron-key'"), "more such locks"),
        ("<>.", "trap = {at = [2, 0], kind = 'poison-needle'}", "there is neither here"),
    ],
)
def test_warnings(grid, extra, warning):
    assert any(warning in str(problem) for problem in findings(grid, extra).warnings)


def test_a_key_from_below_opens_a_lock_above():
    text = f"""name = 'x'\n{GOAL}
        [[depth]]\ngrid = '<>L$'\n{LOCK}chest = {{at = [3, 0], items = 'undying-lamp'}}
        [[depth]]\ngrid = '<$'\nchest = {{at = [1, 0], items = 'iron-key'}}"""
    assert check(Loaded(parse_map(text), [])).warnings == []


def test_without_a_text_a_warning_names_the_square():
    (warning,) = check(Loaded(parse_map("name = 'x'\ngrid = '<S>'"), [])).warnings
    assert str(warning).startswith("Depth 1, x 2, y 0: The stairs")
