from contextlib import suppress
from random import Random

import pytest

from crawler.bot.player import Bot
from crawler.content import relics
from crawler.model.commands import Command
from crawler.model.errors import Refused
from crawler.model.events.relics import RelicActed
from crawler.rules.preparing import prepare
from crawler.rules.relics.carrying import times
from crawler.rules.relics.using import USES
from crawler.runs.playback import Playback
from crawler.runs.run import Run
from tests.random_play import random_command


@pytest.mark.parametrize("seed", range(3))
def test_all_relics_at_once_keep_to_their_charges_and_their_run_opens_again(seed, tmp_path):
    setup, chance, bot = prepare(str(seed), level=3), Random(seed), Bot()
    setup.company.pack.update(dict.fromkeys(relics.every(), 1))
    run, acted = Run.start(setup, tmp_path / "run.jsonl"), set()
    known = run.world.known
    for _ in range(500):
        if known.ending:
            break
        with suppress(Refused):
            die = chance.random()
            use = Command("use", (chance.choice(sorted(USES)),))
            line = run.play(
                bot.choose(known) if die < 0.6 else use if die < 0.85 else random_command(known, chance)
            )
            acted |= {event.relic for event in line.events if isinstance(event, RelicActed)}
        assert all(times(known, id) <= relics.every()[id].charges for id in known.relic_acts)
        assert known.party.gold >= 0 and min(known.party.pack.values()) > 0
        assert all(0 <= hero.hp <= hero.max_hp and 0 <= hero.mags <= hero.max_mags for hero in known.heroes)
    run.close()
    reopened = Playback.open(run.path)
    reopened.seek(len(reopened))
    assert len(acted) > 5 and not reopened.notices and reopened.world == run.world
