"""How hard each faction is, and how much seeds differ: `python -m tests.dungeons.generator.faction_survey`.

A lair's cost is the estimate's, for the ready party at the level that the depth's budget gives.
"""

import sys
from collections import defaultdict
from itertools import permutations
from statistics import fmean

from msgspec.structs import replace

from crawler.content import factions, loader
from crawler.dungeons.generator import generate, recipes
from crawler.model.setup import PRIZE_DEPTH
from crawler.rules.combat.estimate import Estimate
from tests.scenes import Scene

DEPTHS = range(1, PRIZE_DEPTH + 1)


def party_for(depth):
    return Scene("###\n#<#\n###", level=recipes.tuning().budgets[depth - 1].level).known


def kinds_in(groups):
    return [group.monster for group in groups for _ in range(int(group.number))]


def dungeon(seed):
    content = factions.grown(loader.content(), seed)
    return content, [generate(content, seed, depth) for depth in DEPTHS]


def monsters_of(depth_maps):
    lairs = [group for it in depth_maps for lair in it.lairs for group in lair.groups]
    return {group.monster for group in (*lairs, *(group for it in depth_maps for group in it.wandering))}


def shared(dungeons):
    """Of one seed's kinds of monster, the share that another has."""
    return fmean(len(a & b) / len(a) for a, b in permutations(map(monsters_of, dungeons), 2))


def survey(seeds):
    parties, dungeons = {depth: party_for(depth) for depth in DEPTHS}, []
    costs, courts = defaultdict(list), defaultdict(list)
    for seed in seeds:
        content, depth_maps = dungeon(seed)
        dungeons.append(depth_maps)
        for depth, depth_map in zip(DEPTHS, depth_maps, strict=True):
            estimate, budget = (
                Estimate(replace(parties[depth], content=content)),
                recipes.tuning().budgets[depth - 1],
            )
            for kinds in (kinds_in(lair.groups) for lair in depth_map.lairs):
                name = factions.faction_of_band(kinds)
                if name and not factions.is_member(kinds[0]):
                    courts[name, depth].append(estimate.cost_of_band(kinds))
                elif sum(content.monsters[kind].xp for kind in kinds) < 1.8 * budget.lair:  # not a den
                    costs[name or "vermin", depth].append(estimate.cost_of_band(kinds))
    for title, table in (("Lairs", costs), ("Leaders", courts)):
        print(title)
        for name in sorted({name for name, _depth in table}):
            means = [fmean(table[name, depth]) if table[name, depth] else None for depth in DEPTHS]
            cells = "".join("      " if it is None else f"{it:6.0%}" for it in means)
            print(f"{name:12}{cells}  mean {fmean(it for it in means if it is not None):.0%}")
    print(f"Kinds that two seeds share: {shared(dungeons):.0%}")


if __name__ == "__main__":
    survey([f"factions {number}" for number in range(int(sys.argv[1]) if sys.argv[1:] else 60)])
