"""A finished site becomes a plan, cropped to what was dug."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from crawler.content.texts import id_of
from crawler.dungeons.generator.descriptions import Description
from crawler.dungeons.generator.site import Site
from crawler.model.depth_map import FLOOR, ROCK, Chest, Clue, DepthMap, Door, Lair, Person, Room, Trap
from crawler.model.features import NOTHING, PLACED_EFFECTS, Feature, Outcome
from crawler.model.squares import ROW, Square, square, xy

Thing = TypeVar("Thing", Door, Trap, Chest, Clue, Lair, Person, Feature)
Area = tuple[int, int, int, int]


def drawn(site: Site, descriptions: list[Description]) -> DepthMap:
    columns = {at % ROW for at in site.floor}
    left, top = min(columns) - 1, min(site.floor) // ROW - 1
    corner = square(left, top)
    grid = [[ROCK] * (max(columns) - left + 2) for _ in range(max(site.floor) // ROW - top + 2)]
    for at, mark in (dict.fromkeys(site.floor, FLOOR) | site.marks).items():
        grid[at // ROW - top][at % ROW - left] = mark

    def moved(things: Iterable[Thing]) -> tuple[Thing, ...]:
        return tuple(
            replace(thing, at=thing.at - corner) for thing in sorted(things, key=lambda thing: thing.at)
        )

    doors = [
        replace(
            door,
            bar_side=door.bar_side and door.bar_side - corner,
            sign_side=door.sign_side and door.sign_side - corner,
        )
        for door in site.doors.values()
    ]
    in_reading_order = sorted(zip(site.rooms, descriptions, strict=True), key=lambda pair: min(pair[0].floor))
    return DepthMap(
        name=site.setting.name,
        rows=tuple("".join(row) for row in grid),
        entrance=site.route[0] - corner,
        theme=site.setting.theme_name,
        text=site.setting.text,
        rooms=tuple(
            Room(
                _areas({at + room.offset - corner for at in room.shape.hollow}),
                str(number),
                name,
                text,
                name_id=id_of(name),
                text_ids=tuple(map(id_of, text)),
            )
            for number, (room, (name, text)) in enumerate(in_reading_order, 1)
        ),
        doors=moved(doors),
        traps=moved(site.traps),
        chests=moved(site.chests),
        clues=moved(site.clues.values()),
        lairs=moved(site.lairs),
        people=moved(site.people),
        wandering=tuple(site.wandering),
        features=moved(_with_places_moved(it, corner) for it in site.features),
        name_id=id_of(site.setting.name),
        text_id=id_of(site.setting.text),
    )


def _with_places_moved(feature: Feature, corner: Square) -> Feature:
    def moved(outcome: Outcome) -> Outcome:
        places = {key: getattr(outcome, key) for key in PLACED_EFFECTS if getattr(outcome, key)}
        return replace(outcome, **{key: tuple(at - corner for at in it) for key, it in places.items()})

    choices = (
        replace(it, then=moved(it.then), otherwise=NOTHING if it.is_certain else moved(it.otherwise))
        for it in feature.choices
    )
    return replace(feature, choices=tuple(choices))


def _areas(squares: set[Square]) -> tuple[Area, ...]:
    """Rectangles that cover exactly these squares."""
    areas, left = [], set(squares)
    while left:
        start, width, height = min(left), 1, 0
        while start + width in left:
            width += 1
        while left.issuperset(row := range(start + height * ROW, start + height * ROW + width)):
            left.difference_update(row)
            height += 1
        areas.append((*xy(start), width, height))
    return tuple(areas)
