"""Signs on doors: most of a lair's have one, and some are stale."""

from msgspec.structs import replace

from crawler import abilities
from crawler.content import factions
from crawler.content.texts import id_of
from crawler.dungeons.generator.lairs import KINSHIPS
from crawler.dungeons.generator.recipes import hints, tuning
from crawler.dungeons.generator.site import Site
from crawler.model.depth_map import Lair
from crawler.model.squares import Flood, Square, beside

EARSHOT = 8  # squares, as a listener hears


def put_up(site: Site) -> None:
    """A sign shows on the side away from its lair. A stale one is in the words of some other lair."""
    true = 0
    for lair in site.lairs:
        for at, side in _doors_round(site, lair):
            if site.likely(tuning().sign_chance):
                _put(site, at, side, lair)
                true += 1
    stale = sum(site.likely(tuning().stale_sign_chance) for _ in range(true))
    bare = [
        (at, side)
        for room in site.rooms
        for at, side in _doors_of(site, room.floor)
        if not site.doors[at].sign
    ]
    for at, side in site.dice.shuffled(bare)[:stale]:
        if not site.doors[at].sign:
            _put(site, at, side, site.dice.pick(site.lairs))


def _doors_round(site: Site, lair: Lair) -> list[tuple[Square, Square]]:
    """Those at which it could be heard: its room's, and those a little way along a passage."""
    near = Flood(lair.at, site.floor, site.doors).spread(EARSHOT - 1).came_from.keys() - site.doors.keys()
    return _doors_of(site, near.union(*(room.floor for room in site.rooms if lair.at in room.floor)))


def _doors_of(site: Site, inside: set[Square]) -> list[tuple[Square, Square]]:
    """Each with the square outside it."""
    return [
        (at, side)
        for at, door in sorted(site.doors.items())
        if not (door.secret or door.state == "portcullis" or inside.isdisjoint(beside(at)))
        for side in beside(at)
        if side in site.floor and side not in inside
    ]


def _put(site: Site, at: Square, side: Square, lair: Lair) -> None:
    """A door between two lairs shows its sign on both sides."""
    door, text = site.doors[at], site.dice.pick(_words(site, lair.groups[0].monster))
    if not door.sign:
        site.doors[at] = replace(door, sign=text, sign_id=id_of(text), sign_side=side)
    elif door.sign_side != side:
        site.doors[at] = replace(door, sign_side=None)


def _words(site: Site, kind: str) -> list[str]:
    monster = site.content.monsters[kind]
    kinship = next((name for quality, name in KINSHIPS.items() if abilities.has(monster, quality)), "other")
    return factions.signs_of(kind) or [*hints().sign[kinship].values()]
