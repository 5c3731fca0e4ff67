"""Digests of a few seeds. After tuning, refresh them: python -m tests.dungeons.generator.catalogue"""

from hashlib import sha256
from pathlib import Path

import msgspec

from crawler.content import loader
from crawler.dungeons.generator import generate
from tests.dungeons.text_ids import without_ids

FILE = Path(__file__).with_name("catalogue.txt")
SEEDS = ("1", "lamp", "Dračí doupě")
DEPTHS = (1, 2, 3, 4, 5, 6, 11, 16)


def catalogue():
    lines = []
    for seed in SEEDS:
        for depth in DEPTHS:
            depth_map = generate(loader.content(), seed, depth)
            digest = sha256(msgspec.json.encode(without_ids(depth_map))).hexdigest()[:16]
            lines.append(f"{digest}  {seed}, depth {depth}: {depth_map.name}, {len(depth_map.rooms)} rooms\n")
    return "".join(lines)


if __name__ == "__main__":
    FILE.write_text(catalogue(), encoding="utf-8")
