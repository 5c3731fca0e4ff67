"""The colours of light: the party's own, and what glows by itself. They change nothing that is seen."""

from collections.abc import Iterator, Set
from typing import Literal

from crawler.model.depth_map import MOSS
from crawler.model.knowledge import Knowledge
from crawler.model.party import LANTERN
from crawler.model.setup import PRIZE_DEPTH
from crawler.model.squares import Square, apart
from crawler.rules.core import chances
from crawler.rules.seeing import field_of_view

Source = Literal["torch", "last turn", "lantern", "spell", "lamp", "embers", "fungus"]
Glow = tuple[Source, int]  # and its strength
STRONGEST = 3

_TUFT_EVERY = 5  # squares of moss
_RADIUS: dict[Source, int] = {"fungus": 1, "embers": 2, "lamp": 3}
_AROUND = {
    source: [(step, radius + 1 - far) for step in field_of_view.IN_SIGHT if (far := apart(step, 0)) <= radius]
    for source, radius in _RADIUS.items()
}


def carried(known: Knowledge) -> Source:
    party = known.party
    if known.pursuit:
        return "lamp"
    if not party.light_left and chances.spell_in_force(known, "light"):
        return "spell"
    return "last turn" if party.light_left == 1 else "lantern" if party.light == LANTERN else "torch"


def glows(known: Knowledge, view: Set[Square]) -> dict[Square, Glow]:
    """The strongest glow on each square in view that has one."""
    found: dict[Square, Glow] = {}
    for start, source in _sources(known, view):
        for step, strength in _AROUND[source]:
            if (at := start + step) in view and (at not in found or found[at][1] < strength):
                found[at] = source, min(strength, STRONGEST)
    return found


def _sources(known: Knowledge, view: Set[Square]) -> Iterator[tuple[Square, Source]]:
    chart = known.chart
    for at in sorted(chart.scenery.keys() & view):
        if chart.scenery[at] == MOSS and (at * 2654435761 >> 11) % _TUFT_EVERY == 0:
            yield at, "fungus"
    for at in sorted(chart.features.keys() & view):
        if chart.features[at].kind == "brazier":
            yield at, "embers"
    if known.lamp is not None and known.depth == PRIZE_DEPTH and not known.pursuit:
        yield known.lamp, "lamp"
