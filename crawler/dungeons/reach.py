"""Where a party can get to, picking up keys as it goes and lifting bars from their own side."""

from collections.abc import Sequence
from typing import NamedTuple

from crawler.model.plan import DOWN, Door, Plan
from crawler.model.squares import Square, beside


class Reached(NamedTuple):
    squares: list[set[Square]]  # for each depth
    chests: list[set[Square]]  # those that it can open, likewise
    items: set[str]


def walk(plans: Sequence[Plan], luck: bool = False, sealed: str = "") -> Reached:
    """From the first plan's entrance, and down any stairs.

    Without `luck` no one-try roll succeeds: secret doors and caches stay unfound, and a lock needs its key.
    Stuck doors always give in the end. Locks that take the key `sealed` never open.
    """
    return _Walk(plans, luck, sealed).reached


class _Walk:
    def __init__(self, plans: Sequence[Plan], luck: bool, sealed: str) -> None:
        self.plans, self.luck, self.sealed = plans, luck, sealed
        self.reached = Reached([set() for _ in plans], [set() for _ in plans], set())
        self.chests = [{chest.at: chest for chest in plan.chests} for plan in plans]
        self.waiting: dict[str, list[tuple[int, Square]]] = {}  # key -> the locks met without it
        self.starts = [(0, plans[0].entrance)]
        while self.starts:
            self._spread(*self.starts.pop())

    def _spread(self, depth: int, start: Square) -> None:
        ground, seen, chests = self.plans[depth].ground, self.reached.squares[depth], self.chests[depth]
        floor, doors, scenery = ground.floor, ground.doors, ground.scenery
        seen.add(start)
        queue = [start]
        for here in queue:
            if here in chests:
                self._loot(depth, here)
            if here in scenery and scenery[here] == DOWN and depth + 1 < len(self.plans):
                self.starts.append((depth + 1, self.plans[depth + 1].entrance))
            for there in beside(here):
                if there in seen or there not in floor:
                    continue
                if there not in doors or self._opens(depth, doors[there], here):
                    seen.add(there)
                    queue.append(there)

    def _opens(self, depth: int, door: Door, side: Square) -> bool:
        if door.secret and not self.luck:
            return False
        if door.state == "barred":
            return door.bar_side in (None, side)
        return door.state != "locked" or self._unlocks(depth, door.at, door.key)

    def _unlocks(self, depth: int, at: Square, key: str) -> bool:
        if key and key == self.sealed:
            return False
        if self.luck or key in self.reached.items:
            return True
        self.waiting.setdefault(key, []).append((depth, at))
        return False

    def _loot(self, depth: int, at: Square) -> None:
        chest = self.chests[depth][at]
        if (self.luck or not chest.hidden) and (not chest.locked or self._unlocks(depth, at, chest.key)):
            self.reached.chests[depth].add(at)
            self.reached.items.update(chest.items)
            for item in chest.items:
                self.starts += self.waiting.pop(item, [])
