"""What friendly folk can tell, and what magic or a good nose can show."""

from collections.abc import Sequence
from typing import Literal

from crawler.model.chart import Sighting
from crawler.model.depth_map import DOWN
from crawler.model.events.bands import BandSeen, BandStirred
from crawler.model.events.exploring import Found, Seen
from crawler.model.squares import Flood, Square, beside
from crawler.model.world import Band
from crawler.rules.core.referee import Referee
from crawler.rules.seeing import field_of_view
from crawler.rules.seeing.charting import correct_chart

GOSSIP_RANGE = 30


def chart_squares(ref: Referee, squares: list[Square]) -> bool:
    """Put floor on the chart with the rock round it. True if any of it is news."""
    floor, secret = ref.world.terrain.floor, ref.world.here.secret
    squares = [at for at in squares if at not in secret]  # the rock round one would give it away
    around = {at + step for at in squares for step in field_of_view.ADJACENT}
    shown = {*squares, *(at for at in around if at not in floor or at in secret)}
    if new := sorted(shown - ref.known.chart.seen):
        ref.emit(Seen(new))
    return correct_chart(ref, shown) or bool(new)


def way_down(ref: Referee) -> list[Square]:
    """The way to the nearest stairs down that passes no unfound secret."""
    terrain = ref.world.terrain
    flood = Flood(ref.known.at, terrain.floor, ref.world.here.secret)
    stairs = flood.first_of({at for at, mark in terrain.scenery.items() if mark == DOWN})
    return flood.back_from(stairs) if stairs is not None else []


def secrets_near(ref: Referee, distance: int) -> list[Found]:
    """Unfound secrets on or beside charted floor, nearest first."""
    here, chart, finds = ref.world.here, ref.known.chart, {}
    for at in Flood(ref.known.at, chart.floor).within(distance):
        for side in beside(at):
            if side in here.secret:
                finds["door", side] = Found("door", side)
        if at in here.hidden:
            finds["cache", at] = Found("cache", at)
        if at in here.traps and at not in chart.traps:
            finds["trap", at] = Found("trap", at, kind=here.traps[at])
    return list(finds.values())


def sense(ref: Referee, squares: Sequence[Square]) -> bool:
    """The party learns of the creatures on these squares."""
    engaged = ref.known.encounter.band if ref.known.encounter else None
    bands = [band for band in ref.world.here.bands_on(set(squares)) if band.id != engaged]
    for band in bands:
        sense_band(ref, band)
    return bool(bands)


def sense_band(ref: Referee, band: Band) -> None:
    """It goes on the chart, and cannot surprise the party."""
    ref.emit(BandSeen(band.id, Sighting(band.at, band.kinds, band.aim == "peace"), sensed=True))
    ref.emit(BandStirred(band.id, "heard"))


def rumour(ref: Referee) -> Literal["", "way", "secret"]:
    """What a friend would tell now."""
    if not ref.known.chart.floor.issuperset(way_down(ref)):
        return "way"
    return "secret" if secrets_near(ref, GOSSIP_RANGE) else ""


def tell(ref: Referee, told: str) -> None:
    if told == "way":
        chart_squares(ref, way_down(ref))
    elif told == "secret":
        ref.emit(secrets_near(ref, GOSSIP_RANGE)[0])
