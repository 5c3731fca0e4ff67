"""The monsters on the party's chart, and the squares that they are drawn on."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from crawler.model.chart import Sighting
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Flood, Square, apart

MOST_ON_A_SQUARE = 9  # so that the count is one digit
SPREAD = 3  # squares


class Group(NamedTuple):
    """Monsters of one kind, on one square of the picture."""

    at: Square
    kind: str
    number: int
    band: Sighting


def sightings(known: Knowledge) -> dict[int, Sighting]:
    """The chart counts a band only as it moves, so one in an encounter is counted afresh."""
    bands, encounter = known.chart.bands, known.encounter
    if not encounter:
        return bands
    return bands | {encounter.band: Sighting(encounter.at, tuple(foe.kind for foe in encounter.present))}


def groups(known: Knowledge) -> Iterator[Group]:
    """A band has one square in the rules. Its strongest are drawn there, and the rest beside and behind."""
    bands, monsters = sightings(known).values(), known.content.monsters
    taken = {known.at, *(band.at for band in bands)}
    for band in bands:
        parts = [
            (kind, min(count - drawn, MOST_ON_A_SQUARE))
            for kind, count in sorted(Counter(band.kinds).items(), key=lambda it: -monsters[it[0]].vitality)
            for drawn in range(0, count, MOST_ON_A_SQUARE)
        ]
        squares = [band.at] * (band.at != known.at)  # the party may stand among those who let it pass
        squares += _room_behind(known, band.at, taken) if len(parts) > len(squares) else ()
        for at, (kind, count) in zip(squares, parts, strict=False):
            taken.add(at)
            yield Group(at, kind, count, band)


def _room_behind(known: Knowledge, start: Square, taken: set[Square]) -> list[Square]:
    """Bare floor, nearest first, and no nearer to the party than the band is."""
    chart, gap = known.chart, apart(start, known.at)
    things = (
        taken,
        chart.doors,
        chart.chests,
        chart.stairways,
        chart.traps,
        chart.people,
        chart.clues,
        chart.features,
    )
    return [
        at
        for at in Flood(start, chart.floor, chart.doors).spread(SPREAD).came_from
        if apart(at, known.at) >= gap and not any(at in some for some in things)
    ]
