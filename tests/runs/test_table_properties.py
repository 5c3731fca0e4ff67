"""Any mix of commands, referee's commands and take-backs reopens to the live state, and verifies."""

from contextlib import suppress
from random import Random

import pytest

from crawler.bot.player import Bot
from crawler.model.commands import Command
from crawler.model.errors import Refused
from crawler.rules import game
from crawler.rules.verbs import allowed
from crawler.runs.asking import next_die
from crawler.runs.playback import Playback
from crawler.runs.run import Run
from crawler.runs.summary import summarise
from crawler.runs.verify import verify
from crawler.text.narration import narrate
from crawler.text.rolls import referee_notes
from tests.random_play import (
    generated_setup,
    gives_a_secret_away,
    keep_the_secrets,
    random_command,
    twin_setup,
)
from tests.random_table import table_command

COMMANDS = 150


@pytest.mark.parametrize("seed", range(12))
def test_any_mix_reopens_to_the_live_state_and_verifies(path, seed):
    chance = Random(seed)
    run = Run.start(twin_setup(seed, 1) if seed % 4 else generated_setup(seed), path)
    follower, verbs = Playback.open(path), set()
    for _ in range(COMMANDS):
        with suppress(Refused):
            line = run.play(table_command(run.world, chance, Bot))
            verbs.add(line.command.split()[0])
            narrate(run.known, line.as_seen().events), referee_notes(run.known, line.events)
        if chance.random() < 0.2:
            follower.refresh()
            follower.seek(len(follower))
            assert follower.world == run.world and not follower.notices
        if chance.random() < 0.02:
            run.close()
            run = Run.resume(path)
    run.close()
    reopened = Run.resume(path)
    reopened.close()
    assert verbs >= {"back", "referee"}
    assert reopened.world == run.world and not reopened.file.notices
    assert reopened.file.marks >= {"taken-back", "refereed"}
    assert verify(path).outcome == "same"
    summary = summarise(path)
    assert (summary.turn, summary.depth, summary.ending) == (
        run.known.turn,
        run.known.depth,
        run.known.ending,
    )

    straight = Run.start(run.world.setup, None)
    for line in reopened.lines()[1:]:
        straight.play(Command.parse(line.command))
    assert straight.world == run.world


def questions(world, command):
    """All that is said while a command's dice are asked for, with the overlay off."""
    said, place = [], 0
    while wanted := next_die(world, command, place, everyones=True, secrets=False):
        said.append((wanted.question, wanted.so_far))
        place = wanted.place
    return said


def test_asking_for_real_dice_tells_no_secret():
    asked = 0
    for seed in range(4):
        chance, twins = Random(seed), [game.begin(twin_setup(seed, secrets))[0] for secrets in (1, 2)]
        for world in twins:
            keep_the_secrets(world)
        for _ in range(40):
            command = random_command(twins[0].known, chance)
            if not allowed(twins[0].known, command):
                continue
            said = [questions(world, command) for world in twins]
            if gives_a_secret_away([event for world in twins for event in game.play(world, command)]):
                break
            assert said[0] == said[1]
            asked += len(said[0])
    assert asked > 20
