import random

import pytest

from crawler.model.errors import BadInput
from crawler.model.events.time import Roll, TurnStep
from crawler.rules.preparing import prepare
from crawler.runs import playback as playback_module
from crawler.runs.playback import Playback
from crawler.runs.run import Run
from crawler.runs.verify import verify
from crawler.runs.work import finished
from tests.runs.recorded import bot_plays, do, frozen, read_lines, scripted, small_setup


def faces(line):
    return [event.faces for event in line.events if isinstance(event, Roll)]


def kinds(path):
    return [(moment.turn, moment.kind) for moment in Playback.open(path).moments(secrets=True)]


def test_any_seek_gives_the_world_as_it_was_in_play(path, monkeypatch):
    monkeypatch.setattr(playback_module, "SPACING", 4000)
    run = Run.start(prepare("seek", level=4), path)
    worlds = [frozen(run.world)]

    def keep():
        worlds.append(frozen(run.world) if len(worlds) % 7 == 0 else None)

    for _ in range(2):  # to town and back
        do(run, "stairs")
        keep()
    bot_plays(run, 400, keep).close()
    playback = Playback.open(path)
    assert len(playback) == len(worlds) and playback.position == 0
    kept = [position for position, world in enumerate(worlds) if world]
    for position in (*kept, *reversed(kept), *random.Random(1).choices(kept, k=60)):
        playback.seek(position)
        assert playback.world == worlds[position]


def test_turns_and_positions(path):
    scripted(path, "east", "die 3", "listen", "search")
    playback = Playback.open(path)
    assert [playback.turn_at(position) for position in range(len(playback))] == [0, 1, 2, 2, 3]
    assert [playback.position_of_turn(turn) for turn in (-1, 0, 1, 2, 3, 99)] == [0, 0, 1, 3, 4, 4]
    playback.seek(99)
    assert [line.command for line in playback.recent(2)] == ["listen", "search"]
    playback.seek(-5)
    assert [line.command for line in playback.recent(2)] == [""]


def test_a_turn_can_be_seen_step_by_step(path):
    scripted(path, "east")
    playback = Playback.open(path)
    events, start = playback.line(1).events, playback.world.known.at
    action = events.index(TurnStep(2)) + 1
    before_action, after = playback.world_within(1, action), playback.world_within(1, len(events))
    assert (before_action.known.turn, before_action.known.at) == (1, start)
    assert playback.position == 0 and playback.world.known.turn == 0
    playback.seek(1)
    assert after == playback.world and after.known.at != start


SECRET = """
    #####
    #<S.#
    #####
"""


@pytest.mark.parametrize(("dice", "kind"), [("6 6 6 6", "near miss"), ("1 1 1 1", "find")])
def test_a_search_beside_a_secret_door_is_a_moment(path, dice, kind):
    scripted(path, f"die search.secret-door {dice}", "search", setup=small_setup(grid=SECRET))
    assert kinds(path) == [(1, kind)]


@pytest.mark.parametrize(("dice", "kind"), [("6 6 6 6", "near miss"), ("6 1", "trap")])
def test_crossing_a_trap_is_a_moment(path, dice, kind):
    scripted(path, f"die trap.trigger {dice}", "step east", setup=small_setup(grid="#####\n#<^.#\n#####"))
    assert kinds(path)[0] == (1, kind)


def test_a_search_where_nothing_is_is_no_moment_but_leaving_and_retiring_are(path):
    scripted(path, "search", "stairs up", "retire", setup=small_setup(grid="#####\n#<..#\n#####"))
    assert kinds(path) == [(2, "depth"), (3, "end")]


def test_notes_are_pinned_to_turns_and_change_no_other_line(path):
    scripted(path, "wait", "wait")
    before = path.read_bytes()
    playback = Playback.open(path)
    playback.add_note(1, "Listen\x1b first.\n")
    playback.add_note(0, "Začátek")
    playback.add_note(1, "[/] Again")
    assert playback.notes == Playback.open(path).notes == {0: ["Začátek"], 1: ["Listen first.", "[/] Again"]}
    assert kinds(path) == [(0, "note"), (1, "note")]
    assert path.read_bytes().startswith(before) and verify(path).outcome == "same"


@pytest.mark.parametrize(("turn", "text"), [(2, "late"), (-1, "early"), (1, " "), (1, "x" * 2001)])
def test_a_bad_note_is_refused(path, turn, text):
    scripted(path, "wait")
    with pytest.raises(BadInput):
        Playback.open(path).add_note(turn, text)
    assert len(read_lines(path)) == 2


def test_following_a_game_in_play(path):
    run = Run.start(small_setup(), path)
    playback = Playback.open(path)
    assert not playback.refresh()
    do(run, "east", "listen")
    assert playback.refresh() and playback.position == 0
    playback.seek(2)
    assert playback.world == run.world and run.file.trouble is None


def test_following_waits_for_the_rest_of_a_line(path):
    scripted(path, "east", "listen")
    whole = path.read_bytes()
    path.write_bytes(whole[:-40])
    playback = Playback.open(path)
    assert len(playback) == 2 and not playback.refresh()
    for end in (-1, None):
        path.write_bytes(whole[:end])
        playback.refresh()
        assert len(playback) == 3 and playback.notices == []


def test_taking_over_with_the_same_dice(path, tmp_path):
    original = scripted(path, "east", "wait", "search", "wait")
    before = path.read_bytes()
    run = finished(Playback.open(path).taking_over(1, tmp_path / "other.jsonl", fresh_dice=False))
    assert run.known.turn == 1
    _listen, search = do(run, "listen", "search")
    run.close()
    assert faces(search) == faces(original.recent[3])
    assert path.read_bytes() == before and verify(run.path).outcome == "same"
    assert Playback.open(run.path).marks == {"taken-over"}


def test_taking_over_with_fresh_dice(path, tmp_path):
    commands = ("search", "east", "search", "listen")
    original = scripted(path, *commands)
    run = finished(Playback.open(path).taking_over(0, tmp_path / "other.jsonl", fresh_dice=True))
    assert run.recent[-1].command.startswith("reseed ")
    assert list(map(faces, do(run, *commands))) != list(map(faces, original.recent))[1:]
    assert verify(run.path).outcome == "same"


def test_taking_over_keeps_the_notes_so_far(path, tmp_path):
    scripted(path, "wait", "wait", "wait")
    playback = Playback.open(path)
    playback.add_note(1, "Kept")
    playback.add_note(3, "That future is gone")
    run = finished(playback.taking_over(2, tmp_path / "other.jsonl", fresh_dice=False))
    do(run, "east")
    assert Playback.open(run.path).notes == {1: ["Kept"]}


def test_a_finished_run_is_taken_over_before_its_end(path):
    scripted(path, "stairs up", "retire")
    playback = Playback.open(path)
    with pytest.raises(BadInput, match="over"):
        finished(playback.taking_over(2, None, fresh_dice=False))
    assert not finished(playback.taking_over(1, None, fresh_dice=False)).known.ending
