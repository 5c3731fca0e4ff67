"""In the flight with the Lamp: which door to spike shut behind the party."""

from collections.abc import Sequence
from typing import NamedTuple

from crawler.model.knowledge import Knowledge
from crawler.model.party import SPIKE
from crawler.model.squares import Square
from crawler.rules.campaign import way_out
from crawler.rules.doors import shutting
from crawler.rules.moving import routes, targets


class DoorToSpike(NamedTuple):
    at: Square
    run: Sequence[Square] = ()  # to the square past it, while it is still ahead


def door_to_spike(known: Knowledge) -> DoorToSpike | None:
    """The one just passed; or else the last that this turn's run would pass, or the first after that."""
    if not known.pursuit or known.encounter or SPIKE not in known.party.pack:
        return None
    way = way_out.nearest(known)
    path = (routes.route(known, (way.at,)) if way else None) or []
    for door in targets.targets(known, shutting.can_shut):
        if door.at not in path:
            return DoorToSpike(door.at)
    doors, run = known.chart.doors, len(routes.by_turns(known, path)[0])
    ahead = [step for step, at in enumerate(path[:-1]) if at in doors and not doors[at].spiked]
    if not ahead:
        return None
    step = max((step for step in ahead if step + 1 < run), default=ahead[0])
    return DoorToSpike(path[step], path[: step + 2])
