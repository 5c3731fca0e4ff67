"""What people type and save, given to the command itself."""

import json

from click.testing import CliRunner

from crawler.cli.main import main
from crawler.ui.settings import settings_path
from tests.cli.test_main import crawler


def test_a_utf_16_script_is_one_message_and_no_run(tmp_path):
    words = ["script", "--out", str(tmp_path / "run.jsonl")]
    result = CliRunner().invoke(main, words, input="wait\nwait\n".encode("utf-16"))
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
    assert "UTF-16" in result.stderr
    assert not (tmp_path / "run.jsonl").exists()


def test_text_mode_takes_czech_names(tmp_path):
    crawler("--text", "--seed", "a", "--saves", tmp_path, typed="dog ticho\ndrop 2 pochodně\n")
    lines = next(tmp_path.glob("*.jsonl")).read_bytes().splitlines()[1:]
    assert [json.loads(line)["command"] for line in lines] == ["dog quiet", "drop torch 2"]


def test_a_bad_setting_is_told_and_the_game_starts(tmp_path):
    settings_path().parent.mkdir()
    settings_path().write_text('{"theme": "pink", "text_mode": true}')
    done = crawler("--saves", tmp_path)
    assert done.returncode == 0
    assert "“pink” is not known" in done.stderr
