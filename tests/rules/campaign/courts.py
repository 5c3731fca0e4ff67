"""Small maps that count as the generated depths do, for a seed that has drawn a given faction."""

from itertools import count

from msgspec.structs import replace

from crawler.content import loader
from crawler.content.factions import factions, seated
from crawler.rules import game
from crawler.rules.preparing import prepare
from crawler.text.narration import narrate
from tests.scenes import Scene, small_map

HALL = "############\n#<.........#\n############"
NAMED = factions().named


def seed_with(*names):
    """These have the first seats."""
    seeds = (f"court{number}" for number in count())
    return next(seed for seed in seeds if [*seated(loader.content(), seed)][: len(names)] == [*names])


def lair_of(kind, x=2, y=1):
    return f"[[lair]]\nat = [{x}, {y}]\nmonsters = '1 {kind}'\n"


class Court(Scene):
    """The ready party, with no light to spare unless `pack` has some, and the faction's leader beside it."""

    def __init__(self, *names, extra="", grid=HALL, pack=None, leader=True):
        extra = lair_of(NAMED[names[0]].leader) * leader + extra
        rules = {"wandering_chance": 0, "dog": False, "love": False}
        self.setup = prepare(seed_with(*names), replace(small_map(grid, extra), name=""), rules=rules)
        self.setup.company.pack.clear()
        self.setup.company.pack.update({"torch": 1} | (pack or {}))
        self.world, self.events = game.begin(self.setup)
        self.known = self.world.known

    def meet(self, command="wait"):
        return self.load("encounter.surprise", 6, 6).do(command)

    def fell(self):
        """The party wins the fight in one round."""
        for foe in self.known.encounter.foes:
            foe.hp = 0
        return self.do("wait")

    def regard(self, name):
        return self.known.factions[name].regard

    @property
    def told(self):
        return " ".join(entry.text for entry in narrate(self.known, self.events))
