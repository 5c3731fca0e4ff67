"""Runs for tests to read, break and forge."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from copy import deepcopy
from random import Random

from crawler.bot.player import Bot
from crawler.model.commands import Command
from crawler.model.errors import Refused
from crawler.rules.preparing import prepare
from crawler.runs.lines import Chain
from crawler.runs.run import Run
from tests.random_play import random_command
from tests.scenes import small_map

GRID = """
    ###########
    #<..+.^.%.#
    #.#####L#S#
    #.>####..$#
    ###########
"""
QUIET = {"wandering_chance": 0, "dog": False}


def small_setup(seed="small", grid=GRID, extra=""):
    return prepare(seed, small_map(grid, extra), rules=QUIET)


def do(run, *commands):
    return [run.play(Command.parse(command)) for command in commands]


def scripted(path, *commands, setup=None):
    """A closed run of these commands on a small, quiet map."""
    run = Run.start(setup or small_setup(), path)
    do(run, *commands)
    run.close()
    return run


def bot_plays(run, commands, after_each=lambda: None):
    bot = Bot()
    for _ in range(commands):
        with suppress(Refused):
            run.play(bot.choose(run.known))
            after_each()
    return run


def by_bot(path, commands, seed="bot", level=3):
    run = bot_plays(Run.start(prepare(seed, level=level), path), commands)
    run.close()
    return run


def frozen(world):
    """A copy of all that can change in a world."""
    return deepcopy(
        world, {id(fixed): fixed for fixed in (world.setup, world.known.content, *world.depth_maps.values())}
    )


def read_lines(path):
    return [json.loads(text) for text in path.read_bytes().splitlines()]


def forge(path, lines):
    """Write lines with checksums that hold, as a careful forger would."""
    chain, texts = Chain(), []
    for line in lines:
        text = json.dumps({key: value for key, value in line.items() if key != "sum"}).encode()
        texts.append(chain.seal(text[:-1]) if "sum" in line else text + b"\n")
    path.write_bytes(b"".join(texts))
    return path


def first_event(lines, kind, **fields):
    events = (event for line in lines for event in line.get("events", ()))
    return next(event for event in events if event["type"] == kind and fields.items() <= event.items())


def python(*arguments, script="", cwd=None, **environment):
    """Another Python process, run to its end."""
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        input=script,
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def play_at_random(run, seed, commands, bot_share=0.5):
    """The bot keeps the game moving, and random commands reach what it never does."""
    chance, bot = Random(seed), Bot()
    while commands and not run.known.ending:
        with suppress(Refused):
            by_chance = chance.random() >= bot_share
            run.play(random_command(run.known, chance) if by_chance else bot.choose(run.known))
            commands -= 1
    return run
