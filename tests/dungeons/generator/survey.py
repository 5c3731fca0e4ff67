"""Checks many depths and prints their figures: python -m tests.dungeons.generator.survey [COUNT]"""

import sys
from collections import defaultdict
from statistics import mean, median
from time import process_time

from crawler.content import loader
from crawler.dungeons.generator import generate
from crawler.model.world import LAST_DEPTH
from tests.dungeons.generator import checker


def survey(count):
    lore, figures, broken = loader.lore(), defaultdict(list), 0
    for number in range(count):
        seed, depth = f"survey {number // LAST_DEPTH}", number % LAST_DEPTH + 1
        start = process_time()
        plan = generate(lore, seed, depth)
        figures["milliseconds"].append(1000 * (process_time() - start))
        if faults := checker.faults(plan, depth):
            broken += 1
            print(f"{seed!r} depth {depth}: {', '.join(faults)}")
            continue
        for name in ("rooms", "doors", "lairs", "traps", "chests", "clues", "people"):
            figures[name].append(len(getattr(plan, name)))
        figures["loops"].append(checker.open_loops(plan))
        figures["stairs apart"] += checker.stairs_apart(plan)
        figures["false clues %"].append(100 * mean(not checker.is_true(plan, clue) for clue in plan.clues))
        total = sum(checker.worth(lore, chest) for chest in plan.chests)
        figures["secret gold %"].append(100 * checker.secret_worth(lore, plan) / total)
    print(f"{count} depths, {broken} with faults\n{'':15}{'least':>8}{'median':>8}{'mean':>8}{'most':>8}")
    for name, values in figures.items():
        print(f"{name:15}" + "".join(f"{measure(values):8.1f}" for measure in (min, median, mean, max)))
    return broken


if __name__ == "__main__":
    sys.exit(1 if survey(int(sys.argv[1]) if sys.argv[1:] else 10_000) else 0)
