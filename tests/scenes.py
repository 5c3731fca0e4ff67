"""A test reads like a scene: a small map, loaded dice, a command, and what the party learns."""

from textwrap import dedent

from crawler.dungeons.map_file import parse_map
from crawler.model.commands import Command
from crawler.model.events.time import Roll
from crawler.model.squares import square, xy
from crawler.rules import game
from crawler.rules.preparing import prepare


def small_map(grid, extra=""):
    return parse_map(f"name = 'Scene'\ngrid = '''\n{dedent(grid).strip(chr(10))}\n'''\n{dedent(extra)}")


class Scene:
    """The ready party on a small map. Nothing wanders and the dog stays home unless the rules say so.

    Heroes: h1 dwarf warrior, h2 elf ranger, h3 halfling thief, h4 human wizard. `extra` is more map TOML.
    """

    def __init__(self, grid, extra="", seed="scene", party="default", level=1, **rules):
        rules = {"wandering_chance": 0, "dog": False} | rules
        self.setup = prepare(seed, small_map(grid, extra), party, level, rules)
        self.world, self.events = game.begin(self.setup)
        self.known = self.world.known

    def load(self, rule, *faces):
        """The next dice of a rule will show these faces."""
        game.play(self.world, Command("die", (rule, *map(str, faces))))
        return self

    def do(self, *commands):
        """Play commands; `events` then holds all that they caused."""
        self.events = [event for line in commands for event in game.play(self.world, Command.parse(line))]
        return self

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def rolls(self, rule):
        return [roll for roll in self.of(Roll) if roll.rule == rule]

    def hero(self, who):
        return self.known.people[who]

    def door(self, x, y):
        return self.known.chart.doors[square(x, y)]

    @property
    def at(self):
        return xy(self.known.at)
