"""What the benchmarks work on: bot games, very long runs, and maps made for one purpose."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from crawler.bot.player import Bot
from crawler.model.commands import Command
from crawler.rules.core import chances
from crawler.rules.preparing import prepare
from crawler.rules.verbs import allowed
from crawler.runs.run import Run

CRAWLER = [sys.executable, "-m", "crawler"]
GAMES = 20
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
    baselines: Path
    osrlib: str | None

    def _made(self, name, make):
        path = self.folder / name
        if not path.exists():
            make(path)
        return path

    def copy(self, path):
        return Path(shutil.copy(path, self.scratch / f"copy-{path.name}"))

    def games(self):
        return [
            self._made(f"game-{n}.jsonl", lambda path, n=n: _bot_game(path, f"bench-{n}"))
            for n in range(GAMES)
        ]

    def long_run(self, turns, wandering=1):
        """A higher chance of wanderers makes it as thick with fights as a whole game is."""
        return self._made(f"long-{turns}-{wandering}.jsonl", lambda path: _patrol(path, turns, wandering))

    def sparring(self):
        return self._made("sparring.toml", lambda path: path.write_text(SPARRING))

    def halls(self, side):
        return self._made(f"halls-{side}.toml", lambda path: path.write_text(_halls(side)))


def _bot_game(path, seed):
    run, bot = Run.start(prepare(seed), path), Bot()
    while not run.known.ending and run.known.turn < 5000:
        run.play(bot.choose(run.known))
    run.close()


def _patrol(path, turns, wandering):
    """Veterans clear five depths and then tramp between them and town, fighting whatever wanders."""
    setup = prepare("patrol", level=16, rules={"wandering_chance": wandering, "descents": 0})
    run, bot, way = Run.start(replace(setup, depth=1), path), Bot(), "up"
    known = run.known
    while known.turn < turns or known.encounter or not known.depth:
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
    grid = "\n".join(map("".join, rows))
    return f"name = 'Halls'\nwandering = []\ngrid = '''\n{grid}\n'''\n"
