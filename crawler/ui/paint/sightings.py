"""The monsters on the party's chart, as they are to be shown."""

from crawler.model.chart import Sighting
from crawler.model.knowledge import Knowledge


def sightings(known: Knowledge) -> dict[int, Sighting]:
    """The chart counts a band only as it moves, so one in an encounter is counted afresh."""
    bands, encounter = known.chart.bands, known.encounter
    if not encounter:
        return bands
    return bands | {encounter.band: Sighting(encounter.at, tuple(foe.kind for foe in encounter.present))}
