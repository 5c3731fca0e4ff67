"""Signs on doors: most of a lair's have one, and stale ones make a third of all."""

from msgspec.structs import replace

from crawler import abilities
from crawler.content import factions
from crawler.content.texts import id_of
from crawler.dungeons.generator.lairs import KINSHIPS
from crawler.dungeons.generator.recipes import hints, tuning
from crawler.dungeons.generator.site import Place, Site
from crawler.model.depth_map import Lair
from crawler.model.squares import Square, beside


def put_up(site: Site) -> None:
    """A sign shows from outside the room. A stale one is in the words of one of the depth's lairs."""
    bare, true = [], 0
    for room in site.rooms:
        lair = next((lair for lair in site.lairs if lair.at in room.floor), None)
        for at, side in _doors_of(site, room):
            if lair is None:
                bare.append((at, side))
            elif site.likely(tuning().sign_chance):
                _put(site, at, side, lair)
                true += 1
    stale = sum(site.likely(tuning().stale_sign_chance) for _ in range(true))
    for at, side in site.dice.shuffled(bare)[:stale]:
        _put(site, at, side, site.dice.pick(site.lairs))


def _doors_of(site: Site, room: Place) -> list[tuple[Square, Square]]:
    """Each with the square outside it."""
    return [
        (at, side)
        for at, door in sorted(site.doors.items())
        if not (door.secret or door.state == "portcullis" or room.floor.isdisjoint(beside(at)))
        for side in beside(at)
        if side in site.floor and side not in room.floor
    ]


def _put(site: Site, at: Square, side: Square, lair: Lair) -> None:
    if not site.doors[at].sign:
        text = site.dice.pick(_words(site, lair.groups[0].monster))
        site.doors[at] = replace(site.doors[at], sign=text, sign_id=id_of(text), sign_side=side)


def _words(site: Site, kind: str) -> list[str]:
    monster = site.content.monsters[kind]
    kinship = next((name for quality, name in KINSHIPS.items() if abilities.has(monster, quality)), "other")
    return factions.signs_of(kind) or [*hints().sign[kinship].values()]
