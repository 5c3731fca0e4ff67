"""lair.regroup: a band that was fought and left binds its wounds, lies in wait, and may fetch help."""

from itertools import pairwise

from msgspec.structs import replace

from crawler import abilities
from crawler.content.factions import faction_of
from crawler.model.ability import Quality
from crawler.model.events.bands import BandMoved, BandMustered, BandStirred
from crawler.model.events.lairs import StanceTaken
from crawler.model.squares import Flood, Square, beside
from crawler.model.world import Band
from crawler.rules.core import constants, hooks
from crawler.rules.core.chances import has_light
from crawler.rules.core.referee import Referee
from crawler.rules.monsters import wandering
from crawler.rules.seeing import field_of_view

RULE = "lair.regroup"
FETCHES = 3  # in 6
ERRAND = 30  # squares of walking


@hooks.TURN_ENDED.register()
def _as_time_passes(ref: Referee) -> None:
    for band in ref.world.here.roaming_bands() if ref.known.depth else ():
        regroup(ref, band)


def regroup(ref: Referee, band: Band) -> None:
    """Once it has given up the chase, or a door keeps it from the party."""
    if band.stance != "bloodied" or not band.foes:
        return
    if band.aim == "hunt" and wandering.way_to_party(ref, band)[1] is None:
        return
    if any(foe.hp < foe.max_hp for foe in band.foes):
        ref.emit(BandMustered(band.id, [replace(foe, hp=foe.max_hp) for foe in band.foes]))
    unseen = band.id > 0 and not _is_seen(ref, band.at)
    if unseen and band.aim == "lair" and wandering.speed_of(ref, band.kinds):
        _take_post(ref, band)
    ref.emit(StanceTaken(band.id, "reinforced" if unseen and _fetch_help(ref, band) else "waiting"))


def _is_seen(ref: Referee, at: Square) -> bool:
    return at in field_of_view.view(ref.world, has_light(ref.known), ref.known.at)


def _take_post(ref: Referee, band: Band) -> None:
    """Just inside the door that the party would come back by."""
    terrain, here = ref.world.terrain, ref.world.here
    way = Flood(band.at, terrain.floor, here.secret).path_to(ref.known.at, constants.HUNT_RANGE) or []
    inside = terrain.room_squares.get(terrain.room_of.get(band.at, -1), set())
    for at, onward in pairwise(way):
        if at not in inside:
            return
        if onward in terrain.doors and not _is_seen(ref, at) and not here.bands_on({at}):
            ref.emit(BandMoved(band.id, at))


def _fetch_help(ref: Referee, band: Band) -> bool:
    """Those who can talk send to the nearest lair of their own people."""
    here = ref.world.here
    if not _parleys(ref, band):
        return False
    far = wandering.ways_from(ref, band.at).within(ERRAND)
    friends = [
        it
        for it in here.bands_on(far.keys())
        if it.id not in here.roaming
        and it is not band
        and it.mood is None
        and _parleys(ref, it)
        and faction_of(it.kinds[0]) == faction_of(band.kinds[0])
    ]
    places = [
        at
        for at in (band.id, *beside(band.at))
        if at in far and at not in ref.world.terrain.doors and not (here.bands_on({at}) or _is_seen(ref, at))
    ]
    if not (friends and places and ref.check(RULE, FETCHES, hidden=True, stream=f"{RULE}.help").success):
        return False
    helper = min(friends, key=lambda it: far[it.at])
    ref.emit(BandMoved(helper.id, places[0]))
    ref.emit(BandStirred(helper.id, "alert"))
    ref.emit(StanceTaken(helper.id, "fetched"))
    return True


def _parleys(ref: Referee, band: Band) -> bool:
    monsters = [ref.known.content.monsters[kind] for kind in band.kinds]
    return abilities.any_has(monsters, Quality.TALKS) and wandering.can_roam(ref, band)
