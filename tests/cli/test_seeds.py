"""Every way in spells a seed the same."""

import json

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from crawler.cli.main import main
from crawler.content.seeds import normal_seed
from crawler.dungeons.loading import load_map
from crawler.model.commands import Command
from crawler.rules.preparing import prepare
from crawler.runs.run import Run
from crawler.runs.verify import verify
from crawler.runs.work import finished

SPELLINGS = ["Žár", "ŽÁR ", "z\u030ca\u0301r", "\xa0žár\u200b"]
TSV = "SU\tF\tF\tDL\tF\tF\tF\n\t\t\t\tF\tF\tF\n\t\t\t\tF\tF\tSD\n"


@pytest.mark.parametrize("seed", ["ember", "a  b", "straße", "½", "žár", "007", "a_b-c", ""])
def test_plain_lower_case_text_is_its_own_seed(seed):
    assert normal_seed(seed) == seed


@pytest.mark.parametrize(
    "command",
    [
        "script",
        "map show",
        "map generate --depths 1",
        "map convert cave.tsv",
        "sim --runs 1 --turns 5 --json",
    ],
)
def test_every_command(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cave.tsv").write_text(TSV)

    def output(seed):
        result = CliRunner().invoke(main, [*command.split(), "--seed", seed], input="explore\n")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)["seed"] if "sim" in command else result.stdout

    assert {*map(output, SPELLINGS)} == {output("žár")} != {output("zar")}


def test_what_the_menus_call(tmp_path):
    (path := tmp_path / "cave.tsv").write_text(TSV)
    for seed in SPELLINGS:
        assert prepare(seed, level=3) == prepare("žár", level=3)
        assert load_map(str(path), seed).dungeon == load_map(str(path), "žár").dungeon


def test_a_stored_run_keeps_its_exact_seed(tmp_path):
    path, copy = tmp_path / "run.jsonl", tmp_path / "copy.jsonl"
    Run.start(replace(prepare("ember", rules={"wandering_chance": 0}), seed="Ember "), path).close()
    for go_on in (lambda: Run.resume(path), lambda: finished(Run.branching(path, 1, copy))):
        run = go_on()
        run.play(Command("wait"))
        run.play(Command("search"))
        run.close()
        assert run.world.setup.seed == run.world.dice_seed == "Ember "
        assert verify(run.path).outcome == "same"
