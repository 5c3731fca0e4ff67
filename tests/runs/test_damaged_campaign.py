"""A run opens up to the line at which its campaign stops making sense, and names that line."""

import pytest

from crawler.model.errors import BadInput
from crawler.runs.playback import Playback
from tests.runs import goldens
from tests.runs.recorded import first_event, forge, read_lines

GOLDEN = goldens.FOLDER / "campaign.jsonl"
ROCK = 0


@pytest.mark.parametrize(
    ("kind", "place", "value"),
    [
        ("descent-began", "number", 5),
        ("descent-began", "of", -1),
        ("descent-ended", "light", -1),
        ("depth-visited", "heroes", 99),
        ("winch-freed", "at", ROCK),
        ("pile-stolen", "at", ROCK),
        ("pile-stolen", "left", ["excalibur"]),
        ("lair-moved", "band", 7),
        ("lair-moved", "to", ROCK),
        ("toll-asked", "toll.item", "excalibur"),
        ("toll-asked", "toll.amount", -5),
        ("toll-paid", "toll.amount", 0),
        ("lamp-felt", "at", ROCK),
        ("lamp-felt", "felt_from", 10**9),
        ("follower-moved", "follower.depth", 16),
        ("follower-moved", "follower.at", ROCK),
        ("follower-moved", "follower.delay", -1),
        ("follower-sensed", "pursuit.turns", 0),
        ("follower-sensed", "pursuit.at", 10**9),
        ("seized", "who", "nobody"),
    ],
)
def test_a_field_that_cannot_be_is_damage_at_its_line(path, kind, place, value):
    lines = read_lines(GOLDEN)
    record = event = first_event(lines, kind)
    number = next(n for n, line in enumerate(lines, 1) if any(it is event for it in line.get("events", ())))
    *outer, field = place.split(".")
    for name in outer:
        record = record[name]
    record[field] = value
    playback = Playback.open(forge(path, lines))
    assert f"line {number}" in str(playback.notices[0])
    assert len(playback) == 1 + sum("command" in line for line in lines[1 : number - 1])


@pytest.mark.parametrize("descents", [-1, 100, "six"])
def test_a_limit_that_cannot_be_is_damage_in_the_header(path, descents):
    lines = read_lines(GOLDEN)
    lines[0]["setup"]["options"]["descents"] = descents
    with pytest.raises(BadInput):
        Playback.open(forge(path, lines))


def test_no_descent_begins_after_the_last(path):
    lines = read_lines(GOLDEN)
    lines[0]["setup"]["options"]["descents"] = 1
    for number in (1, 2):
        first_event(lines, "descent-began", number=number)["of"] = 1
    playback = Playback.open(forge(path, lines))
    playback.seek(len(playback))
    assert playback.notices and playback.world.known.descent == 1
