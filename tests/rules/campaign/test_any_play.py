"""Whatever the party does, the campaign's limits hold and what is stored opens again."""

from contextlib import suppress
from random import Random

import pytest

from crawler.bot.player import Bot
from crawler.model.errors import Refused
from crawler.model.events.campaign import DescentBegan, DescentEnded
from crawler.model.events.heroes import Goods
from crawler.model.setup import PRIZE
from crawler.rules import game
from crawler.rules.campaign import ration
from crawler.rules.core.chances import has_light
from crawler.rules.preparing import prepare
from crawler.runs.playback import Playback
from crawler.runs.run import Run
from tests.random_play import random_command
from tests.rules.campaign.staging import Generated
from tests.runs.recorded import play_at_random

SEEDS = range(4)


def commands_at_random(world, seed, count, bot_share):
    """The events of each."""
    chance, bot, known = Random(seed), Bot(), world.known
    while count and not known.ending:
        with suppress(Refused):
            by_bot = chance.random() < bot_share
            yield game.play(world, bot.choose(known) if by_bot else random_command(known, chance))
            count -= 1


@pytest.mark.parametrize("seed", SEEDS)
def test_no_descent_starts_with_light_that_was_bought_beyond_the_ration(seed):
    scene = Generated(str(seed), level=4, wandering_chance=1, dog=True, descents=20)
    came_up_with, descents = 0, 0
    for events in commands_at_random(scene.world, seed, 400, bot_share=0.3):
        for event in events:
            if isinstance(event, DescentEnded):
                came_up_with = event.light
            elif isinstance(event, DescentBegan):
                descents += 1
                assert scene.light <= max(ration.TURNS, came_up_with)
        assert scene.known.party.gold >= 0 and min(scene.pack.values(), default=1) > 0
    assert 0 < descents == scene.known.descent


@pytest.mark.parametrize("seed", SEEDS)
def test_the_lamp_stays_in_the_pack_alight_and_followed(seed):
    scene = Generated(str(seed), level=6, wandering_chance=1, dog=True, love=True).do("stairs")
    scene.stand_on(">").do("stairs down")
    Goods("taken", PRIZE, 1).apply(scene.world)
    scene.do("wait")
    for _ in commands_at_random(scene.world, seed, 300, bot_share=0.3):
        assert PRIZE in scene.pack and scene.known.pursuit and has_light(scene.known)
    assert scene.known.ending.outcome in ("won", "wiped")


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_a_stored_campaign_opens_to_the_same_world(seed, tmp_path):
    run = play_at_random(Run.start(prepare(str(seed), level=7), tmp_path / "run.jsonl"), seed, 500, 0.9)
    run.close()
    reopened = Playback.open(run.path)
    reopened.seek(len(reopened))
    assert not reopened.notices and reopened.world == run.world
