"""Monsters and gold in the measure of a generated first depth."""

from crawler.dungeons.generator import lairs
from crawler.dungeons.generator.recipes import tuning
from crawler.dungeons.generator.site import Site
from crawler.dungeons.generator.themes import setting_of
from crawler.model.dice import Stream
from crawler.model.lore import Lore
from crawler.model.plan import Group

_CHESTS_A_DEPTH = 12


def purse(dice: Stream) -> int:
    """The gold in one chest."""
    return tuning().budgets[0].gold * dice.between(50, 150) // (100 * _CHESTS_A_DEPTH)


def band(lore: Lore, dice: Stream) -> Group:
    """As many of one kind as an ordinary lair's XP buys."""
    kind = dice.pick([kind for kind, monster in lore.monsters.items() if monster.depths[0] == 1])
    return Group(kind, str(max(1, tuning().budgets[0].lair // lore.monsters[kind].xp)))


def wandering(lore: Lore, dice: Stream) -> tuple[Group, ...]:
    """Stocking a depth that has no rooms gives it a wandering table and nothing else."""
    empty = Site(lore, dice, setting_of(dice.seed, 1), solid=set())
    lairs.stock(empty)
    return tuple(empty.wandering)
