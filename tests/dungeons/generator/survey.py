"""Checks many depths and prints their figures: python -m tests.dungeons.generator.survey [COUNT]"""

import sys
from collections import defaultdict
from statistics import mean, median
from time import process_time

from crawler.content import loader
from crawler.dungeons.generator import generate
from crawler.model.setup import LAST_DEPTH
from tests.dungeons.generator import checker, setting_off


def survey(count):
    content, figures, broken = loader.content(), defaultdict(list), 0
    for number in range(count):
        seed, depth = f"survey {number // LAST_DEPTH}", number % LAST_DEPTH + 1
        start = process_time()
        depth_map = generate(content, seed, depth)
        figures["milliseconds"].append(1000 * (process_time() - start))
        if faults := checker.faults(depth_map, depth) + setting_off.faults(depth_map, seed):
            broken += 1
            print(f"{seed!r} depth {depth}: {', '.join(faults)}")
            continue
        for name in ("rooms", "doors", "lairs", "traps", "chests", "clues", "people", "features"):
            figures[name].append(len(getattr(depth_map, name)))
        figures["loops"].append(checker.open_loops(depth_map))
        figures["stairs apart"] += checker.stairs_apart(depth_map)
        figures["shortcut saves"].append(checker.shortcut_saving(depth_map))
        figures["false clues %"].append(
            100 * mean(not checker.is_true(depth_map, clue) for clue in depth_map.clues)
        )
        total = sum(checker.worth(content, chest) for chest in depth_map.chests)
        figures["secret gold %"].append(100 * checker.secret_worth(content, depth_map) / total)
    print(f"{count} depths, {broken} with faults\n{'':15}{'least':>8}{'median':>8}{'mean':>8}{'most':>8}")
    for name, values in figures.items():
        print(f"{name:15}" + "".join(f"{measure(values):8.1f}" for measure in (min, median, mean, max)))
    return broken


if __name__ == "__main__":
    sys.exit(1 if survey(int(sys.argv[1]) if sys.argv[1:] else 10_000) else 0)
