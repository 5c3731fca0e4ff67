"""What stands on the map's squares, as two columns: the thing, and a mark for what has been tried."""

from collections.abc import Iterator

from crawler.model.chart import KnownChest, KnownDoor
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square
from crawler.model.world import World
from crawler.ui.paint.themes import Colour, Theme, is_light, mix

Feature = tuple[Square, str, Colour]

_LOCKS = {"untried": "+", "free": "+", "stuck": "%", "locked": "L", "barred": "="}


def door_glyph(door: KnownDoor) -> str:
    leaf = "/" if door.open else "╫" if door.portcullis else _LOCKS[door.lock]
    if door.spiked or door.sealed:
        return leaf + "‡"
    return leaf + (" " if door.heard is None or door.open else "!" if door.heard else "×")


def chest_glyph(chest: KnownChest) -> str:
    return "* " if chest.loose else "_ " if chest.open else "$L" if chest.locked else "$ "


def band_feature(known: Knowledge, theme: Theme, at: Square, kinds: tuple[str, ...]) -> Feature:
    leader = max((known.lore.monsters[kind] for kind in kinds), key=lambda monster: monster.vitality)
    count = " " if len(kinds) == 1 else str(len(kinds)) if len(kinds) < 10 else "+"
    return at, leader.glyph + count, mix(leader.colour, "#000000", 0.6) if is_light(theme) else leader.colour


def known_features(known: Knowledge, theme: Theme) -> Iterator[Feature]:
    """Later ones cover earlier ones."""
    chart = known.chart
    for at in chart.clues:
        if at not in chart.solved:
            spent = len(chart.has_tried("search.area", at)) >= len(known.party.order)
            yield (at, "?×", theme.dim) if spent else (at, "? ", theme.rule)
    for at, door in chart.doors.items():
        yield at, door_glyph(door), theme.danger if door.heard and not door.open else theme.door
    for at, chest in chart.chests.items():
        glyph = chest_glyph(chest)
        examined = glyph == "$ " and chart.has_tried("search.treasure-trap", at)
        yield at, "$×" if examined else glyph, theme.dim if chest.open else theme.gold
    for at in chart.traps:
        yield (
            at,
            (
                door_glyph(chart.doors[at])[0] + "^"
                if at in chart.doors
                else "$^"
                if at in chart.chests
                else "^ "
            ),
            theme.danger,
        )
    for at in chart.people:
        yield at, "& ", theme.good
    for band in chart.bands.values():
        if band.kinds:
            yield band_feature(known, theme, band.at, band.kinds)


def true_features(world: World, theme: Theme) -> Iterator[Feature]:
    """For the overlay: every door as it really stands, and all that is still hidden."""
    known, here, chart = world.known, world.here, world.known.chart
    for at, door in world.ground.doors.items():
        state = "L" if at in here.locked else "=" if at in here.barred else "%" if at in here.stuck else "+"
        leaf = "/" if at in here.open else "╫" if door.state == "portcullis" else state
        glyph = (
            "S" + leaf.replace("+", " ")
            if at in here.secret
            else leaf + " ‡"[at in here.spiked or at in here.sealed]
        )
        if at not in chart.doors or door_glyph(chart.doors[at])[0] != glyph[0]:
            yield at, glyph, theme.secret
    for at in world.ground.clues.keys() - chart.clues.keys():
        yield at, "? ", theme.secret
    for at, chest in here.chests.items():
        if at not in chart.chests or (at in here.locked and not chart.chests[at].locked):
            yield (
                at,
                ("*" if chest.loose else "$") + ("S" if at in here.hidden else " L"[at in here.locked]),
                theme.secret,
            )
    for at in here.traps.keys() - chart.traps.keys():
        yield at, ("+^" if at in world.ground.doors else "$^" if at in here.chests else "^ "), theme.secret
    for at in here.people.keys() - chart.people.keys():
        yield at, "& ", theme.secret
    for band in here.bands.values():
        for at in band.route if band.aim == "hunt" else ():
            if at not in world.ground.doors:
                yield at, "○ ", theme.secret
    engaged = known.encounter.band if known.encounter else None
    for band in here.bands.values():
        if band.id != engaged and (band.id not in chart.bands or chart.bands[band.id].at != band.at):
            yield band.at, band_feature(known, theme, band.at, band.kinds)[1], theme.secret
