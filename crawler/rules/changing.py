"""The one way for a rule to change the map."""

from collections.abc import Iterable

from crawler.model.depth_map import Material
from crawler.model.events.changes import SquaresChanged, can_change
from crawler.model.squares import Square
from crawler.rules.core.referee import Referee
from crawler.rules.seeing.charting import look


def change_squares(ref: Referee, squares: Iterable[Square], into: Material, depth: int | None = None) -> bool:
    """On the party's depth, or another that it has reached. False, with none changed, if any one may not be.

    It does not ask whether the stairs can still be reached.
    """
    world, wanted = ref.world, set(squares)
    depth = ref.known.depth if depth is None else depth
    if depth not in world.depths or not can_change(world, depth, wanted, into):
        return False
    terrain, here = world.terrain_of(depth), depth == ref.known.depth
    if different := sorted(at for at in wanted if terrain.mark(at) != into):
        ref.emit(SquaresChanged(different, into, 0 if here else depth))
        if here:
            look(ref)
    return True
