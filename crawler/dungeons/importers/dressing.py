"""Hands a draft's rooms to the generator, for the lairs, scenery and words that the file leaves out."""

from collections.abc import Iterator
from itertools import cycle
from typing import TypeVar

from msgspec.structs import replace

from crawler import abilities
from crawler.content.texts import id_of
from crawler.dungeons.generator import descriptions, lairs, scenery
from crawler.dungeons.generator.recipes import ThemeName, themes
from crawler.dungeons.generator.shapes import Shape
from crawler.dungeons.generator.site import Place
from crawler.dungeons.generator.site import Site as Workings
from crawler.dungeons.importers.site import Site
from crawler.dungeons.importers.vocabulary import stems, vocabulary
from crawler.model.depth_map import DOWN, FLOOR, UP, Room
from crawler.model.dice import Stream
from crawler.model.errors import N_

_ROOMS_A_DEPTH = 8  # the generator repeats no name among so many
_MOST_SQUARES = 400  # of a room, that are looked at
_MOST_ROOMS = 2000
_BUILT: tuple[ThemeName, ...] = ("halls", "crypt", "temple", "mines", "forge", "flooded")
_ROLES = {UP: "up", DOWN: "down"}

T = TypeVar("T")


def batched(things: list[T], size: int) -> list[list[T]]:
    return [things[first : first + size] for first in range(0, len(things), size)]


def theme_of(title: str, natural: bool) -> ThemeName:
    said = stems(title)
    named = (name for name, words in vocabulary().themes.items() if set(stems(words)).intersection(said))
    return "caves" if natural else next(named, "halls")


def place_of(site: Site, room: Room) -> Place:
    draft, inside = site.draft, site.inside(room)[:_MOST_SQUARES]
    shape = "cave" if draft.natural else "round" if room.areas in draft.round_rooms else "box"
    return Place(Shape(shape, inside), 0)


def dress(site: Site) -> None:
    """A name and a sentence or two for each room that has none, and scenery where the format has none."""
    draft = site.draft
    bare = [index for index, room in enumerate(draft.rooms) if not room.text and site.inside(room)]
    dens = {lair.at: lair for lair in site.lairs}
    stairs = dict(site.stairs)
    for batch, theme in zip(batched(bare[:_MOST_ROOMS], _ROOMS_A_DEPTH), _themes(site), strict=False):
        workings = site.workings(theme)
        workings.rooms = [place_of(site, draft.rooms[index]) for index in batch]
        if not draft.has_scenery:
            _paint(site, workings, batch[0])
        for place in workings.rooms:
            workings.marks |= {at: draft.mark_at(at) for at in place.floor}
            if ways := sorted(place.floor & stairs.keys()):  # there is one description for each way
                place.role = _ROLES[mark := stairs[ways[0]]]
                stairs = {at: other for at, other in stairs.items() if other != mark}
            for at in sorted(place.floor & dens.keys()):
                monster = site.bestiary.monster(dens[at].groups[0].monster)
                kinships = [name for it, name in lairs.KINSHIPS.items() if abilities.has(monster, it)]
                place.traces += kinships[:1]
        for index, (name, text) in zip(batch, descriptions.rooms(workings), strict=True):
            ids = tuple(map(id_of, text))
            draft.rooms[index] = replace(
                draft.rooms[index], name=name, text=text, name_id=id_of(name), text_ids=ids
            )
    draft.tell(N_("Stocked: descriptions of bare rooms ({count})."), min(len(bare), _MOST_ROOMS))


def _themes(site: Site) -> Iterator[ThemeName]:
    """A large map borrows other themes' rooms, since its own would repeat."""
    return cycle([site.theme] if site.draft.natural else dict.fromkeys((site.theme, *_BUILT)))


def _paint(site: Site, workings: Workings, number: int) -> None:
    """The squares are the file's, so they are the same whatever the seed."""
    setting = workings.setting._replace(theme=replace(themes()[workings.setting.theme_name], rivers=0))
    painted = Workings(site.content, Stream("scenery", str(number)), setting, set(), workings.rooms)
    painted.floor = site.floor
    scenery.dress(painted)
    for at, mark in painted.marks.items():
        if site.draft.mark_at(at) == FLOOR and at not in site.draft.doors:
            site.draft.draw(at, mark)
