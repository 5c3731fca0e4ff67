"""dungeon.answer: what has changed on a depth when the party comes back to it in a later descent."""

from msgspec.structs import replace

from crawler.model.depth_map import DOWN, UP
from crawler.model.events.bands import BandAppeared, BandMustered, BandStirred
from crawler.model.events.campaign import DepthVisited, LairChanged, LairChangeSeen, LairMoved, PileStolen
from crawler.model.setup import PRIZE
from crawler.model.squares import Square, apart
from crawler.model.world import Band
from crawler.rules.campaign import terms
from crawler.rules.core import constants
from crawler.rules.core.referee import Referee
from crawler.rules.monsters import arrivals, wandering
from crawler.rules.seeing.charting import bands_in_sight

RULE = "dungeon.answer"
REFILLS, MOVES = 2, 2  # in 6
GUARDS = 2


def on_arrival(ref: Referee) -> None:
    known, here = ref.known, ref.world.here
    if here.descent == known.descent or not terms.has_descents(known):
        return
    again, expected = bool(here.descent), max(here.heroes, terms.USUAL_PARTY)
    ref.emit(DepthVisited(again, len(known.party.order)))
    _steal_piles(ref)
    if not (again and terms.is_campaign(known)):
        return
    empty = _empty_lairs(ref)
    for band in [band for band in here.bands.values() if band.id > 0 and not band.placed]:
        if not band.foes:
            _grow(ref, band, expected)
        elif band.mood == "attack":
            _regroup(ref, band, empty)
    _refill(ref, empty)


def notice(ref: Referee) -> None:
    unnoticed = ref.world.here.unnoticed
    for band in bands_in_sight(ref) if unnoticed else ():
        if band.id in unnoticed:
            ref.emit(LairChangeSeen(band.id, unnoticed[band.id], band.kinds))


def _steal_piles(ref: Referee) -> None:
    """So that light cannot be put by for a later descent. What a win may hang on is left."""
    known = ref.known
    for at, pile in list(ref.world.here.piles.items()):
        left = tuple(item for item in pile if item == known.goal or known.content.items[item].kind == "key")
        if left != pile:
            ref.emit(PileStolen(at, left))


def _empty_lairs(ref: Referee) -> list[Square]:
    """Nearest first. Nothing settles in sight of a freed winch, which the town keeps watch on."""
    known, here = ref.known, ref.world.here
    safe = (known.at, known.winches.get(known.depth, known.at))
    lairs = [
        lair.at
        for lair in ref.world.depth_map.lairs
        if lair.at not in here.bands and lair.at in known.chart.floor and not here.bands_on({lair.at})
    ]
    return sorted(
        (at for at in lairs if all(apart(at, it) > constants.DIM for it in safe)),
        key=lambda at: apart(at, known.at),
    )


def _grow(ref: Referee, band: Band, expected: int) -> None:
    """party.size: those not yet met keep up with a party that has hired since."""
    if (kinds := terms.in_proportion(ref.known, band.kinds, expected)) != band.kinds:
        ref.emit(BandAppeared(band.id, band.id, kinds))
        if band.alert:
            ref.emit(BandStirred(band.id, "alert"))


def _regroup(ref: Referee, band: Band, empty: list[Square]) -> None:
    """Those who fought the party are whole again. They move away from it, or post guards towards it."""
    if any(foe.hp < foe.max_hp or foe.hurt_arms for foe in band.foes):
        ref.emit(BandMustered(band.id, [replace(foe, hp=foe.max_hp, hurt_arms=[]) for foe in band.foes]))
        ref.emit(LairChanged(band.id, "healed"))
    places = _within_reach(ref, band.at, empty) if wandering.can_roam(ref, band) else []
    guards = terms.rank_and_file(ref.known, band.kinds)[-GUARDS:]
    if places and not _keeps_the_lamp(ref, band) and ref.check(RULE, MOVES, hidden=True, at=band.at).success:
        empty.remove(places[-1])
        ref.emit(LairMoved(band.id, places[-1]))
        ref.emit(LairChanged(places[-1], "moved"))
    elif places and len(guards) == GUARDS:
        empty.remove(places[0])
        ref.emit(BandAppeared(places[0], places[0], guards))
        ref.emit(BandStirred(places[0], "alert"))
        ref.emit(LairChanged(places[0], "guards"))


def _keeps_the_lamp(ref: Referee, band: Band) -> bool:
    room_of, chests = ref.world.terrain.room_of, ref.world.here.chests.values()
    return any(PRIZE in chest.items and room_of.get(chest.at) == room_of.get(band.id) for chest in chests)


def _refill(ref: Referee, empty: list[Square]) -> None:
    """With wanderers, who come by the stairs."""
    table, scenery = ref.world.depth_map.wandering, ref.world.terrain.scenery
    stairs = [at for at, mark in scenery.items() if mark in (UP, DOWN)]
    reached = {at for start in stairs for at in _within_reach(ref, start, empty)}
    for at in empty if table else ():
        if at in reached and ref.check(RULE, REFILLS, hidden=True, at=at).success:
            ref.emit(BandAppeared(at, at, arrivals.roll_band(ref, table)))
            ref.emit(LairChanged(at, "refilled"))


def _within_reach(ref: Referee, start: Square, places: list[Square]) -> list[Square]:
    """door.monsters holds while the party is away: nothing moves in or out past a spike."""
    unreached = set(places)
    for ring in wandering.ways_from(ref, start):
        unreached.difference_update(ring)
        if not unreached:
            break
    return [at for at in places if at not in unreached]
