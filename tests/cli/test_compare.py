import json
from contextlib import suppress
from pathlib import Path

import pytest

from crawler.dungeons import generator
from crawler.model.commands import Command
from crawler.model.errors import Refused
from crawler.runs import challenge_codes
from crawler.runs.playback import Playback
from crawler.runs.summary import summarise
from tests.cli.test_runs import crawler
from tests.ui.twins import TWINS, twin_runs

GOLDEN = Path(__file__).parent.parent / "runs" / "golden"
GRID = """
###########
#...<...#.#
####.######
####.######
###########
"""


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("map.toml").write_text(f"name = 'Tee'\ngrid = '''{GRID.replace('.#.#', '>#.#')}'''\n")


def play(name, *options, script=""):
    options = options or ("--seed", "s", "--map", "map.toml", "--rule", "wandering_chance=0")
    result = crawler("script", *options, "--saves", ".", "--out", f"{name}.jsonl", script=script)
    assert result.exit_code == 0, result.output
    return result


def figures(*names):
    return json.loads(crawler("compare", *names, "--json", "--saves", ".").stdout)


@pytest.mark.parametrize(
    "options",
    [
        ("--seed", "s", "--rule", "table=8"),
        ("--seed", "s", "--level", "7", "--party", "college"),
        ("--seed", "s", "--map", "barrow", "--rule", "dog=off"),
        ("--challenge",),
    ],
)
def test_like_starts_the_same_game_unmarked_and_with_nothing_of_the_run(options):
    theirs = play("theirs", *options, script="auto\n" * 5).stdout
    assert crawler("note", "theirs.jsonl", 0, "Go left").exit_code == 0
    stored = Path("theirs.jsonl").read_bytes()
    mine = play("mine", "--like", "theirs")
    assert mine.stdout.splitlines() == theirs.splitlines()[:1] and not mine.stderr
    assert Path("mine.jsonl").read_text("utf-8") == mine.stdout
    assert not summarise(Path("mine.jsonl")).marks and Path("theirs.jsonl").read_bytes() == stored
    assert summarise(Path("theirs.jsonl")).marks == {"bot"} and figures("mine", "theirs")["same_setup"]


def test_like_needs_no_map_file():
    Path("import.tsv").write_text("\t\t\t\t\n\tSU\tF\tF\t\n\tF\tF\tSD\t\n\t\t\t\t\n")
    play("theirs", "--seed", "s", "--map", "import.tsv", script="wait")
    Path("import.tsv").unlink()
    play("mine", "--like", "theirs", script="wait")
    assert figures("mine", "theirs")["first_difference"] is None


def test_like_carries_over_depths_that_the_generator_no_longer_makes(monkeypatch):
    play("theirs", "--seed", "s")
    today = generator.generate
    monkeypatch.setattr(generator, "generate", lambda content, seed, depth: today(content, "other", depth))
    assert "carried over" in play("mine", "--like", "theirs", script="wait").stderr
    play("third", "--like", "mine")
    play("by-seed", "--seed", "s")
    maps = [Playback.open(Path(f"{name}.jsonl")).world.depth_map for name in ("theirs", "mine", "third")]
    assert maps[0] == maps[1] == maps[2] and crawler("verify", "mine.jsonl").exit_code == 0
    assert figures("mine", "theirs")["same_setup"]
    assert figures("by-seed", "theirs")["setup_differences"] == ["depths"]


@pytest.mark.parametrize("number", range(1, 8))
def test_like_takes_a_run_of_an_earlier_release(number):
    theirs = GOLDEN / f"run-{number}.jsonl"
    assert "another release" in play("mine", "--like", theirs, script="auto\n" * 3).stderr
    assert figures("mine", theirs)["same_setup"] and crawler("compare", "mine", theirs).exit_code == 0


@pytest.mark.parametrize("option", [("--seed", "s"), ("--rule", "dog=off"), ("--like", "run")])
def test_no_other_option_can_change_a_whole_game(option):
    result = crawler("script", "--challenge", *option)
    assert result.exit_code == 2 and f"{option[0]} cannot go with it" in result.stderr


def test_sim_plays_one_challenge_with_other_dice_after_the_first():
    code = challenge_codes.fresh()
    assert crawler("sim", "--challenge", code, "--runs", 2, "--turns", 3, "--keep", ".").exit_code == 0
    found = figures("run0001", "run0002")
    assert found["same_setup"] and [run["verified"] for run in found["runs"]] == [True, True]
    assert found["runs"][1]["parting_command"] == "reseed game-2"
    assert summarise(Path("run0001.jsonl")).challenge == code


def test_compare_shows_scores_the_parting_and_each_route_by_its_letter():
    play("a", script="wait\nwest")
    play("b", script="wait\neast\nstairs")
    found = figures("a", "b")
    assert (found["same_setup"], found["first_difference"]) == (True, 2)
    assert [run["score"] for run in found["runs"]] == [None, summarise(Path("b.jsonl")).ending.score]
    shown = crawler("compare", "a", "b").stdout
    assert "first part in turn 2:\n  A: west\n  B: east" in shown and "##A a a ! b b B ##\n" in shown
    spoken = crawler("compare", "a", "b", "--text").stdout
    assert "turn 2" in spoken and "#" not in spoken


def test_only_the_live_line_and_what_came_of_it_count():
    play("a", script="wait\nwest")
    play("b", script="wait\neast\nback\ngo 1 1")
    play("c", script="wait\ngo 1 1")
    play("short", script="wait")
    assert figures("b", "c")["first_difference"] is None and figures("b", "c")["runs"][0]["marks"]
    assert figures("a", "a", "short")["first_difference"] == 2
    assert "B: goes no further" in crawler("compare", "a", "short").stdout


def test_different_games_are_called_so_and_share_no_map():
    play("a", "--seed", "a")
    play("b", "--seed", "b", "--party", "rabble")
    assert not figures("a", "b")["same_setup"]
    shown = crawler("compare", "a", "b").stdout
    assert "What differs: the seed, the party" in shown and "#" not in shown


def test_an_edited_run_fails_and_a_lone_or_missing_one_is_refused():
    play("a", script="wait\nwait")
    Path("b.jsonl").write_text(Path("a.jsonl").read_text("utf-8").replace('"wait"', '"rest"'), "utf-8")
    result = crawler("compare", "a", "b")
    assert result.exit_code == 1 and "edited" in result.stdout
    assert crawler("compare", "a").exit_code == crawler("compare", "a", "gone").exit_code == 2


@pytest.mark.parametrize("kind", TWINS)
def test_twins_that_differ_only_in_secrets_compare_alike(kind, tmp_path, monkeypatch):
    folders, shown = [tmp_path / "0", tmp_path / "1"], []
    for folder in folders:
        folder.mkdir()
    for run, folder in zip(twin_runs(kind, 1, folders), folders, strict=True):
        for verb in ("east", "explore", "south", "explore", "west", "explore"):
            with suppress(Refused):
                run.play(Command(verb))
        run.close()
        monkeypatch.chdir(folder)
        shown.append(
            [crawler("compare", "run", "run", *how).stdout for how in ((), ("--text",), ("--json",))]
        )
    assert shown[0] == shown[1] and "*" in shown[0][0].split("a, b:")[0]
