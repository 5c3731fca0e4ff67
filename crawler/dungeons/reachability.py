"""Where a party can get to, picking up keys as it goes and lifting bars from their own side."""

from collections.abc import Sequence
from typing import NamedTuple

from crawler.model.depth_map import DOWN, DepthMap, Door
from crawler.model.features import FREE, Choice
from crawler.model.squares import Square, beside


class Reached(NamedTuple):
    squares: list[set[Square]]  # for each depth
    chests: list[set[Square]]  # those that it can open, likewise
    items: set[str]


def walk(depth_maps: Sequence[DepthMap], luck: bool = False, sealed: str = "") -> Reached:
    """From the first plan's entrance, and down any stairs.

    Without `luck` no one-try roll succeeds: secret doors and caches stay unfound, and a lock needs its key.
    Nor does a feature do anything but what each of its choices does, for certain and for nothing.
    Stuck doors always give in the end. Locks that take the key `sealed` never open.
    """
    return _Walk(depth_maps, luck, sealed).reached


class _Walk:
    def __init__(self, depth_maps: Sequence[DepthMap], luck: bool, sealed: str) -> None:
        self.depth_maps, self.luck, self.sealed = depth_maps, luck, sealed
        self.reached = Reached([set() for _ in depth_maps], [set() for _ in depth_maps], set())
        self.chests = [{chest.at: chest for chest in depth_map.chests} for depth_map in depth_maps]
        self.waiting: dict[str, list[tuple[int, Square]]] = {}  # key -> the locks met without it
        self.opened: list[set[Square]] = [set() for _ in depth_maps]  # by features and triggers
        self.starts = [(0, depth_maps[0].entrance)]
        while self.starts:
            self._spread(*self.starts.pop())

    def _spread(self, depth: int, start: Square) -> None:
        terrain, seen, chests = (
            self.depth_maps[depth].terrain,
            self.reached.squares[depth],
            self.chests[depth],
        )
        floor, doors, scenery = terrain.floor, terrain.doors, terrain.scenery
        opened, fixtures, triggers = self.opened[depth], terrain.fixtures, terrain.triggers
        seen.add(start)
        queue = [start]
        for here in queue:
            if here in chests:
                self._loot(depth, here)
            if here in fixtures and (self.luck or not fixtures[here].hidden):
                self._set_off(depth, fixtures[here].choices)
            for index in triggers.get(here, ()):
                self._set_off(depth, [self.depth_maps[depth].triggers[index].does])
            if here in scenery and scenery[here] == DOWN and depth + 1 < len(self.depth_maps):
                self.starts.append((depth + 1, self.depth_maps[depth + 1].entrance))
            for there in beside(here):
                if there in seen or not (there in floor or there in opened):
                    continue
                if there not in doors or there in opened or self._opens(depth, doors[there], here):
                    seen.add(there)
                    queue.append(there)

    def _opens(self, depth: int, door: Door, side: Square) -> bool:
        if door.secret and not self.luck:
            return False
        if door.state == "barred" or door.is_gate:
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
            self._gain(chest.items)

    def _gain(self, items: Sequence[str]) -> None:
        self.reached.items.update(items)
        for item in items:
            self.starts += self.waiting.pop(item, [])

    def _set_off(self, depth: int, choices: Sequence[Choice]) -> None:
        seen, opened = self.reached.squares[depth], self.opened[depth]
        outcomes = [choice.then for choice in choices]
        outcomes += [choice.otherwise for choice in choices if not choice.is_certain]
        opens, gifts = [set(it.open) for it in outcomes], [set(it.give) for it in outcomes]
        if self.luck:
            new, items = set[Square]().union(*opens), set[str]().union(*gifts)
        elif any(not (it.hidden or it.calling or it.pay != FREE) for it in choices):
            new, items = set.intersection(*opens), set.intersection(*gifts)
        else:
            return
        self._gain(sorted(items))
        self.starts += [(depth, at) for at in sorted(new - opened) if not seen.isdisjoint(beside(at))]
        opened |= new
