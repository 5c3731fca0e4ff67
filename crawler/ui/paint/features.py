"""What stands on the map's squares, as two columns: the thing, and a mark for what has been tried."""

from collections.abc import Iterable, Iterator, Mapping, Set
from typing import TypeVar

from crawler.model.chart import KnownChest, KnownDoor
from crawler.model.knowledge import Knowledge
from crawler.model.setup import FOLLOWER
from crawler.model.squares import Square
from crawler.ui.paint import bands
from crawler.ui.paint.themes import Colour, Theme, is_light, mix

T = TypeVar("T")
Feature = tuple[Square, str, Colour]

_LOCKS = {"untried": "+", "free": "+", "stuck": "%", "locked": "L", "barred": "="}


FEATURE_GLYPHS = {
    "lever": "!/", "altar": "!_", "fountain": "!~", "statue": "!|", "brazier": "!^", "hoard": "!$",
    "figure": "!&",
}  # fmt: skip


def door_glyph(door: KnownDoor) -> str:
    leaf = "/" if door.open else "╫" if door.portcullis else _LOCKS[door.lock]
    if door.spiked or door.sealed:
        return leaf + "‡"
    if door.sign and door.heard is None and door.lock != "free" and not door.open:
        return leaf + "?"
    return leaf + (" " if door.heard is None or door.open else "!" if door.heard else "×")


def chest_glyph(chest: KnownChest, examined: bool) -> str:
    if chest.loose or chest.open:
        return "* " if chest.loose else "_ "
    return "$L" if chest.locked else "$×" if examined else "$ "


def trap_glyph(on_door: bool, on_chest: bool) -> str:
    return "+^" if on_door else "$^" if on_chest else "^ "


def monster_feature(known: Knowledge, theme: Theme, at: Square, kind: str, number: int = 1) -> Feature:
    """More than nine, which only the overlay puts on one square, are the letter twice."""
    monster = known.content.monsters[kind]
    count = " " if number == 1 else str(number) if number <= bands.MOST_ON_A_SQUARE else monster.glyph
    colour = mix(monster.colour, "#000000", 0.6) if is_light(theme) else monster.colour
    return at, monster.glyph + count, colour


def within(window: Set[Square], things: Mapping[Square, T]) -> list[tuple[Square, T]]:
    """It goes through the smaller of the two, so a large map costs no more than a full window."""
    return [(at, things[at]) for at in things.keys() & window]


def known_features(known: Knowledge, theme: Theme, window: Set[Square]) -> Iterator[Feature]:
    """In a window. Later ones cover earlier ones."""
    chart = known.chart
    if known.depth in known.winches:
        yield known.winches[known.depth], "W<", theme.good
    for at in chart.clues.keys() & window:
        if at not in chart.solved:
            spent = len(chart.has_tried("search.area", at)) >= len(known.party.order)
            yield (at, "?×", theme.dim) if spent else (at, "? ", theme.rule)
    for at, feature in within(window, chart.features):
        if feature.choices or feature.secret:
            yield at, FEATURE_GLYPHS[feature.kind], theme.key
        else:
            yield (at, "\\/", theme.danger) if feature.kind == "brazier" else (at, "!×", theme.dim)
    for at, door in within(window, chart.doors):
        yield at, door_glyph(door), theme.danger if door.heard and not door.open else theme.door
    for at, chest in within(window, chart.chests):
        examined = bool(chart.has_tried("search.treasure-trap", at))
        yield at, chest_glyph(chest, examined), theme.dim if chest.open else theme.gold
    for at in chart.traps.keys() & window:
        yield at, trap_glyph(at in chart.doors, at in chart.chests), theme.danger
    for at in chart.people.keys() & window:
        yield at, "& ", theme.good


def known_monsters(known: Knowledge, theme: Theme, groups: Iterable[bands.Group]) -> Iterator[Feature]:
    for group in groups:
        yield monster_feature(known, theme, group.at, group.kind, group.number)
    if known.pursuit and known.pursuit.at is not None:
        yield monster_feature(known, theme, known.pursuit.at, FOLLOWER)
