"""Whether filling some squares would part places that must stay joined."""

from collections.abc import Iterable, Set
from itertools import combinations

from crawler.model.depth_map import WAYS_OUT, DepthMap, Terrain
from crawler.model.squares import Flood, Square, beside
from crawler.model.world import Depth

_NEAR = 60  # steps within which a way round is looked for first


def landmarks(depth_map: DepthMap, terrain: Terrain, wanted: Set[str]) -> set[Square]:
    """The ways in and out, and what a win may hang on: chests with a wanted item, and what opens or gives."""
    keys = {*wanted, *(thing.key for things in (depth_map.doors, depth_map.chests) for thing in things)}
    return {
        depth_map.entrance,
        *(at for at, mark in terrain.scenery.items() if mark in WAYS_OUT),
        *(chest.at for chest in depth_map.chests if keys.intersection(chest.items)),
        *(
            feature.at
            for feature in depth_map.features
            if any(it.then.open or keys.intersection(it.then.give) for it in feature.choices)
        ),
    }


def doubtful_doors(there: Depth, terrain: Terrain) -> list[set[Square]]:
    """Those that may never open, by what they need: luck, a key, or the other side."""
    locked = there.locked & terrain.door_squares
    keyless = {at for at in locked if not terrain.doors[at].key}
    return [there.secret | keyless, locked - keyless, there.barred]


def would_part(
    floor: Set[Square], filled: Set[Square], places: Set[Square], doubtful: Iterable[Set[Square]]
) -> bool:
    """They are parted too if they come to need a sort of doubtful door that they did not need before."""
    filled, sorts = filled & floor, [sort for sort in doubtful if sort]
    if not filled or filled & places:
        return bool(filled)
    left = set(floor - filled)
    edge = {side for at in filled for side in beside(at)} & left
    if not edge or edge <= Flood(min(edge), left.difference(*sorts)).spread(_NEAR).came_from.keys():
        return False
    shut = (
        set[Square]().union(*some) for count in range(len(sorts) + 1) for some in combinations(sorts, count)
    )
    return any(_groups(floor - doors, places) != _groups(left - doors, places) for doors in shut)


def _groups(floor: Set[Square], places: Set[Square]) -> int:
    count, left = 0, set(places)
    while left:
        count += 1
        for ring in Flood(min(left), floor):
            left.difference_update(ring)
            if not left:
                break
    return count
