"""Makes a depth from a seed: first dug, then stocked, then described."""

from crawler.dungeons.generator import (
    descriptions,
    doors,
    lairs,
    layout,
    people,
    pieces,
    relics,
    scenery,
    signs,
    trap_laying,
    treasure,
    winch,
)
from crawler.dungeons.generator.drawing import drawn
from crawler.dungeons.generator.themes import setting_of
from crawler.model.content import Content
from crawler.model.depth_map import DepthMap
from crawler.model.dice import Stream


def generate(content: Content, seed: str, depth: int) -> DepthMap:
    """The same seed and depth always give the same map, whatever was generated before."""
    site = layout.dig(content, Stream(seed, f"depth {depth}"), setting_of(seed, depth))
    scenery.dress(site)
    lairs.choose_rooms(site)
    hand = pieces.deal(site)
    doors.hang(site)
    lairs.stock(site)
    winch.place(site)
    treasure.hide(site)
    relics.place(site)
    people.settle(site)
    pieces.place(site, hand)
    trap_laying.lay(site)
    signs.put_up(site)
    scenery.light_braziers(site)
    return drawn(site, descriptions.rooms(site))
