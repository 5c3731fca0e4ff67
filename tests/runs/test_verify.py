import json
import shutil
from pathlib import Path

import pytest

import crawler
from crawler.runs.playback import Playback
from crawler.runs.run import Run
from crawler.runs.verdicts import report
from crawler.runs.verify import verify
from tests.runs.recorded import GRID, by_bot, do, first_event, forge, python, read_lines, scripted


@pytest.fixture
def cheated(path):
    """A run's lines, with one listening roll changed in turn 2."""
    scripted(path, "east", "listen", "search")
    lines = read_lines(path)
    roll = first_event(lines, "roll", rule="door.listen", who="h2")
    roll["faces"] = [roll["faces"][0] % 6 + 1]
    return lines


def said(path):
    return "\n".join(report("run", verify(path)))


def test_an_honest_run_is_verified(path):
    run = by_bot(path, 200)
    verdict = verify(path)
    assert (verdict.outcome, verdict.turns, verdict.difference) == ("same", run.known.turn, None)


def test_an_edited_roll_is_named(path, cheated):
    path.write_text(
        "".join(json.dumps(line, separators=(",", ":"), ensure_ascii=False) + "\n" for line in cheated),
        "utf-8",
    )
    verdict = verify(path)
    assert (verdict.outcome, verdict.broken_line, verdict.difference.turn) == ("edited", 3, 2)
    assert verdict.difference.roll.recorded.who == "h2"
    assert all(words in said(path) for words in ("edited", "turn 2", "door.listen"))


def test_the_roll_is_still_named_if_the_editor_respaced_every_line(path, cheated):
    path.write_text("\n".join(map(json.dumps, cheated)))
    verdict = verify(path)
    assert (verdict.outcome, verdict.broken_line, verdict.difference.turn) == ("edited", 1, 2)


def test_redoing_the_checksums_does_not_hide_an_edit(path, cheated):
    verdict = verify(forge(path, cheated))
    assert (verdict.outcome, verdict.broken_line, verdict.difference.turn) == ("edited", None, 2)


def test_claiming_other_rules_breaks_the_checksums(path):
    scripted(path, "east")
    rules = read_lines(path)[0]["rules"].encode()
    path.write_bytes(path.read_bytes().replace(rules, b"0" * len(rules)))
    assert verify(path).outcome == "edited"


@pytest.mark.parametrize(("key", "value"), [("command", "north"), ("command", 5), ("turn", 7), ("depth", 2)])
def test_a_line_that_cannot_be_what_it_says_fails(path, key, value):
    scripted(path, "wait", "wait")
    lines = read_lines(path)
    lines[2][key] = value
    difference = verify(forge(path, lines)).difference
    assert (difference.turn, difference.line) == (2, 3) and difference.problem


def test_a_torn_line_is_mentioned_and_is_no_failure(path):
    scripted(path, "east", "listen")
    path.write_bytes(path.read_bytes()[:-30])
    assert verify(path).outcome == "same" and "cut short" in said(path)


def rewrite(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


RECORD = """
import pathlib, crawler.cli.main, sys
sys.argv[1:] = "script --seed old --map map.toml --level 5 --rule wandering_chance=6 --out run.jsonl".split()
crawler.cli.main.main()
"""


def test_a_run_outlives_its_rules_its_monsters_and_its_map(tmp_path):
    """It is recorded by a copy of the game with other dice rules and a monster that we have never had."""
    old = tmp_path / "crawler"
    shutil.copytree(Path(crawler.__file__).parent, old, copy_function=shutil.copy2)
    rewrite(old / "rules/time/rest.py", "ref.emit(Rested(", 'ref.roll("rest.due"); ref.emit(Rested(')
    with (old / "content/monsters.toml").open("a", encoding="utf-8") as monsters:
        monsters.write(
            '\n[snark]\nname = "snark"\nplural = "snarks"\nglyph = "s"\nvitality = 1\n'
            'attack = 0\ndefence = 0\nxp = 5\ntraits = ["fierce"]\n'
        )
    grid = "\n".join(row.strip() for row in GRID.strip().splitlines())
    (tmp_path / "map.toml").write_text(f"name = 'Gone'\ngrid = '''\n{grid}\n'''\nwandering = ['snark']\n")
    made = python("-c", RECORD, script="rest\n" + ("wait\n" + "fight\n" * 4) * 4, cwd=tmp_path)
    assert made.returncode == 0, made.stderr
    (tmp_path / "map.toml").unlink()
    shutil.rmtree(old)

    path = tmp_path / "run.jsonl"
    playback = Playback.open(path)
    playback.seek(len(playback))
    assert playback.notices == [] and len(playback) == made.stdout.count("\n")
    assert playback.line(1).events != scripted(None, "rest").recent[1].events
    assert playback.world.known.overcome and "snark#" in made.stdout

    verdict = verify(path)
    assert (verdict.outcome, verdict.difference.turn) == ("other rules", 1)
    assert verdict.difference.roll.recorded.rule == "rest.due"

    run = Run.resume(path)
    assert run.world == playback.world
    fought = run.known.overcome
    for _ in range(30):
        do(run, "fight" if run.known.encounter else "wait")
    run.close()
    assert run.known.overcome > fought and Run.resume(path).world == run.world
    assert sum("rules" in line for line in read_lines(path)) == 2
