import json
import re
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt
from rich.text import Text

from crawler.cli.main import main
from crawler.runs.access import PlayerReplay
from crawler.runs.playback import Playback
from crawler.ui.screenshots import Screenshots
from tests.runs.recorded import GRID, first_event, forge, python, read_lines

NAME = "<b>*Bo*</b>|[/]"
NOTE = "<script>alert(1)</script> **loud** [link](http://example.com) `code` &amp; [/] \\"


def crawler(*arguments, script=""):
    return CliRunner().invoke(main, list(map(str, arguments)), input=script)


@pytest.fixture
def game(tmp_path):
    grid = "\n".join(row.strip() for row in GRID.strip().splitlines())
    (tmp_path / "map.toml").write_text(f"name = 'Four doors'\ngrid = '''\n{grid}\n'''\n")
    quiet = ("--rule", "wandering_chance=0", "--saves", tmp_path / "saves")
    return ("script", "--seed", "s", "--map", tmp_path / "map.toml", *quiet)


@pytest.fixture
def run(game, tmp_path):
    path = tmp_path / "run.jsonl"
    assert crawler(*game, "--out", path, script="east\nlisten\nsearch\nopen\n").exit_code == 0
    return path


@pytest.fixture
def obstructing(run):
    """A run whose names and notes look like markup."""
    lines = read_lines(run)
    lines[0]["setup"]["company"]["heroes"][0]["name"] = lines[0]["setup"]["dungeon"]["name"] = NAME
    assert crawler("note", forge(run, lines), 2, NOTE).exit_code == 0
    return run


def test_script_prints_the_run_files_lines(game, tmp_path):
    script = "\ufeffeast\r\n\r\n# a comment\r\ndance\r\nLISTEN  # at the door\r\nauto"
    result = crawler(*game, "--out", tmp_path / "out.jsonl", script=script.encode())
    stored = (tmp_path / "out.jsonl").read_bytes()
    (reason,) = (line for line in stored.splitlines(keepends=True) if line.startswith(b'{"bot":'))
    assert result.exit_code == 0 and b'{"marks":["bot"]}\n' in stored
    assert result.stdout_bytes == stored.replace(b'{"marks":["bot"]}\n', b"").replace(reason, b"")
    header, *lines = map(json.loads, result.stdout.splitlines())
    assert header["format"] == 1 and len(lines) == 3
    assert [line["command"] for line in lines[:2]] == ["east", "listen"] and lines[2]["command"] != "auto"
    assert result.stderr == "Line 4 refused: There is no command “dance”.\n"


def test_script_without_out_saves_nothing_and_survives_junk(game, tmp_path):
    result = crawler(*game, script=b"\xfd\xfe\n\x1b[2J\n" + b"x" * 5000 + b"\nwait\n")
    assert result.exit_code == 0 and result.stdout.count("\n") == 2
    assert result.stderr.count("refused") == 3 and "\x1b" not in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["map.toml"]


def test_script_says_when_it_cannot_save(game, run):
    before = run.read_bytes()
    for out, message in ((run, "already exists"), (run / "inside.jsonl", "Cannot write")):
        result = crawler(*game, "--out", out, script="wait\n")
        assert (result.exit_code, result.stdout) == (2, "") and message in result.stderr
    assert run.read_bytes() == before


def test_another_process_with_another_hash_seed_writes_the_same_bytes():
    command = ("-m", "crawler", "script", "--seed", "twice", "--level", "6")
    first, second = (python(*command, script="auto\n" * 300, PYTHONHASHSEED=seed).stdout for seed in "12")
    assert first == second and '"struck"' in first


def test_verify_exits_0_1_or_2(run, tmp_path):
    lines = read_lines(run)
    first_event(lines, "roll", rule="door.listen")["total"] = 99
    edited = forge(tmp_path / "edited.jsonl", lines)
    assert crawler("verify", "run", "--saves", tmp_path).exit_code == 0
    failed = crawler("verify", edited, run)
    assert failed.exit_code == 1
    assert all(words in failed.stdout for words in ("edited", "turn 2", "door.listen", "verified"))
    missing = crawler("verify", "nowhere", edited)
    assert missing.exit_code == 2 and "nowhere" in missing.stderr and "FAILED" in missing.stdout


def test_note(run):
    assert crawler("note", run, 2, "Listen", "first").exit_code == 0
    assert Playback.open(run).notes == {2: ["Listen first"]}
    late = crawler("note", run, 9, "Too late")
    assert late.exit_code == 2 and "no turn 9" in late.stderr


@pytest.mark.parametrize(
    ("to", "more", "message"),
    [
        ("out.pdf", (), ".md, .cast or .svg"),
        ("out.svg", ("--turn", "99"), "no turn 99"),
        ("taken.md", (), "already exists"),
        ("nowhere/out.md", (), "Cannot write"),
    ],
)
def test_a_bad_export_is_refused(run, tmp_path, to, more, message):
    (tmp_path / "taken.md").write_text("mine")
    result = crawler("export", run, "--to", tmp_path / to, *more)
    assert result.exit_code == 2 and message in result.stderr
    assert (tmp_path / "taken.md").read_text() == "mine" and not list(tmp_path.glob("out.*"))


def exported(run, suffix, *more):
    to = run.with_suffix(suffix)
    assert crawler("export", run, "--to", to, *more).exit_code == 0
    return to.read_text("utf-8")


def test_the_chronicle_keeps_names_and_notes_as_text_and_lists_every_roll(obstructing):
    page = exported(obstructing, ".md", "--overlay", "--full")
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(page)
    spans = [span for token in tokens for span in token.children or ()]
    assert {span.type for span in spans} == {"text", "strong_open", "strong_close"}
    assert not any(token.type == "html_block" for token in tokens)
    texts = [span.content for span in spans]
    assert texts[0] == NAME and f"◆ {NOTE}" in texts and "Turn 4." in texts
    rolls = [
        event for line in read_lines(obstructing) for event in line.get("events", ()) if "faces" in event
    ]
    for rule in ("door.listen", "search.secret-door"):
        assert texts.count(rule) == sum(roll["rule"] == rule for roll in rolls) > 0


@pytest.mark.parametrize("overlay", [(), ("--overlay",)])
def test_the_svg_shows_one_turn_as_text(obstructing, overlay):
    picture = ElementTree.fromstring(exported(obstructing, ".svg", "--turn", 2, *overlay))
    assert {element.tag.partition("}")[2] for element in picture.iter()} == {
        "svg",
        "title",
        "g",
        "rect",
        "text",
    }
    words = " ".join(picture.itertext())
    assert "Turn 2" in words and NAME in words and NOTE in words
    assert ("door.listen" in words) == bool(overlay)


def test_the_cast_leaves_the_last_screen_on_a_terminal(obstructing):
    header, *frames = map(
        json.loads, exported(obstructing, ".cast", "--width", 80, "--height", 24).splitlines()
    )
    assert (header["version"], header["width"], header["height"], header["title"]) == (2, 80, 24, NAME)
    times = [seconds for seconds, _, _ in frames]
    assert times == sorted(times) and {kind for _, kind, _ in frames} == {"o"}

    screen = [[" "] * 80 for _ in range(24)]
    _, *moves = re.split(r"\x1b\[(\d+);(\d+)H", "".join(text for _, _, text in frames[:-1]))
    for y, x, styled in zip(moves[::3], moves[1::3], moves[2::3], strict=True):
        text = Text.from_ansi(styled).plain
        screen[int(y) - 1][int(x) - 1 : int(x) - 1 + len(text)] = text
    playback, screenshots = Playback.open(obstructing), Screenshots(80, 24, False)
    for position in range(len(playback)):
        playback.seek(position)
        take = screenshots.take(PlayerReplay(playback))
    assert ["".join(row) for row in screen] == ["".join(segment.text for segment in row) for row in take]
