"""The map changing in play: a wall falls, a room floods."""

from collections.abc import Set

from crawler.model.depth_map import WALKABLE, WAYS_OUT, Material
from crawler.model.events.base import Event
from crawler.model.events.exploring import put_on_chart
from crawler.model.squares import Square
from crawler.model.world import World


class SquaresChanged(Event, tag="squares-changed"):
    """The party knows only once it sees."""

    secret = True
    squares: list[Square]
    into: Material
    depth: int = 0  # if not the party's

    def apply(self, world: World) -> None:
        world.change_squares(self.depth or world.known.depth, self.squares, self.into)


class ChangeSeen(Event, tag="change-seen"):
    """Squares are not as the chart had them, and it is put right."""

    squares: list[Square]
    was: Material
    now: Material

    def apply(self, world: World) -> None:
        world.known.chart.erase(self.squares, walkable=self.now in WALKABLE)
        put_on_chart(world, self.squares)


def can_change(world: World, depth: int, squares: Set[Square], into: Material) -> bool:
    """Only within the map, never a door or a way out, and nothing solid on a square that holds anything."""
    terrain = world.terrain_of(depth)
    if not all(
        terrain.covers(at) and at not in terrain.doors and terrain.mark(at) not in WAYS_OUT for at in squares
    ):
        return False
    return into in WALKABLE or not _any_occupied(world, depth, squares)


def _any_occupied(world: World, depth: int, squares: Set[Square]) -> bool:
    """A lair, a chest and a person keep their square after they have gone, so that a map can be checked."""
    known, there, depth_map = world.known, world.depths[depth], world.depth_maps[depth]
    standing = [depth_map.entrance]
    if depth == known.depth:
        standing += [known.at, known.encounter.at] if known.encounter else [known.at]
    held = (standing, depth_map.terrain.features, there.traps, there.piles)
    return any(at in places for places in held for at in squares) or bool(there.bands_on(squares))
