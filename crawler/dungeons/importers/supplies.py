"""Monsters and gold in the measure of a generated first depth."""

from msgspec.structs import replace

from crawler.dungeons.generator import lairs
from crawler.dungeons.generator.recipes import tuning
from crawler.dungeons.generator.site import Site
from crawler.dungeons.generator.themes import setting_of
from crawler.model.content import Content
from crawler.model.depth_map import Group
from crawler.model.dice import Stream

_CHESTS_A_DEPTH = 12


def purse(dice: Stream) -> int:
    """The gold in one chest."""
    return tuning().budgets[0].gold * dice.between(50, 150) // (100 * _CHESTS_A_DEPTH)


def band(content: Content, dice: Stream) -> Group:
    """As many of one kind as an ordinary lair's XP buys."""
    kind = dice.pick([kind for kind, monster in content.monsters.items() if monster.depths[0] == 1])
    return Group(kind, str(max(1, tuning().budgets[0].lair // content.monsters[kind].xp)))


def wandering(content: Content, dice: Stream) -> tuple[Group, ...]:
    """Stocking a depth that has no rooms gives it a wandering table and nothing else."""
    usual = {kind: it for kind, it in content.monsters.items() if any(it.depths)}  # so no faction is drawn
    empty = Site(replace(content, monsters=usual), dice, setting_of(dice.seed, 1), solid=set())
    lairs.stock(empty)
    return tuple(empty.wandering)
