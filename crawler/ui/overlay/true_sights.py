"""What is really on a square, in words."""

from collections import Counter

from crawler.model.depth_map import DepthMap
from crawler.model.squares import Square
from crawler.model.world import World
from crawler.text.features import for_the_referee
from crawler.text.labels import in_gold
from crawler.text.language import _, prose
from crawler.text.phrases import band_name, item_name
from crawler.ui.overlay.true_map import true_lock
from crawler.ui.play.sights import GROUND, LOCKS, describe, follower_words, trap_words


def disclose(world: World, at: Square) -> list[str]:
    """What the referee knows of a square and the party does not, with the map's own notes."""
    known, here, depth_map, terrain, said = world.known, world.here, world.depth_map, world.terrain, []
    if world.is_misdrawn(at):
        said.append(_("It has changed: {ground}").format(ground=_(GROUND[here.changed[at]])))
    if at in here.secret:
        said.append(_("A secret door."))
    if at in terrain.doors and at not in here.open:
        said.append(_(LOCKS[true_lock(here, at)]))
    if at in here.traps:
        said.append(trap_words(known, here.traps[at]))
    if chest := here.chests.get(at):
        held = [item_name(known, item, count) for item, count in Counter(chest.items).items()]
        held[:0] = [in_gold(chest.gold)] if chest.gold or not held else []
        said.append(
            (_("Hidden here: {things}.") if at in here.hidden else _("Holds: {things}.")).format(
                things=", ".join(held)
            )
        )
    if (feature := terrain.fixtures.get(at)) and (at in here.concealed or at not in known.chart.features):
        said.append(f"{prose(feature.name, feature.name_id)}:")
        said += [for_the_referee(known.content, choice) for choice in feature.choices]
    for trigger in (depth_map.triggers[it] for it in terrain.triggers.get(at, ()) if it not in here.sprung):
        said += filter(
            None, (_("A trigger."), for_the_referee(known.content, trigger.does), prose(trigger.note))
        )
    said += [
        _("Here: {band}.").format(band=band_name(known, band.kinds))
        for band in here.bands_on((at,))
        if not (known.encounter and known.encounter.band == band.id)
    ]
    if world.follower and (world.follower.depth, world.follower.at) == (known.depth, at):
        said += follower_words(known)
    notes = [*here.cache.get(_notes, depth_map).get(at, ())]
    if at in terrain.room_of:
        notes.append(terrain.rooms[terrain.room_of[at]].note)
    if at == depth_map.entrance:
        notes += [depth_map.note, world.setup.dungeon.note if world.setup.dungeon else ""]
    seen = describe(known, at)
    return [text for text in (*said, *map(prose, filter(None, notes))) if text not in seen]


def _notes(depth_map: DepthMap) -> dict[Square, list[str]]:
    sorts = depth_map.doors, depth_map.traps, depth_map.chests, depth_map.lairs, depth_map.features
    noted = [(thing.at, thing.note) for things in sorts for thing in things if thing.note]
    notes: dict[Square, list[str]] = {}
    for at, note in (*noted, *((chest.at, chest.text) for chest in depth_map.chests)):
        notes.setdefault(at, []).append(note)
    return notes
