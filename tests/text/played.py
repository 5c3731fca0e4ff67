"""Games played once, for the tests that read every kind of event."""

from functools import cache
from random import Random

from crawler.rules import game
from tests.random_play import attempt, generated_setup, random_command, twin_setup


@cache
def played():
    """Each game's last knowledge, with the events of each of its accepted commands."""
    games = []
    for seed in range(24):
        world, events = game.begin(twin_setup(seed, seed + 1) if seed % 3 else generated_setup(seed))
        commands, rng = [events], Random(seed)
        while len(commands) < 250 and not world.known.ending:
            events = attempt(world, random_command(world.known, rng))
            if not isinstance(events, str):
                commands.append(events)
        games.append((world.known, commands))
    return games


def commands():
    return [(known, events) for known, its in played() for events in its]
