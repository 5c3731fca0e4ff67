"""What `map check` says of a map's monsters: each stat line as converted, and how hard each lair is."""

from collections.abc import Iterator
from itertools import islice
from math import isfinite
from typing import NamedTuple

from msgspec import to_builtins
from msgspec.structs import asdict

from crawler.content.reading.spelling import excerpt
from crawler.dungeons.loading import Loaded
from crawler.model.dice import average
from crawler.model.squares import xy
from crawler.model.world import World
from crawler.rules.combat.estimate import Estimate
from crawler.rules.preparing import prepare
from crawler.text.labels import dice_text
from crawler.text.language import _, plain
from crawler.text.nouns import kind
from crawler.text.odds import verdict_on
from crawler.text.phrases import band_name, describe_monster

MAX_LAIRS = 200


class Finding(NamedTuple):
    line: str
    data: dict[str, object]


class MonsterReport:
    def __init__(self, loaded: Loaded, party: str, level: int, seed: str) -> None:
        self._loaded = loaded
        self._known = World.at_start(prepare(seed, loaded.dungeon, party, level)).known
        self.level = max(hero.level for hero in self._known.heroes)

    def conversions(self) -> Iterator[Finding]:
        known = self._known
        for id, stat_line in self._loaded.stat_lines.items():
            monster, unused = known.content.monsters[id], list(map(excerpt, stat_line.unused))
            line = _("{name}: {numbers}. Morale {morale}, {xp} XP, {dice} hit points.").format(
                name=kind(known.content, "monsters", id),
                numbers=describe_monster(known, id),
                morale=monster.morale,
                xp=monster.xp,
                dice=dice_text(monster.hit_dice),
            )
            if unused:
                line += " " + _("Not used: {parts}.").format(parts=plain("; ".join(unused)))
            yield Finding(line, {"id": id, **to_builtins(asdict(monster)), "unused": unused})

    def lairs(self) -> Iterator[Finding]:
        """Each with its average numbers."""
        estimate, depths = Estimate(self._known), self._loaded.dungeon.depths
        lairs = ((depth, lair) for depth, depth_map in enumerate(depths, 1) for lair in depth_map.lairs)
        for depth, lair in islice(lairs, MAX_LAIRS):
            band = [
                group.monster for group in lair.groups for _one in range(int(average(group.number) + 0.5))
            ]
            share, (x, y) = estimate.cost_of_band(band), xy(lair.at)
            verdict = verdict_on(share)
            line = _("Depth {depth}, x {x}, y {y}: {band}. {verdict}").format(
                depth=depth, x=x, y=y, band=band_name(self._known, band), verdict=verdict
            )
            cost = round(share, 2) if isfinite(share) else None
            yield Finding(
                line, {"depth": depth, "at": [x, y], "monsters": band, "cost": cost, "verdict": verdict}
            )
