"""Runs and scripts from before there were descents play on as they would have."""

import pytest

from crawler.model.events import campaign, keepers
from crawler.model.events.heroes import Slept
from crawler.model.setup import PRIZE, PRIZE_DEPTH
from crawler.model.squares import xy
from crawler.rules.campaign import ration, terms
from crawler.rules.core.chances import has_light
from crawler.runs.playback import Playback
from tests.rules.campaign.staging import Campaign, depth, put_party
from tests.runs import goldens

GOLDEN = goldens.FOLDER / "run-3.jsonl"  # in generated depths, stored by the first release


class Stored(Campaign):
    """It goes on from the stored run's last command, and keeps every event."""

    def __init__(self):
        playback = Playback.open(GOLDEN)
        playback.seek(len(playback))
        self.world, self.known, self.all = playback.world, playback.world.known, []

    def do(self, *commands):
        self.all += super().do(*commands).events
        return self

    def leave_by(self, mark, command):
        return self.win_the_fight().stand_on(mark).do(command)


def new_events(events):
    return [event for event in events if type(event).__module__ in (campaign.__name__, keepers.__name__)]


def test_it_is_played_to_a_win_with_no_descents_ration_or_follower():
    scene = Stored().toughen()
    known = scene.known
    assert (known.title, known.goal, known.options.descents) == ("", PRIZE, 0)
    for _ in range(terms.DESCENTS + 2):
        assert not scene.leave_by("<", "stairs up").known.depth
        known.party.gold += 100
        scene.do("buy torch 20", "stairs")
    assert scene.light > ration.TURNS and not any(isinstance(event, Slept) for event in scene.all)
    for _ in range(PRIZE_DEPTH - 1):
        scene.leave_by(">", "stairs down")
    (chest,) = (chest for chest in scene.world.depth_map.chests if PRIZE in chest.items)
    put_party(scene.world, chest.at)
    assert scene.do("wait").known.encounter, "it has a guard from the run's own monsters"
    while PRIZE not in known.party.pack:
        scene.win_the_fight().do("open {} {}".format(*xy(chest.at)))
    while known.depth:
        scene.leave_by("<", "stairs up")
    assert known.ending.outcome == "won" and not scene.world.follower
    assert new_events(scene.all) == []


@pytest.mark.parametrize("script", ["town", "lamp"])
def test_nothing_of_the_campaign_happens_on_a_map(script):
    scene = Campaign(depth("<..>", lamp=(2, 1)), name="Map", descents=0)
    scene.known.party.gold = 500
    commands = {
        "town": ["stairs up", "buy torch 100", "stairs"] * 2 + ["stairs up", "stairs"] * terms.DESCENTS,
        "lamp": ["open", "light off", *["wait"] * 9, f"drop {PRIZE}"],
    }
    assert new_events(scene.do(*commands[script]).events) == []
    assert scene.known.day == 1 and has_light(scene.known) == (script == "town")
