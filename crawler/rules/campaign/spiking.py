"""lamp.follower: running through a door with the Lamp, and spiking it shut in passing."""

from collections.abc import Sequence
from typing import NamedTuple

from crawler.model.depth_map import UP
from crawler.model.errors import Refused
from crawler.model.knowledge import Knowledge
from crawler.model.party import SPIKE
from crawler.model.squares import Flood, Square
from crawler.rules.core import arguments
from crawler.rules.core.referee import Intent
from crawler.rules.doors import shutting, spikes
from crawler.rules.moving import move_commands, routes, targets


class DoorToSpike(NamedTuple):
    at: Square
    run: Sequence[Square] = ()  # to the square past it, while it is still ahead


def door_to_spike(known: Knowledge) -> DoorToSpike | None:
    """The one just passed; or else the last that this turn's run would pass, or the first after that."""
    if not known.pursuit or known.encounter or SPIKE not in known.party.pack:
        return None
    path, its_doors = routes.route(known, known.chart.stairs(UP)) or [], _on_its_way(known)
    if (passed := _passed(known, path, its_doors)) is not None:
        return DoorToSpike(passed)
    run = len(routes.by_turns(known, path)[0])
    ahead = [step for step, at in enumerate(path[:-1]) if at in its_doors]
    if not ahead:
        return None
    step = max((step for step in ahead if step + 1 < run), default=ahead[0])
    return DoorToSpike(path[step], path[: step + 2])


def door_passed(known: Knowledge) -> Square | None:
    """One within 30 ft behind the party that still stands open to the follower."""
    return _passed(known, routes.route(known, known.chart.stairs(UP)) or [], _on_its_way(known))


def _passed(known: Knowledge, path: list[Square], its_doors: set[Square]) -> Square | None:
    near = (door.at for door in targets.targets(known, shutting.can_shut))
    return next((at for at in near if at in its_doors and at not in path), None)


def _on_its_way(known: Knowledge) -> set[Square]:
    """The doors not yet spiked shut that the follower should pass, by what the chart shows of its way."""
    chart = known.chart
    shortcuts = {at for at, door in chart.doors.items() if door.secret or door.key or door.bar_side}
    start = chart.left_by or known.lamp or known.at
    flood = Flood(start, chart.floor, shortcuts)
    stairs = flood.first_of(set(chart.stairs(UP)))
    way = chart.doors.keys() - shortcuts if stairs is None else chart.doors.keys() & flood.back_from(stairs)
    return {at for at in way if chart.doors[at].open or not chart.doors[at].spiked}


def plan_spike(known: Knowledge, said: arguments.Words) -> Intent:
    """`spike behind` is one turn of it. Any other words are for an ordinary spike."""
    if said != ("behind",):
        return spikes.plan_spike(known, said)
    arguments.carried(known, SPIKE)
    if not (door := door_to_spike(known)):
        raise Refused("No door on your way would hold what follows the Lamp.")
    if door.run and door.run[0] in known.chart.obstructing:
        return move_commands.along(known, list(door.run))  # it must be opened first
    if door.run:
        return spikes.in_passing(door.at, door.run)
    return spikes.spiking(targets.targets(known, lambda known, at: at == door.at)[0], open=False)
