"""The command as a person runs it."""

import os
import subprocess
import sys

import pytest


def crawler(*words, typed="", **env):
    command = [sys.executable, "-m", "crawler", *map(str, words)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", env=os.environ | env)


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["--map", "nowhere.toml"], "nowhere.toml"),
        (["--party", "nobody.toml"], "nobody.toml"),
        (["--rule", "rest_aftr=5"], "rest_after"),
        (["--rule", "rest_after=often"], "often"),
        (["--rule", "dog"], "NAME=VALUE"),
        (["--seed", "piped"], "needs a terminal"),
        (["resume"], "no unfinished run"),
        (["replay", "lost"], "lost"),
    ],
)
def test_bad_input_is_one_message_and_exit_2(words, named, tmp_path):
    done = crawler(*words, "--saves", tmp_path)
    assert (done.returncode, len(done.stderr.splitlines()), done.stdout) == (2, 1, "")
    assert named in done.stderr
    assert not list(tmp_path.glob("*.jsonl"))


@pytest.mark.parametrize("words", [["--help"], ["rules"], ["rules", "door.listen"]])
def test_help_and_rules_import_neither_textual_nor_tcod(words):
    done = crawler(*words, PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert imported & {"click", "textual", "tcod"} == {"click"}


def test_text_mode_plays_and_resumes_line_by_line(tmp_path):
    start = ["--text", "--map", "barrow", "--rule", "wandering_chance=0", "--saves", tmp_path]
    played = crawler(*start, typed="look\nnorth\nx\nstatus\nc\n1\n\n\nq\n")
    assert played.returncode == 0
    assert "\x1b" not in played.stdout
    assert all(words in played.stdout for words in ("Stairs up.", "Turn 2.", "Gorm 13/13", "lawful good"))
    assert "Turn 2." in crawler("resume", "--text", "--saves", tmp_path).stdout


def test_the_locale_chooses_czech_and_lang_overrules_it():
    assert "sudí" in crawler("rules", "door.listen", LC_ALL="cs_CZ.UTF-8").stdout.lower()
    assert "referee" in crawler("rules", "door.listen", "--lang", "en", LC_ALL="cs_CZ.UTF-8").stdout


def test_output_is_utf_8_whatever_the_console_says():
    assert "−1" in crawler("rules", "rest.due", PYTHONIOENCODING="cp1252").stdout


def test_broken_settings_stop_nothing(tmp_path):
    (settings := tmp_path / "broken.json").write_text("{bad")
    assert crawler("rules", "save", CRAWLER_SETTINGS=str(settings)).returncode == 0
    played = crawler("--text", CRAWLER_SETTINGS=str(settings))
    assert (played.returncode, settings.read_text()) == (0, "{bad")
