"""What stands on the map's squares, as two columns: the thing, and a mark for what has been tried."""

from collections.abc import Iterator

from crawler.model.chart import KnownChest, KnownDoor, Lock
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square
from crawler.model.world import Depth, World
from crawler.ui.paint.sightings import sightings
from crawler.ui.paint.themes import Colour, Theme, is_light, mix

Feature = tuple[Square, str, Colour]

_LOCKS = {"untried": "+", "free": "+", "stuck": "%", "locked": "L", "barred": "="}


def door_glyph(door: KnownDoor) -> str:
    leaf = "/" if door.open else "╫" if door.portcullis else _LOCKS[door.lock]
    if door.spiked or door.sealed:
        return leaf + "‡"
    return leaf + (" " if door.heard is None or door.open else "!" if door.heard else "×")


def chest_glyph(chest: KnownChest, examined: bool) -> str:
    if chest.loose or chest.open:
        return "* " if chest.loose else "_ "
    return "$L" if chest.locked else "$×" if examined else "$ "


def _trap_glyph(on_door: bool, on_chest: bool) -> str:
    return "+^" if on_door else "$^" if on_chest else "^ "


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
        examined = bool(chart.has_tried("search.treasure-trap", at))
        yield at, chest_glyph(chest, examined), theme.dim if chest.open else theme.gold
    for at in chart.traps:
        yield at, _trap_glyph(at in chart.doors, at in chart.chests), theme.danger
    for at in chart.people:
        yield at, "& ", theme.good
    for band in sightings(known).values():
        if band.kinds:
            yield band_feature(known, theme, band.at, band.kinds)


def true_lock(here: Depth, at: Square) -> Lock:
    holding: dict[Lock, set[Square]] = {"locked": here.locked, "barred": here.barred, "stuck": here.stuck}
    return next((lock for lock, doors in holding.items() if at in doors), "free")


def true_features(world: World, theme: Theme) -> Iterator[Feature]:
    """For the overlay: every door as it really stands, and all that is still hidden."""
    known, here, chart = world.known, world.here, world.known.chart
    for at, door in world.ground.doors.items():
        held, portcullis = at in here.spiked or at in here.sealed, door.state == "portcullis"
        glyph = door_glyph(
            KnownDoor(at in here.open, true_lock(here, at), portcullis=portcullis, spiked=held)
        )
        if at in here.secret:
            yield at, "S" + glyph[0].replace("+", " "), theme.secret
        elif at not in chart.doors or door_glyph(chart.doors[at])[0] != glyph[0]:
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
        yield at, _trap_glyph(at in world.ground.doors, at in here.chests), theme.secret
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
