"""Help and usage errors speak the player's language."""

import re

import click
import pytest
from click.testing import CliRunner

from crawler.cli.main import SUBCOMMANDS, main, subcommand
from crawler.ui.settings import Settings, save_settings
from tests.english import english_words, words_of

# What is typed is the same in every language: options, quoted words, and the commands in a list.
TYPED = re.compile(r"--[\w-]+|'[^']*'|\[\w+(\|\w+)+\]|^  \w+  ", re.MULTILINE)
GROUPS = {name: it for name in SUBCOMMANDS if isinstance(it := subcommand(name), click.Group)}
COMMANDS = ["", *SUBCOMMANDS, *(f"{name} {under}" for name, it in GROUPS.items() for under in it.commands)]


def said(line):
    return CliRunner().invoke(main, line.split(), prog_name="crawler", terminal_width=78).output


def english_in(text, line):
    return words_of(TYPED.sub(" ", text)) & english_words() - words_of(line)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_commands_help_is_czech(command):
    czech = said(f"{command} --help --lang cs")
    assert czech.startswith(f"Použití: crawler {command}")
    assert not english_in(czech, command)
    assert not re.search(r"^  \w+  .*\.\.\.$", czech, re.MULTILINE), "a line of the list is cut"
    english = said(f"{command} --help")
    assert {"usage", "options"} <= english_in(english, command)
    assert set(re.findall(r"^  (--[\w-]+)", czech, re.M)) == set(re.findall(r"^  (--[\w-]+)", english, re.M))


@pytest.mark.parametrize(
    "line",
    ["--lang cs map show -h", "map --lang cs show -h", "map show --lang=CS -h", "--lang en map -h --lang cs"],
)
def test_lang_is_obeyed_wherever_it_stands(line):
    assert said(line).startswith("Použití:")


def test_what_follows_two_dashes_is_no_option():
    assert said("note --nonsense -- --lang cs").startswith("Usage:")


def test_help_follows_the_locale_and_the_settings_unless_told_otherwise(monkeypatch):
    monkeypatch.setenv("LC_ALL", "cs_CZ.UTF-8")
    assert said("-h").startswith("Použití:")
    assert said("-h --lang en").startswith("Usage:")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    assert said("-h").startswith("Usage:")
    save_settings(Settings(language="cs"))
    assert said("-h").startswith("Použití:")


@pytest.mark.parametrize(
    "line",
    [
        "hrát",
        "replai",
        "--sed 1",
        "--xyz",
        "--seed",
        "--debug=1",
        "--debug rules",
        "--level x",
        "--level 99",
        "--saves soubor",
        "rules --lang xx",
        "replay --turn x",
        "replay a b",
        "replay a b c",
        "export",
        "export a",
        "map --lang cs",
        "sim --runs 0",
    ],
)
def test_a_usage_error_is_czech(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "cs_CZ.UTF-8")
    (tmp_path / "soubor").touch()
    assert "Chyba: " in (text := said(line))
    assert not english_in(text, line)


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.toml", "name = [1, 2\nx", "neuzavřený seznam"),
        ("a.toml", "format = 1\nname\n", "za klíčem chybí ="),
        ("a.json", '{"rects" 1}', "chybí dvojtečka"),
    ],
)
def test_a_parsers_complaint_is_czech(name, content, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_text(content)
    assert reason in said(f"map check {name} --lang cs")


def test_the_systems_complaint_is_czech(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "název souboru je příliš dlouhý" in said(f"map generate --seed 1 --to {'a' * 300} --lang cs")
