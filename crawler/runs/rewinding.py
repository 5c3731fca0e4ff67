"""The world as it was after an earlier line, made again from the run's own events."""

from crawler.model.setup import Setup
from crawler.model.world import World
from crawler.runs import decoding, vetting
from crawler.runs.branches import Branches
from crawler.runs.lines import Line
from crawler.runs.snapshots import Cursor, Snapshot
from crawler.runs.work import STRIDE, Work, finished

SPACING = 8  # lines between snapshots
NEAR = 200  # lines before the one that is wanted. Further back, snapshots are that far apart


class Rewinder:
    """Only the first take-back reads the run from its opening: it leaves snapshots for the next."""

    def __init__(self, setup: Setup, branches: Branches) -> None:
        self._setup, self._branches = setup, branches
        self._snapshots: dict[int, Snapshot] = {}  # by the line's number

    def world_after(self, number: int) -> World:
        """A world of its own. A stranger's line that was never live may raise anything."""
        return finished(self.rewinding(number))

    def is_far_from(self, number: int) -> bool:
        """Whether so many lines must be read to get there that it is worth a bar."""
        path = self._branches.path_to(number)
        return len(path) > STRIDE and self._snapshots.keys().isdisjoint(path[-STRIDE:])

    def rewinding(self, number: int) -> Work[World]:
        path, texts, snapshots = self._branches.path_to(number), self._branches.texts, self._snapshots
        if not snapshots:
            world = World.at_start(self._setup)
            vetting.apply_vetted(world, Line(0, "", decoding.header_from(texts[0]).opening))
            snapshots[0] = Cursor(world).snapshot()
        cursor = Cursor.at(next(snapshots[it] for it in reversed(path) if it in snapshots), self._setup)
        for later in path[cursor.position + 1 :]:
            line = decoding.line_from(texts[later])
            vetting.apply_vetted(cursor.world, line)
            cursor.passed(line)
            if not cursor.position % (SPACING if len(path) - cursor.position < NEAR else NEAR):
                snapshots[later] = cursor.snapshot()
            if not cursor.position % STRIDE:
                yield cursor.position / len(path)
        return cursor.world
