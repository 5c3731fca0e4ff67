"""Copies of the world along a run, so that seeking replays only a few lines. They live in memory only."""

from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from crawler.model.chart import Chart
from crawler.model.content import Content
from crawler.model.depth_map import DepthMap
from crawler.model.events.changes import SquaresChanged
from crawler.model.events.doors import DoorSwung, Sealed
from crawler.model.events.exploring import Arrived, DepthMade
from crawler.model.events.factions import RegardChanged
from crawler.model.events.heroes import RoleChanged
from crawler.model.events.lives import CaptivityEnded
from crawler.model.setup import Setup
from crawler.model.world import Depth, World
from crawler.runs.lines import Line

_encode = msgspec.msgpack.Encoder().encode
_decode_world = msgspec.msgpack.Decoder(World).decode
_decode_depth = msgspec.msgpack.Decoder(tuple[Depth, Chart]).decode
_NO_CONTENT = Content()
# These can change another depth: the first kinds the one that they name, the second any.
_ON_A_DEPTH = (Arrived, DepthMade, DoorSwung, Sealed, SquaresChanged)
_ON_ANY_DEPTH = (CaptivityEnded, RegardChanged, RoleChanged)
FAR_REACHING = {*_ON_A_DEPTH, *_ON_ANY_DEPTH}


class Snapshot(NamedTuple):
    """What never changes is shared, and so are the bytes of depths that have not changed."""

    position: int
    core: bytes
    depths: dict[int, bytes]
    depth_maps: dict[int, DepthMap]
    cost: int  # bytes that it shares with no earlier one


class Cursor:
    """A world at some position, which knows the depths that are still as its last snapshot has them."""

    def __init__(self, world: World, position: int = 0) -> None:
        self.world, self.position = world, position
        self._stored: dict[int, bytes] = {}
        self._changed = set(world.depths)
        self._depth = world.known.depth

    @classmethod
    def at(cls, snapshot: Snapshot, setup: Setup) -> "Cursor":
        cursor = cls(World.at_start(setup))
        cursor.restore(snapshot)
        return cursor

    def apply(self, line: Line) -> None:
        for event in line.events:
            event.apply(self.world)
        self.passed(line)

    def passed(self, line: Line) -> None:
        """Take note of a line that has been applied to the world."""
        self.position += 1
        self._changed.add(self._depth)
        self._depth = self.world.known.depth
        if not FAR_REACHING.isdisjoint(map(type, line.events)):
            for event in line.events:
                if isinstance(event, _ON_A_DEPTH):
                    self._changed.add(event.depth)
                elif isinstance(event, _ON_ANY_DEPTH):
                    self._changed.update(self.world.depths)

    def snapshot(self) -> Snapshot:
        world, known = self.world, self.world.known
        bare = replace(
            world,
            setup=replace(world.setup, content=_NO_CONTENT, dungeon=None),
            known=replace(known, content=_NO_CONTENT, charts={}),
            depth_maps={},
            depths={},
        )
        core = _encode(bare)
        cost = len(core)
        for depth in self._changed & world.depths.keys():
            stored = _encode((world.depths[depth], known.charts[depth]))
            if stored != self._stored.get(depth):
                cost += len(stored)
                self._stored[depth] = stored
        self._changed.clear()
        depths = {depth: self._stored[depth] for depth in world.depths}
        return Snapshot(self.position, core, depths, dict(world.depth_maps), cost)

    def restore(self, snapshot: Snapshot) -> None:
        old, world = self.world, _decode_world(snapshot.core)
        world.setup, world.known.content, world.depth_maps = (
            old.setup,
            old.setup.content,
            dict(snapshot.depth_maps),
        )
        for depth, stored in snapshot.depths.items():
            if depth not in self._changed and self._stored.get(depth) is stored:
                world.depths[depth], world.known.charts[depth] = old.depths[depth], old.known.charts[depth]
            else:
                world.depths[depth], world.known.charts[depth] = _decode_depth(stored)
        self.world, self.position, self._depth = world, snapshot.position, world.known.depth
        self._stored, self._changed = dict(snapshot.depths), set()
