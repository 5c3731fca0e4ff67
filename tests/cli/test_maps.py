import json

import pytest
from click.testing import CliRunner

from crawler.cli.main import main
from crawler.content.loader import content
from crawler.dungeons.generator import generate
from crawler.dungeons.loading import load_map
from tests.dungeons.importers.files import TSV, donjon, watabou
from tests.dungeons.text_ids import in_words, without_ids


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "starý sklep.txt").write_text(TSV.replace("\n", "\r\n"), encoding="utf-8-sig")
    (tmp_path / "bell.json").write_text(json.dumps(watabou(6)))
    (tmp_path / "salt.json").write_text(json.dumps(donjon("Stuck Door")))


def run(*words):
    return CliRunner().invoke(main, ["map", *words])


def test_check_counts():
    result = run("check", "salt.json", "--json")
    counts = {"walkable": 24, "secret_doors": 0, "stuck_doors": 1, "locked_doors": 0, "warnings": []}
    assert result.exit_code == 0
    assert json.loads(result.stdout).items() >= counts.items()


def test_a_warning_does_not_fail_the_check():
    result = run("check", "bell.json")
    assert result.exit_code == 0
    assert "one-try roll" in result.stdout


@pytest.mark.parametrize("text", ["name = 'x'\ngrid = <", '{"rects":\n [}', "\tF\tF\n\tF\tQ"])
def test_an_error_fails_the_check_and_gives_its_place(tmp_path, text):
    (tmp_path / "bad").write_text(text)
    result = run("check", "bad", "--json")
    assert result.exit_code == 1
    assert "line 2, column" in result.stderr
    assert json.loads(result.stdout)["errors"] == [result.stderr.strip()]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("check", "lost.toml"), "no file"),
        (("show",), "Name a map"),
        (("show", "bell.json", "--depth", "2"), "no depth 2"),
    ],
)
def test_bad_input_exits_2(words, cause):
    result = run(*words)
    assert result.exit_code == 2
    assert cause in result.stderr


@pytest.mark.parametrize("name", ["starý sklep.txt", "bell.json", "salt.json"])
def test_convert_prints_the_same_dungeon_and_reports_apart(tmp_path, name):
    result = run("convert", name, "--seed", "moth")
    (tmp_path / "new.toml").write_bytes(result.stdout_bytes)
    assert load_map("new.toml", "").dungeon == in_words(load_map(name, "moth").dungeon)
    assert "Mapped: squares" in result.stderr


def test_generate_writes_a_seeds_depths():
    assert run("generate", "--seed", "moth", "--depths", "2", "--to", "new.toml").exit_code == 0
    assert load_map("new.toml", "").dungeon.depths == tuple(
        without_ids(generate(content(), "moth", depth)) for depth in (1, 2)
    )


def test_show_draws_a_seeds_depth_or_a_file(tmp_path):
    assert generate(content(), "moth", 2).name in run("show", "--seed", "moth", "--depth", "2").stdout
    assert "secret door" in run("show", "bell.json").stdout
    run("show", "bell.json", "--players", "--svg", "new.svg")
    svg = (tmp_path / "new.svg").read_text(encoding="utf-8")
    assert "Bell Cellar" in svg
    assert "secret" not in svg


@pytest.mark.parametrize(
    "words",
    [("convert", "bell.json", "--to"), ("generate", "--seed", "a", "--to"), ("show", "bell.json", "--svg")],
)
def test_no_file_is_overwritten(tmp_path, words):
    (tmp_path / "mine").write_text("my work")
    result = run(*words, "mine")
    assert (result.exit_code, (tmp_path / "mine").read_text()) == (2, "my work")
    assert "already exists" in result.stderr
