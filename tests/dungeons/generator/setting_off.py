"""Sets off a depth's features in a random order, and walks the ground that is left after each."""

from functools import cache
from random import Random

from msgspec.structs import replace

from crawler.model.depth_map import Dungeon
from crawler.model.features import Choice
from crawler.model.setup import PRIZE
from crawler.rules import game
from crawler.rules.core.referee import Referee
from crawler.rules.features import outcomes
from crawler.rules.preparing import prepare
from tests.dungeons.generator import checker


@cache
def _setup():
    return prepare("setting off")


def faults(depth_map, seed):
    """Every outcome happens, good and bad, which is more than a run can bring about."""
    if sum(feature.name_id.startswith("pieces.") for feature in depth_map.features) not in (2, 3):
        return ["not two or three set pieces"]
    world, _ = game.begin(replace(_setup(), dungeon=Dungeon("Survey", (depth_map,), goal=PRIZE)))
    for hero in world.known.heroes:
        hero.hp = hero.max_hp = 10_000
    happenings = [
        (feature.at, outcome)
        for feature in depth_map.features
        for choice in feature.choices
        for outcome in (choice.then, choice.otherwise)
    ]
    Random(seed).shuffle(happenings)
    goals = checker.marked(depth_map, "<>") + [it.at for it in depth_map.chests if PRIZE in it.items]
    for world.known.at, outcome in happenings:
        outcomes.set_off(Referee(world), Choice(then=outcome))
        if not outcome.collapse:
            continue
        now = replace(depth_map, rows=tuple(world.terrain.rows))
        if not checker.walk(now, world.known.at, checker.surely()).keys() >= set(goals):
            return ["a feature cuts off the stairs"]
        if checker.marked(now, "W")[0] not in checker.walk(now, world.known.at, lambda door, side: True):
            return ["a feature cuts off the winch"]
    return []
