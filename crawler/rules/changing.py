"""The one way for a rule to change the map."""

from collections.abc import Iterable

from crawler.model import ways
from crawler.model.depth_map import WALKABLE, Material
from crawler.model.events.changes import SquaresChanged, can_change
from crawler.model.squares import Square
from crawler.model.world import World
from crawler.rules.core.referee import Referee
from crawler.rules.seeing.charting import look


def change_squares(ref: Referee, squares: Iterable[Square], into: Material, depth: int | None = None) -> bool:
    """On the party's depth, or another that it has reached. False, with none changed, if any one may not be.

    Nothing may cut the party off from the stairs or the goal, or those from each other.
    """
    world, wanted = ref.world, set(squares)
    depth = ref.known.depth if depth is None else depth
    if depth not in world.depths or not can_change(world, depth, wanted, into):
        return False
    if into not in WALKABLE and _cuts_off(world, depth, wanted):
        return False
    terrain, here = world.terrain_of(depth), depth == ref.known.depth
    if different := sorted(at for at in wanted if terrain.mark(at) != into):
        ref.emit(SquaresChanged(different, into, 0 if here else depth))
        if here:
            look(ref)
    return True


def _cuts_off(world: World, depth: int, filled: set[Square]) -> bool:
    known, there, terrain = world.known, world.depths[depth], world.terrain_of(depth)
    places = ways.landmarks(world.depth_maps[depth], terrain, {known.goal})
    places.update(at for at, pile in there.piles.items() if known.goal in pile)
    if depth == known.depth:
        places.add(known.at)
    if world.follower and world.follower.depth == depth:
        places.add(world.follower.at)
    return ways.would_part(terrain.floor, filled, places, ways.doubtful_doors(there, terrain))
