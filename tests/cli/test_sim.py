import json
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from crawler.cli.main import main
from crawler.model.options import HOUSE_RULES
from crawler.runs.playback import Playback

IDS = {
    "battle_cry": {"battle-cry"},
    "love": {"love.save"},
    "handedness": {"hand.off"},
    "weapon_mastery": {"weapon.mastery"},
    "dog": {"dog.obey", "dog.noise", "dog.food", "dog.level", "dog.train", "dog.age"},
    "wizard_points": {"wizard.points"},
    "all_out": {"all-out.shift", "all-out.guard"},
}
SHORT = ("--runs", "3", "--seed", "s", "--turns", "30")


def crawler(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def sim(*words):
    done = crawler("sim", "--jobs", 1, *words)
    assert (done.exit_code, done.stderr) == (0, "")
    return done.stdout


def ids_in(folder):
    """Every rule id in the kept runs: of events, rolls and modifiers alike."""
    text = "".join(path.read_text(encoding="utf-8") for path in folder.glob("*.jsonl"))
    return set(re.findall(r'"([a-z-]+(?:\.[a-z-]+)?)"', text))


def test_json_counts_every_game_once():
    figures = json.loads(sim(*SHORT, "--turns", 4, "--json"))
    assert figures["runs"] == sum(figures[it] for it in ("won", "wiped", "retired", "unfinished")) == 3
    assert (figures["stuck"], figures["crashed"], figures["turns"]) == (0, 0, 12)
    wandering = next(row for row in figures["rules"] if row["rule"] == "wandering.check")
    assert (wandering["rolls"], wandering["expected"]) == (6, 0.1667)


def test_the_tables_show_outcomes_and_rates():
    shown = sim("--runs", 2, "--seed", "[/bold]", "--map", "barrow")
    assert "Seed: [/bold]." in shown
    assert re.search(r"stuck +0 +0\.0%", shown)
    assert re.search(r"wandering\.check +\d+ +16\.7% +\d", shown)


def test_spawned_processes_give_the_same_figures_as_one():
    program = (
        "import multiprocessing as m; m.set_start_method('spawn'); from crawler.cli.main import main; main()"
    )
    command = [sys.executable, "-c", program, "sim", *SHORT, "--json", "--jobs", "2"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == sim(*SHORT, "--json")


def test_the_seed_and_the_bot_change_the_games():
    ways = ((), ("--seed", "other"), ("--reckless",))
    assert len({str(json.loads(sim(*SHORT, "--json", *more))["rules"]) for more in ways}) == 3


@pytest.mark.parametrize(
    ("words", "habit"),
    [((), "usual"), (("--reckless",), "reckless"), (("--habit", "never-rest"), "never-rest")],
)
def test_the_report_names_the_habit_played(words, habit):
    assert json.loads(sim(*SHORT, "--json", *words))["habit"] == habit


def test_kept_runs_verify_and_are_never_overwritten(tmp_path):
    folder = tmp_path / "kept"
    assert sim(*SHORT, "--keep", folder).startswith(sim(*SHORT))
    first = {path: path.read_bytes() for path in folder.glob("*.jsonl")}
    sim(*SHORT, "--seed", "other", "--keep", folder)
    assert (len(first), len(list(folder.glob("*.jsonl")))) == (3, 6)
    assert all(path.read_bytes() == text for path, text in first.items())
    assert crawler("verify", *first).exit_code == 0
    assert all("bot" in Playback.open(path).marks for path in first)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_folder_that_cannot_be_made_is_one_message(jobs, tmp_path):
    (tmp_path / "file").touch()
    done = crawler("sim", *SHORT, "--jobs", jobs, "--keep", tmp_path / "file" / "kept")
    assert (done.exit_code, len(done.stderr.splitlines()), done.stdout) == (2, 1, "")


def test_every_house_rule_occurs_at_level_6(tmp_path):
    wanted = set().union(*IDS.values()) - {"dog.age", "dog.train"}  # a veteran dog needs longer for those
    for seed in range(12):
        sim("--runs", 1, "--seed", seed, "--level", 6, "--turns", 300, "--keep", tmp_path)
        if wanted <= ids_in(tmp_path):
            break
    assert wanted - ids_in(tmp_path) == set()


@pytest.mark.parametrize("switch", HOUSE_RULES)
def test_a_house_rule_that_is_off_never_occurs(switch, tmp_path):
    options = ("--runs", 1, "--seed", "off", "--level", 6, "--turns", 250, "--json")
    figures = json.loads(sim(*options, "--rule", f"{switch}=off", "--keep", tmp_path))
    assert figures["troubles"] == []
    assert "combat.attack" in ids_in(tmp_path)
    assert IDS[switch].isdisjoint(ids_in(tmp_path))
