"""A run's changes to its map are vetted as the rules would refuse them, and kept in snapshots."""

import pytest

from crawler.model.depth_map import FLOOR, ROCK, WATER
from crawler.model.events.changes import SquaresChanged
from crawler.model.events.exploring import Arrived, DepthMade
from crawler.model.squares import square
from crawler.rules import game
from crawler.rules.changing import change_squares
from crawler.runs.lines import Line
from crawler.runs.playback import Playback
from crawler.runs.snapshots import Cursor
from tests.changing import at_each_turns_end
from tests.runs.recorded import first_event, forge, read_lines, scripted, small_setup

CHANGED, SEEN = "squares-changed", "change-seen"


@pytest.mark.parametrize(
    ("kind", "forged"),
    [
        (CHANGED, {"squares": [square(3, 1), square(2, 1)], "into": ROCK}),  # the party
        (CHANGED, {"squares": [square(3, 1), square(6, 1)], "into": ROCK}),  # a trap
        (CHANGED, {"squares": [square(3, 1), square(4, 1)]}),  # a door
        (CHANGED, {"squares": [square(3, 1), square(800, 800)]}),
        (CHANGED, {"into": ">"}),
        (CHANGED, {"depth": 2}),
        (SEEN, {"squares": [square(1, 2)]}),
        (SEEN, {"was": ROCK}),
        (SEEN, {"now": ROCK}),
    ],
)
def test_an_impossible_change_is_damage(path, monkeypatch, kind, forged):
    def flood(ref):
        if ref.known.turn == 2:
            change_squares(ref, [square(3, 1)], WATER)

    at_each_turns_end(monkeypatch, flood)
    lines = read_lines(scripted(path, "step east", "wait", "wait").path)
    assert len(Playback.open(forge(path, lines))) == 4
    for line in lines if kind == CHANGED else ():
        line.get("events", [])[:] = [event for event in line.get("events", ()) if event["type"] != SEEN]
    first_event(lines, kind).update(forged)
    playback = Playback.open(forge(path, lines))
    assert len(playback) == 2 and playback.notices


def test_a_snapshot_has_a_change_to_a_depth_that_the_party_has_left():
    cursor, at = Cursor(game.begin(small_setup())[0]), square(3, 1)
    cursor.apply(Line(1, "wait", [DepthMade(2, cursor.world.depth_map), Arrived(2, square(1, 1))]))
    before = cursor.snapshot()
    cursor.apply(Line(2, "wait", [SquaresChanged([at], ROCK, 1)]))
    after = cursor.snapshot()
    for snapshot, mark in ((before, FLOOR), (after, ROCK), (before, FLOOR)):
        cursor.restore(snapshot)
        assert cursor.world.terrain_of(1).mark(at) == mark
