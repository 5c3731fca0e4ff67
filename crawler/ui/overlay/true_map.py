"""The map as it really is."""

from collections.abc import Iterator, Set
from itertools import takewhile

from crawler.model.chart import KnownDoor, Lock
from crawler.model.depth_map import ROCK
from crawler.model.setup import FOLLOWER
from crawler.model.squares import Square
from crawler.model.world import Depth, World
from crawler.rules.seeing import field_of_view
from crawler.ui.paint import tiles
from crawler.ui.paint.features import FEATURE_GLYPHS, Feature, door_glyph, monster_feature, trap_glyph, within
from crawler.ui.paint.themes import Theme
from crawler.ui.paint.tiles import Cell


def true_lock(here: Depth, at: Square) -> Lock:
    holding: dict[Lock, set[Square]] = {"locked": here.locked, "barred": here.barred, "stuck": here.stuck}
    return next((lock for lock, doors in holding.items() if at in doors), "free")


def true_features(world: World, theme: Theme, window: Set[Square]) -> Iterator[Feature]:
    """In a window: every door and changed square as it really stands, and all that is still hidden."""
    known, here, chart, terrain = world.known, world.here, world.known.chart, world.terrain
    for at, mark in within(window, here.changed):
        if world.is_misdrawn(at):
            yield at, tiles.GLYPHS[mark], theme.secret
    for at, door in within(window, terrain.doors):
        held, portcullis = at in here.spiked or at in here.sealed, door.state == "portcullis"
        glyph = door_glyph(
            KnownDoor(at in here.open, true_lock(here, at), portcullis=portcullis, spiked=held)
        )
        if at in here.secret:
            yield at, "S" + glyph[0].replace("+", " "), theme.secret
        elif at not in chart.doors or door_glyph(chart.doors[at])[0] != glyph[0]:
            yield at, glyph, theme.secret
    for at in (terrain.clues.keys() & window).difference(chart.clues):
        yield at, "? ", theme.secret
    for at, triggers in within(window, terrain.triggers):
        if not here.sprung.issuperset(triggers):
            yield at, "t ", theme.secret
    for at, feature in within(window, terrain.fixtures):
        if at in here.concealed or at not in chart.features:
            yield at, "!S" if at in here.concealed else FEATURE_GLYPHS[feature.kind], theme.secret
    for at, chest in within(window, here.chests):
        if at not in chart.chests or (at in here.locked and not chart.chests[at].locked):
            yield (
                at,
                ("*" if chest.loose else "$") + ("S" if at in here.hidden else " L"[at in here.locked]),
                theme.secret,
            )
    for at in (here.traps.keys() & window).difference(chart.traps):
        yield at, trap_glyph(at in terrain.doors, at in here.chests), theme.secret
    for at in (here.people.keys() & window).difference(chart.people):
        yield at, "& ", theme.secret
    for band in here.roaming_bands():
        for at in takewhile(terrain.floor.__contains__, band.route) if band.aim == "hunt" else ():
            if at not in terrain.doors:
                yield at, "○ ", theme.secret
    engaged = known.encounter.band if known.encounter else None
    for band in here.bands_within(window, here.bands.keys() & window):
        if band.id != engaged and (band.id not in chart.bands or chart.bands[band.id].at != band.at):
            leader = max(band.kinds, key=lambda kind: known.content.monsters[kind].vitality)
            yield band.at, monster_feature(known, theme, band.at, leader, len(band.kinds))[1], theme.secret
    follower, seen_at = world.follower, known.pursuit and known.pursuit.at
    if follower and follower.depth == known.depth and follower.at != seen_at:
        yield follower.at, monster_feature(known, theme, follower.at, FOLLOWER)[1], theme.secret


def unseen_cell(world: World, palette: tiles.Palette, at: Square) -> Cell | None:
    terrain = world.terrain
    if at in terrain.floor or at in terrain.scenery:
        return palette[terrain.mark(at), tiles.UNSEEN, 0]
    if any(at + step in terrain.floor for step in field_of_view.ADJACENT):
        return palette[ROCK, tiles.UNSEEN, 0]
    return None
