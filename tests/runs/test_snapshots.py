"""A snapshot stores only the depths that have changed, so it must hear of every change to one."""

import re
from inspect import getsource

from crawler.model.events import EVENT_TYPES
from crawler.model.events.bands import BandAppeared
from crawler.model.events.factions import RegardChanged
from crawler.model.knowledge import Standing
from crawler.rules import game
from crawler.rules.core.referee import Referee
from crawler.rules.moving import stairs
from crawler.rules.preparing import prepare
from crawler.runs.lines import Line
from crawler.runs.snapshots import FAR_REACHING, Cursor


def test_a_pact_reaches_the_bands_of_a_depth_that_the_party_has_left():
    world = game.begin(prepare("pact"))[0]
    BandAppeared(-1, world.known.at, ("wolf",)).apply(world)
    stairs.enter(Referee(world), 2)
    world.known.factions["hunt"] = Standing((1, 2), 2, "")
    cursor = Cursor(world)
    before = cursor.snapshot()
    cursor.apply(Line(1, "offer", [RegardChanged("hunt", "allied", ("wolf",))]))
    assert world.depths[1].bands[-1].aim == "peace"
    assert Cursor.at(cursor.snapshot(), world.setup).world == world
    cursor.restore(before)
    assert cursor.world.depths[1].bands[-1].aim != "peace"


def test_every_event_that_picks_its_own_depth_is_known_to_the_snapshots():
    picks = re.compile(r"world\.depths|known\.charts(?!\.get\(known\.depth\))")
    assert {kind for kind in EVENT_TYPES if picks.search(getsource(kind.apply))} - FAR_REACHING == set()
