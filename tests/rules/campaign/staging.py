"""The campaign on depths drawn for a test."""

from msgspec.structs import replace

from crawler.model.depth_map import Chest, Dungeon, Group
from crawler.model.events.exploring import Seen, Walked
from crawler.model.party import OIL, TORCH
from crawler.model.setup import PRIZE
from crawler.model.squares import square
from crawler.rules import game
from crawler.rules.campaign import terms
from crawler.rules.preparing import prepare
from crawler.rules.time import light
from tests.dungeons.generator.checker import marked
from tests.scenes import Scene, small_map

QUIET = {"wandering_chance": 0, "dog": False, "love": False}


def corridor(row):
    return "\n".join(("#" * (len(row) + 2), f"#{row}#", "#" * (len(row) + 2)))


def depth(grid, *lairs, lamp=None, **fields):
    """A grid of one row is a corridor, on which y is 1. Goblins wander."""
    drawn = small_map(grid if "\n" in grid else corridor(grid)).depths[0]
    chests = (*drawn.chests, Chest(square(*lamp), items=(PRIZE,))) if lamp else drawn.chests
    return replace(drawn, **{"lairs": lairs, "chests": chests, "wandering": (Group("goblin", "4"),)} | fields)


def put_party(world, at):
    """Without the walk there."""
    for event in (Seen([at] * (at not in world.known.chart.seen)), Walked([at])):
        event.apply(world)


class Campaign(Scene):
    """These depths pass for generated ones, unless they are given a map's name."""

    def __init__(self, *depths, name="", party="default", level=1, **rules):
        dungeon = Dungeon(name, depths or (depth("<..>"), depth("<.W..>")), goal=PRIZE)
        self.start(prepare("scene", dungeon, party, level, QUIET | {"descents": terms.DESCENTS} | rules))

    def start(self, setup):
        self.setup = setup
        self.world, self.events = game.begin(setup)
        self.known = self.world.known

    @property
    def light(self):
        return light.turns_of_light(self.known)

    @property
    def pack(self):
        return self.known.party.pack

    def put_out(self):
        """No flame, and nothing to make one."""
        self.pack.pop(TORCH, None)
        self.pack.pop(OIL, None)
        self.known.party.light_left = 0
        return self

    def repeat(self, command, until):
        """`events` then holds all that it caused."""
        events = []
        for _ in range(300):
            if until():
                self.events = events
                return self
            events += self.do(command).events
        raise AssertionError(f"“{command}” never got there")

    def walk_to(self, x, y=1):
        """Along a corridor, through its doors."""
        way = "step east" if x > self.at[0] else "step west"
        return self.repeat(way, lambda: self.at == (x, y) or self.known.encounter)

    def stand_on(self, mark):
        put_party(self.world, marked(self.world.depth_map, mark)[0])
        return self

    def to_town(self):
        return self.repeat("go out", lambda: not self.known.depth or self.known.ending)

    def come_back(self):
        return self.to_town().do("stairs")

    def win_the_fight(self):
        """By the rules, against foes that one blow kills."""

        def is_over():
            for foe in self.known.encounter.foes if self.known.encounter else ():
                foe.hp = min(foe.hp, 1)
            return not self.known.encounter

        return self.repeat("fight", is_over)

    def toughen(self):
        for hero in self.known.heroes:
            hero.hp = hero.max_hp = 5000
        return self

    def hire(self, count):
        self.known.party.gold += 10_000
        return self.do(*["recruit"] * count)


class Generated(Campaign):
    def __init__(self, seed="generated", party="default", level=1, **rules):
        self.start(prepare(seed, None, party, level, QUIET | rules))
