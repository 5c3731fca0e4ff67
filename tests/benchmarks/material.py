"""What the benchmarks work on: bot games, very long runs, and maps made for one purpose."""

import itertools
import os
import random
import shutil
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from crawler.bot.player import Bot
from crawler.model.commands import Command
from crawler.rules.core import chances
from crawler.rules.preparing import prepare
from crawler.rules.verbs import allowed
from crawler.runs import challenge_codes
from crawler.runs.playback import Playback
from crawler.runs.run import Run
from crawler.runs.summary import summarise
from crawler.runs.work import finished

CRAWLER = [sys.executable, "-m", "crawler"]
GAMES = 20
WHOLE_GAME = 300  # turns, at least
PATROLLED = 5  # depths

SPARRING = """
name = "Sparring"
grid = '''
#########
#.......#
#..<....#
#.......#
#########
'''
lair = [{ at = [5, 2], monsters = "4 dummy" }]
[lore.monsters.dummy]
name = "dummy"
plural = "dummies"
glyph = "d"
vitality = 40
attack = -3
defence = 9
morale = 12
xp = 1
traits = ["fierce"]
"""


@dataclass
class Material:
    folder: Path
    scratch: Path

    def _made(self, name, make):
        path = self.folder / name
        if not path.exists():
            make(unfinished := Path(tempfile.mkdtemp(dir=self.folder), name))
            unfinished.rename(path)
            shutil.rmtree(unfinished.parent)
        return path

    def copy(self, path):
        return Path(shutil.copy(path, self.scratch / f"copy-{path.name}"))

    def empty_folder(self):
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def game(self, n):
        return self._made(f"game-{n}.jsonl", lambda path: _bot_game(path, prepare(f"bench-{n}")))

    def long_game(self):
        """The first of the games that is not over early."""
        return next(it for it in map(self.game, range(GAMES)) if summarise(it).turn >= WHOLE_GAME)

    def games(self):
        return [*map(self.game, range(GAMES))]

    def half_a_game(self):
        """That game, up to its middle turn or the first command below after it."""

        def make(path):
            playback = Playback.open(self.long_game())
            playback.seek(playback.position_of_turn(self.middle_turn()))
            while not playback.world.known.depth:
                playback.seek(playback.position + 1)
            finished(playback.taking_over(playback.position, path, fresh_dice=False)).close()

        return self._made("half-a-game.jsonl", make)

    def middle_turn(self):
        """Of that game."""
        return summarise(self.long_game()).turn // 2

    def long_run(self, turns, wandering=1):
        """A higher chance of wanderers makes it as thick with fights as a whole game is."""
        return self._made(f"long-{turns}-{wandering}.jsonl", lambda path: _patrol(path, turns, wandering))

    def sparring(self):
        return self._made("sparring.toml", lambda path: path.write_text(SPARRING))

    def halls(self, side):
        return self._made(f"halls-{side}.toml", lambda path: path.write_text(_halls(side)))

    def warren(self, side):
        """It has 22,000 lairs at 900×900."""
        return self._made(f"warren-{side}.toml", lambda path: path.write_text(_warren(side)))

    def challenge_code(self):
        """Today's: a code holds the release, so no fixed one would last."""
        return challenge_codes.of_today()

    def challenge_runs(self):
        """One challenge, played by the bot from the start, and after a turn of waiting."""
        setup = challenge_codes.challenge(self.challenge_code())
        return [
            self._made(f"challenge-{n}.jsonl", lambda path, n=n: _bot_game(path, setup, ["wait"] * n))
            for n in range(2)
        ]

    def saves(self, runs, ended=True):
        """A folder with so many runs. All of them being over is the longest search for one to go on with."""

        def fill(folder):
            folder.mkdir()
            models = (
                [*map(self.game, range(4))] if ended else [shutil.copy(self.long_run(10), folder / "model")]
            )
            for n in range(runs):
                os.link(models[n % len(models)], folder / f"run-{n}.jsonl")

        return self._made(f"saves-{runs}-{'ended' if ended else 'unfinished'}", fill)


def _bot_game(path, setup, opening=()):
    run, bot = Run.start(setup, path), Bot()
    for command in opening:
        run.play(Command.parse(command))
    while not run.known.ending and run.known.turn < 5000:
        run.play(bot.choose(run.known))
    run.close()


def _patrol(path, turns, wandering):
    """Veterans clear five depths and then tramp between them and town, fighting whatever wanders."""
    setup = prepare("patrol", level=16, rules={"wandering_chance": wandering, "descents": 0})
    run, bot, way = Run.start(replace(setup, depth=1), path), Bot(), "up"
    known = run.known
    while known.turn < turns or known.encounter or not known.depth:
        if known.ending:
            raise SystemExit(f"The patrol was to last {turns} turns, and ended on turn {known.turn}.")
        way = "down" if not known.depth else "up" if known.depth == PATROLLED else way
        command = Command("rest") if chances.rest_due(known) else Command("go", (way,))
        patrols = known.deepest >= PATROLLED and known.depth and not known.encounter
        run.play(command if patrols and allowed(known, command) else bot.choose(known))
    # Nothing wanders in while keys are being timed.
    run.play(Command("die", ("wandering.check", *"6" * 80)))
    run.close()


def _halls(side):
    """A grid of rooms joined by doors, with the entrance in a room near the middle."""
    rows = [
        ["." if x % 12 and y % 10 and x < side - 1 and y < side - 1 else "#" for x in range(side)]
        for y in range(side)
    ]
    for y in range(5, side - 1, 10):
        for x in range(12, side - 2, 12):
            rows[y][x] = "+"
    for y in range(10, side - 2, 10):
        for x in range(6, side - 1, 12):
            rows[y][x] = "+"
    rows[side // 20 * 10 + 3][side // 24 * 12 + 3] = "<"
    return _map_text("Halls", rows)


def _warren(side):
    """Rooms of 5×5 behind doors of every sort, some with a chest, a trap or water, and all but one a lair."""
    dice, count = random.Random(side), (side - 1) // 6
    rows = [["." if x % 6 and y % 6 else "#" for x in range(6 * count + 1)] for y in range(6 * count + 1)]
    middles, lairs = range(3, 6 * count, 6), []
    home = middles[count // 2]
    for x, y in itertools.product(middles, middles):
        if x != middles[-1]:
            rows[y][x + 3] = dice.choice("++++%S")
        if y != middles[-1]:
            rows[y + 3][x] = dice.choice("++++%S")
        if (x, y) != (home, home):
            rows[y - 1][x + 1] = dice.choice("$^~.......")
            monsters = dice.choice(["1d4 goblin", "2 orc", "3 skeleton", "1 ogre"])
            lairs.append(f"[[lair]]\nat = [{x}, {y}]\nmonsters = '{monsters}'\n")
    rows[home][home] = "<"
    return _map_text("Warren", rows) + "".join(lairs)


def _map_text(name, rows):
    grid = "\n".join(map("".join, rows))
    return f"name = '{name}'\nwandering = []\ngrid = '''\n{grid}\n'''\n"
