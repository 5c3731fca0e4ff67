"""What holds for all three formats."""

import json
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from crawler.cli.main import main
from crawler.content.reading.faults import MAX_ERRORS
from crawler.dungeons.importers import import_map
from crawler.dungeons.map_file import parse_map
from crawler.dungeons.map_writer import dump_map
from crawler.model.errors import BadInput
from crawler.parties.veterans import fitting_depth
from tests.dungeons.importers.files import TSV, donjon, imported, watabou
from tests.dungeons.text_ids import in_words

SAMPLES = Path(__file__).parents[4] / "shared" / "maps"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text()) if SAMPLES.is_dir() else {}
FULL = donjon(
    "Secret Trapped and Locked Door",
    detail={"monster": ["2 x Orc", "Treasure: 3 gp"], "trap": ["Pit"], "hidden_treasure": ["Chest", "9 gp"]},
    stairs=[{"row": 2, "col": 1, "key": "up"}],
    egress=[{"row": 2, "col": 2, "dir": "west"}],
    wandering_monsters={"1": "Rat"},
)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_real_export_has_its_counts_and_survives_conversion(name):
    dungeon, depth_map, _ = imported((SAMPLES / name).read_text(encoding="utf-8-sig"))
    counts = {
        "secret_doors": sum(door.secret for door in depth_map.doors),
        "stuck_doors": sum(door.state == "stuck" for door in depth_map.doors),
        "locked_doors": sum(door.state == "locked" for door in depth_map.doors),
    }
    assert len(depth_map.terrain.floor) in EXPECTED[name]["walkable"]
    assert counts == {count: EXPECTED[name].get(count, 0) for count in counts}
    assert parse_map(dump_map(dungeon), name) == in_words(dungeon)


@pytest.mark.parametrize("name", EXPECTED)
def test_the_bot_plays_a_real_export(name):
    words = ["sim", "--runs", "1", "--seed", "a", "--turns", "300", "--json", "--map", str(SAMPLES / name)]
    tally = json.loads(CliRunner().invoke(main, words).stdout)
    assert (tally["runs"], tally["stuck"], tally["crashed"]) == (1, 0, 0)


@pytest.mark.parametrize("file", [watabou(5, "Příliš žluťoučký kůň ''' \\ [/"), watabou(7), FULL, TSV])
def test_converting_and_loading_gives_the_same_dungeon(file):
    dungeon, _, _ = imported(file)
    assert parse_map(dump_map(dungeon), "cellar.toml") == in_words(dungeon)


@pytest.mark.parametrize("text", ["", 'name = "F\tF"', "[[depths]]\n", "[options]\n", "Dear diary"])
def test_other_text_is_left_alone(text):
    assert import_map(text, "x", "s") is None


def test_resaved_json_gives_the_same_dungeon():
    text = "\ufeff\r\n" + json.dumps(watabou(), indent=2).replace("\n", "  \r\n\r\n").replace(
        "rects", "Rects"
    )
    assert imported(text) == imported(watabou())


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ('{"rects": [\n  {"x": 1 "y"', "line 2, column 11: this is not valid JSON"),
        ('{"rects": [', "ends too soon"),
        ({"name": "a package"}, "not a map"),
        (watabou() | {"\ud800": 1}, "half a character"),
        ([1, 2], "not a map"),
        ("[" * 100_000, "nested more than 30 deep"),
        (watabou(rects=[]), "no floor"),
        ({"cell_bit": {}, "cells": []}, "no floor"),
        (watabou(rects=[{"x": 0, "y": 0, "w": 1}]), "“h” is missing from rects[0]"),
        (watabou(rects=[{"x": 0, "y": 0, "w": "wide", "h": 1}]), "rects[0].w has a value"),
        (watabou(rects=[{"x": 0, "y": 0, "w": 10**9, "h": 1}]), "900 × 900 at most"),
        (watabou(rects=[{"x": 0, "y": 0, "w": 800, "h": 800}] * 99), "overlap"),
        (donjon(cells=[[4]] * 901), "900 × 900 at most"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_the_cause(file, cause):
    with pytest.raises(BadInput) as refusal:
        imported(file)
    assert cause in str(refusal.value)


def test_no_control_character_is_imported():
    nasty = "a\x1b[31mb\x07\x9b\u202e\ud800c"
    detail = {
        "room_features": nasty,
        "trap": [nasty],
        "monster": [nasty],
        "hidden_treasure": [nasty],
        "x": nasty,
    }
    for file in (
        watabou(nasty, nasty, title=nasty, story=nasty) | {"\x1b[2J\x07": 1},
        donjon(nasty, {"trap": nasty}, detail, settings={"name": nasty}, details={"\x07": nasty}),
    ):
        dungeon, _, report = imported(file)
        assert dungeon.name == "abc"
        assert "\\" not in repr(msgspec.to_builtins(dungeon)) + repr(report.split("\n"))


def _places(value):
    """Every container and key in some JSON."""
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list) and key != "cells":
            yield from _places(inner)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_any_one_odd_value_is_read_or_refused(data):
    file = json.loads(json.dumps(data.draw(st.sampled_from([watabou(5), FULL]))))
    container, key = data.draw(st.sampled_from(list(_places(file))))
    container[key] = data.draw(
        st.sampled_from([None, -1, 0, 7, 2.5, 10**30, "", "3", ".", [], [[]], {}, True])
    )
    with suppress(BadInput):
        dungeon, depth_map, _ = imported(file)
        assert depth_map.entrance in depth_map.terrain.floor
        assert msgspec.json.decode(msgspec.json.encode(dungeon), type=type(dungeon)) == dungeon


@pytest.mark.parametrize(
    ("file", "causes"),
    [
        (
            watabou(rects=[{"x": "left", "y": 0, "w": 0}, {"x": 0, "y": 0, "w": 1, "h": 1}], notes=[{}]),
            ["rects[0].x has", "rects[0].w has", "“h” is missing from rects[0]", "“pos” is missing"],
        ),
        (
            donjon(door={"row": "top"}, stairs=7),
            ["rooms[1].doors.east[0].row has", "rooms[2].doors.west[0].row has", "stairs has"],
        ),
        (TSV.replace("DL", "X").replace("DPT", "Y"), ["line 2, column 8: “X”", "line 3, column 10: “Y”"]),
    ],
    ids=["Watabou", "donjon JSON", "donjon TSV"],
)
def test_every_error_is_told_at_once(file, causes):
    with pytest.raises(BadInput) as refusal:
        imported(file)
    lines = str(refusal.value).splitlines()
    assert len(lines) == len(causes)
    assert all(cause in line for cause, line in zip(causes, lines, strict=True))


def test_a_file_that_is_all_errors_is_not_listed_whole():
    with pytest.raises(BadInput) as refusal:
        imported(donjon(cells=[["wall"] * 50] * 50))
    assert len(str(refusal.value).splitlines()) == MAX_ERRORS + 1


def test_a_map_is_converted_for_a_level(tmp_path):
    (path := tmp_path / "cellar.txt").write_text(TSV)
    written = CliRunner().invoke(main, ["map", "convert", str(path), "--level", "9"]).stdout
    assert parse_map(written, "cellar.toml") == in_words(imported(TSV, "1", fitting_depth(9))[0])
