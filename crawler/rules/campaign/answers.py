"""dungeon.answer: what has changed on a depth when the party comes back to it in a later descent."""

from msgspec.structs import replace

from crawler.model.events.bands import BandAppeared, BandMustered, BandStirred
from crawler.model.events.campaign import DepthVisited, PileStolen
from crawler.model.squares import Square, apart
from crawler.model.world import Band
from crawler.rules.campaign import terms
from crawler.rules.core import constants
from crawler.rules.core.referee import Referee
from crawler.rules.monsters import arrivals

RULE = "dungeon.answer"
REFILLS = 2  # in 6
GUARDS = 2


def on_arrival(ref: Referee) -> None:
    known, here = ref.known, ref.world.here
    if here.descent == known.descent or not (terms.is_campaign(known) or known.options.descents):
        return
    again = bool(here.descent)
    ref.emit(DepthVisited(again))
    for at in list(here.piles):  # so that light cannot be put by for a later descent
        ref.emit(PileStolen(at))
    if not (again and terms.is_campaign(known)):
        return
    empty = _empty_lairs(ref)
    for band in [band for band in here.bands.values() if band.id > 0 and band.mood == "attack"]:
        _regroup(ref, band, empty)
    for at in empty:
        if ref.world.depth_map.wandering and ref.check(RULE, REFILLS, hidden=True, at=at).success:
            group = ref.pick("wandering.table", ref.world.depth_map.wandering)
            kinds = arrivals.members([group], lambda dice: ref.roll("encounter.number", dice, hidden=True))
            ref.emit(BandAppeared(at, at, terms.in_proportion(known, kinds)))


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


def _regroup(ref: Referee, band: Band, empty: list[Square]) -> None:
    """Those who fought the party are whole again, and post guards in the empty lair nearest the way in."""
    if any(foe.hp < foe.max_hp for foe in band.foes):
        ref.emit(BandMustered(band.id, [replace(foe, hp=foe.max_hp, hurt_arms=[]) for foe in band.foes]))
    if empty and len(band.kinds) >= GUARDS:
        post = empty.pop(0)
        ref.emit(BandAppeared(post, post, band.kinds[-GUARDS:]))
        ref.emit(BandStirred(post, "alert"))
