"""The floor, divided at every door that might stop a party for good: secret, locked or barred."""

from collections import defaultdict
from collections.abc import Iterator

from crawler.model.depth_map import Door
from crawler.model.squares import Flood, Square, beside


class Zones:
    """A zone goes by its first square. Each dividing door is a zone of its own."""

    def __init__(self, floor: set[Square], doors: dict[Square, Door]) -> None:
        self.gates = {
            at: door for at, door in doors.items() if door.secret or door.state in ("locked", "barred")
        }
        self.zone_of = {at: at for at in self.gates}
        self.squares = {at: [at] for at in self.gates}
        inside = floor - self.gates.keys()
        for first in sorted(inside):
            if first not in self.zone_of:
                self.squares[first] = [at for ring in Flood(first, inside) for at in ring]
                self.zone_of.update(dict.fromkeys(self.squares[first], first))
        self._next: dict[Square, list[Square]] = defaultdict(list)
        for gate in self.gates:
            for side in filter(floor.__contains__, beside(gate)):
                self._next[gate].append(self.zone_of[side])
                self._next[self.zone_of[side]].append(gate)

    def sure_from(self, start: Square) -> Iterator[Square]:
        """The zones that need no luck, only keys, in an order in which a party could come to them."""
        order = [self.zone_of[start]]
        seen = set(order)
        for zone in order:
            yield zone
            for beyond in self._next[zone]:
                door = self.gates.get(beyond)
                if beyond not in seen and not (door and (door.secret or door.state == "barred")):
                    seen.add(beyond)
                    order.append(beyond)

    def sure_sizes(self) -> dict[Square, int]:
        """For each zone but the doors, how many squares are sure to be reached from it."""
        sizes: dict[Square, int] = {}
        for zone in self.squares:
            if zone not in sizes and zone not in self.gates:
                joined = list(self.sure_from(zone))
                size = sum(len(self.squares[each]) for each in joined)
                sizes |= {each: size for each in joined if each not in self.gates}
        return sizes
