"""What counts as commuting, and what as a shortcut."""

from crawler.model.commands import Command
from crawler.model.events.base import Event
from crawler.model.events.exploring import Arrived, Walked
from crawler.model.events.time import TurnBegan
from crawler.model.knowledge import Knowledge
from crawler.model.squares import DIRECTIONS, Flood, beside
from crawler.model.world import World

_WALKS = frozenset({"go", "explore", "step", *DIRECTIONS})


def is_commuting(known: Knowledge, command: Command, events: list[Event]) -> bool:
    """A turn on the stairs or a winch, or a walk that spent most of its movement on known ground."""
    if type(events[0]) is not TurnBegan:
        return False
    if any(type(event) is Arrived for event in events):
        return True
    walks = [event for event in events if type(event) is Walked] if command.verb in _WALKS else []
    steps = [at for walk in walks for at in walk.path]
    familiar = sum(at in known.chart.familiar for at in steps)
    return familiar > (len(steps) - familiar) * known.options.known_speed


def shortcuts_opened(world: World) -> int:
    """Secret, barred and locked doors that now open, and that join places with a common way between them."""
    count = 0
    for depth, depth_map in world.depth_maps.items():
        floor, charted = depth_map.terrain.floor, world.known.charts[depth].doors
        closed = {door.at for door in depth_map.doors if not door.is_common}
        opened = [at for at in closed if at in charted and charted[at].lock == "free"]
        if opened:
            common = Flood(depth_map.entrance, floor, closed).within(len(floor))
            count += sum(sum(side in common for side in beside(at)) > 1 for at in opened)
    return count
