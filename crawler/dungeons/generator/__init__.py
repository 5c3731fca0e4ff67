"""Makes a depth from a seed: first dug, then stocked, then described."""

from crawler.dungeons.generator import descriptions, doors, lairs, layout, people, scenery, snares, treasure
from crawler.dungeons.generator.drawing import drawn
from crawler.dungeons.generator.themes import setting_of
from crawler.model.dice import Stream
from crawler.model.lore import Lore
from crawler.model.plan import Plan


def generate(lore: Lore, seed: str, depth: int) -> Plan:
    """The same seed and depth always give the same plan, whatever was generated before."""
    site = layout.dig(lore, Stream(seed, f"depth {depth}"), setting_of(seed, depth))
    scenery.dress(site)
    lairs.choose_rooms(site)
    doors.hang(site)
    lairs.stock(site)
    treasure.hide(site)
    people.settle(site)
    snares.lay(site)
    return drawn(site, descriptions.rooms(site))
