import json
from io import BytesIO
from pathlib import Path

import pytest

from crawler.cli.scripts import play_script
from crawler.model.commands import Command
from crawler.model.errors import Refused
from crawler.runs.access import PlayerReplay, PlayerRun
from crawler.runs.branches import LAPSE
from crawler.runs.chronicle import chronicle
from crawler.runs.playback import Playback
from crawler.runs.run import RECENT, Run
from crawler.runs.summary import summarise
from crawler.runs.verify import verify
from crawler.runs.work import finished
from tests.runs.recorded import do, first_event, forge, read_lines, scripted, small_setup


def commands(run):
    return [line.command for line in run.lines()[1:]]


def after(*script):
    return commands(scripted(None, *script))


def test_a_take_back_keeps_the_dice(path):
    run = Run.start(small_setup(), path)
    _, first, _, again = do(run, "east", "listen", "back", "listen")
    run.close()
    assert first == again and commands(run) == ["east", "listen"]


def test_every_reader_sees_the_live_line_alone(path, tmp_path):
    plain = scripted(tmp_path / "plain.jsonl", "east", "search")
    run = scripted(path, "east", "listen", "open", "wait", "back 3", "search")
    resumed, playback = Run.resume(path), Playback.open(path)
    resumed.close()
    assert resumed.world == run.world == plain.world and list(resumed.recent) == list(plain.recent)
    assert list(playback.lines(len(playback) - 1)) == list(plain.recent)
    assert list(chronicle(playback, 2, True)) == list(chronicle(Playback.open(plain.path), 2, True))
    assert (summarise(path).turn, summarise(path).marks) == (2, {"taken-back"})
    assert verify(path)[:2] == ("same", 2)
    assert sorted(it.name for it in tmp_path.iterdir()) == ["plain.jsonl", "run.jsonl"]


@pytest.mark.parametrize(
    ("script", "live"),
    [
        ("east, listen, back, search, return", "east, listen"),
        ("east, listen, back, back, wait, wait, back, return", "wait, wait"),
        ("east, listen, back, back, wait, wait, back, return, return", "east, listen"),
        ("east, listen, back, search, back, wait, wait, back 2, rest, return", "east, listen"),
        ("wait, back, east, listen, search, back, rest, return", "east, listen, search"),
        ("east, listen, back, search, return, return", "east, search"),
        ("east, listen, back, search, return, return, return", "east, listen"),
        ("east, listen, back, search, return, back", "east"),
    ],
)
def test_return_goes_to_the_line_that_was_left(script, live):
    assert after(*script.split(", ")) == live.split(", ")


@pytest.mark.parametrize(
    "script",
    [
        ["back"],
        ["wait", "back 2"],
        ["wait", "back 0"],
        ["wait", "back x"],
        ["wait", "back 1 1"],
        ["wait", "return"],
        ["wait", "back", "return 1"],
        ["wait", "back", "return", "wait", "return"],
        ["wait", "back", *["die clear"] * (LAPSE + 1), "return"],
    ],
)
def test_a_take_back_that_cannot_be_is_refused_and_writes_nothing(script):
    run = scripted(None, *script[:-1])
    before = bytes(run.file.writer.text)
    with pytest.raises(Refused):
        do(run, script[-1])
    assert run.file.writer.text == before


def test_a_game_that_is_killed_in_a_what_if_still_returns(path, tmp_path):
    run = Run.start(small_setup(), path)
    do(run, "east", "listen", "back", "search")
    copy = tmp_path / "killed.jsonl"
    copy.write_bytes(path.read_bytes())
    run.close()
    resumed = Run.resume(copy)
    assert resumed.main_line_turn == 2
    do(resumed, "return")
    resumed.close()
    assert commands(resumed) == ["east", "listen"] and verify(copy).outcome == "same"


def test_the_end_of_a_run_can_be_taken_back_and_returned_to(path):
    run = Run.start(small_setup(), path)
    do(run, "stairs", "retire", "back")
    assert not run.known.ending and not summarise(path).ending
    do(run, "return")
    run.close()
    assert summarise(path).ending == run.known.ending and summarise(path).marks == {"taken-back"}


def test_a_script_prints_a_line_for_a_take_back_and_what_it_prints_is_a_run(path):
    out = BytesIO()
    play_script(Run.start(small_setup(), None), ["wait", "wait", "wait", "back 2", "search"], out)
    assert [json.loads(text)["turn"] for text in out.getvalue().splitlines()[1:]] == [1, 2, 3, 2, 2]
    path.write_bytes(out.getvalue())
    assert verify(path).outcome == "same" and Playback.open(path).marks == {"taken-back"}


def test_a_script_keeps_a_hash_in_a_persons_text_and_drops_a_comment():
    script = ["referee say Room #3", 'try "Knock #1" 2 in 6  # a "comment"', "wait # rest"]
    play_script(run := Run.start(small_setup(), None), script, BytesIO())
    assert commands(run) == ["referee say Room #3", 'try "Knock #1" 2 in 6', "wait"]


def test_a_stored_run_with_take_backs_opens_as_it_did():
    """It is a golden run, and is never recorded again."""
    playback = Playback.open(Path(__file__).parent / "golden" / "take-backs" / "what-if.jsonl")
    live = [line.command for line in playback.lines(len(playback) - 1)]
    assert live[3:6] == ["referee wandering skip", "listen by h3 dice:1=2", "referee light 9"]
    assert (len(live), playback.last_known.turn, playback.notices) == (13, 3, [])


def test_a_follower_drops_what_was_taken_back(path):
    run = Run.start(small_setup(), path)
    do(run, "east", "listen", "wait")
    replay = PlayerReplay.open(path)
    replay.seek(3)
    assert replay.line(2).command == "listen"
    do(run, "back 2", "search")
    run.close()
    assert replay.refresh() and (replay.position(), replay.last_position(), replay.rewinds()) == (1, 2, 1)
    replay.seek(2)
    assert replay.line(2).command == "search" and replay.known() == run.known


def test_a_long_run_goes_back_past_its_recent_lines():
    run = scripted(None, "east", *["die clear"] * (RECENT + 50), "wait", f"back {RECENT + 50}")
    assert commands(run) == ["east", "die clear"]
    do(run, "return")
    assert len(run.lines()) == RECENT + 53 and run.recent[-1].command == "wait"


def test_the_recent_lines_after_any_take_back_are_those_that_the_file_gives(path):
    run = PlayerRun(Run.start(small_setup(), path))
    for command in (
        "east",
        *(f"reseed {n}" for n in range(RECENT + 9)),
        "back 3",
        "listen",
        "back",
        "return",
    ):
        run.play(Command.parse(command))
        if command.startswith(("back", "return")):
            playback = Playback.open(path)
            assert list(run.recent) == [it.as_seen() for it in playback.lines(len(playback) - 1)][-RECENT:]


def test_taking_over_after_a_take_back_copies_up_to_that_position(path):
    scripted(path, "wait", "back", "east", "listen", "search")
    assert commands(finished(Playback.open(path).taking_over(2, None, fresh_dice=False))) == [
        "east",
        "listen",
    ]


@pytest.mark.parametrize(("to", "opens"), [(0, True), (3, False), (-1, False), ("x", False)])
def test_a_take_back_to_the_wrong_place_fails_to_verify(path, to, opens):
    scripted(path, "east", "listen", "back", "search")
    lines = read_lines(path)
    first_event(lines, "taken-back")["to"] = to
    verdict = verify(forge(path, lines))
    assert (verdict.outcome, verdict.difference.command) == ("edited", "back")
    assert (len(Playback.open(path)) == 3) != opens and Playback.open(path).notices
