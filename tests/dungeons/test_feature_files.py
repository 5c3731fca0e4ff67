import pytest

from crawler.content import loader
from crawler.dungeons.checks import check
from crawler.dungeons.loading import Loaded, load_map, shipped_maps
from crawler.dungeons.map_file import parse_map
from crawler.dungeons.map_writer import dump_map
from crawler.model.errors import BadInput
from crawler.text.map_pictures.sheet import sheets_of
from tests.scenes import small_map

GRID = """
    #########
    #<..=..>#
    #########
"""
GATE = 'door = [{ at = [4, 1], state = "gate" }]\n'
LEVER = "[[feature]]\nat = [2, 1]\nname = 'Lever'\n[[feature.choice]]\nname = 'Pull'\n"


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("then.opne = [4, 1]", "Did you mean “open”"),
        ("then.open = [40, 1]", "outside the grid"),
        ("then.open = 'gate'", "A place is"),
        ("then.open = [[1, 2, 3]]", "A place is"),
        ("then.open = [-1, 1]", "whole number"),
        ("then.wake = [3, 1]", "no lair at 3, 1"),
        ("then.give = 'trch'", "Did you mean “torch”"),
        ("then.bless = 'sleep'", "A blessing must"),
        ("then.hurt = 'lots'", "not a number or dice"),
        ("save = 'strength'", "with its “danger”"),
        ("else.gold = 3", "can never happen"),
        ("pay.items = 'undying-lamp'", "cannot be a price"),
    ],
)
def test_a_mistake_is_named_with_its_line(words, complaint):
    with pytest.raises(BadInput) as error:
        small_map(GRID, LEVER + words)
    assert complaint in str(error.value) and "line 12" in str(error.value)


@pytest.mark.parametrize(
    ("extra", "warning"),
    [
        (GATE + LEVER + "then.open = [4, 1]", ""),
        (GATE, "Nothing opens this gate"),
        (GATE + LEVER.replace("2, 1", "6, 1") + "then.open = [4, 1]", "cannot be reached"),
        (GATE + LEVER + "chance = 3\nthen.open = [4, 1]", "one-try roll"),
        (
            GATE + LEVER + "then.open = [4, 1]\n[[feature.choice]]\nname = 'No'\nthen.gold = 1",
            "another choice",
        ),
        (LEVER + "then.collapse = [5, 1]", "only rubble"),
        ("[[trigger]]\nat = [2, 1]\nthen.collapse = [5, 1]", "only rubble"),
    ],
)
def test_map_check_follows_features(extra, warning):
    said = " ".join(map(str, check(Loaded(small_map(GRID, extra), [])).warnings))
    assert warning in said and bool(warning) == bool(said)


@pytest.mark.parametrize("name", shipped_maps())
def test_features_are_written_as_they_were_read_and_only_the_referee_sees_them(name):
    dungeon = load_map(name, "").dungeon
    assert parse_map(dump_map(dungeon)) == dungeon
    referees, players = (sheets_of(dungeon, loader.content(), players=it)[0] for it in (False, True))
    feature = dungeon.depths[0].features[0]
    assert "feature" in referees.legend and feature.choices[0].name in str(referees.key)
    assert feature.name not in str(players)
