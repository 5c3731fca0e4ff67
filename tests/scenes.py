"""A test reads like a scene: a small map, loaded dice, a command, and what the party learns."""

from textwrap import dedent

import pytest
from msgspec.structs import replace

from crawler.dungeons.map_file import parse_map
from crawler.model.commands import Command
from crawler.model.depth_map import Group, Lair
from crawler.model.errors import Refused
from crawler.model.events.exploring import Stopped
from crawler.model.events.time import Roll
from crawler.model.record import clone
from crawler.model.squares import square, xy
from crawler.rules import game
from crawler.rules.preparing import prepare


def small_map(grid, extra=""):
    return parse_map(f"name = 'Scene'\ngrid = '''\n{dedent(grid).strip(chr(10))}\n'''\n{dedent(extra)}")


def lair(x, y, monster, number=1):
    return Lair(square(x, y), (Group(monster, str(number)),))


class Scene:
    """The ready party on a small map. Nothing wanders and the dog stays home unless the rules say so.

    Heroes: h1 dwarf warrior, h2 elf ranger, h3 halfling thief, h4 human wizard. `extra` is more map TOML,
    and `depth_map` replaces fields of the first depth's plan.
    """

    def __init__(self, grid, extra="", seed="scene", party="default", level=1, depth_map=None, **rules):
        rules = {"wandering_chance": 0, "dog": False} | rules
        dungeon = small_map(grid, extra)
        if depth_map:
            dungeon = replace(dungeon, depths=(replace(dungeon.depths[0], **depth_map), *dungeon.depths[1:]))
        self.setup = prepare(seed, dungeon, party, level, rules)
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

    def refuses(self, command):
        """The reason that a command is refused, having checked that it cost nothing."""
        before = clone(self.world)
        with pytest.raises(Refused) as refusal:
            self.do(command)
        assert self.world == before
        return str(refusal.value)

    def wear(self, armour):
        """The first hero wears this, or nothing, and the rest nothing: it sets the party's rate."""
        for hero in self.known.heroes:
            hero.gear.pop("armour", None)
        if armour:
            self.known.heroes[0].gear["armour"] = armour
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
    def stop(self):
        """Why the last walk ended."""
        return self.of(Stopped)[-1].why

    @property
    def bands(self):
        return list(self.world.here.bands.values())

    @property
    def at(self):
        return xy(self.known.at)
