"""The players' copy of a plan. Whatever is left out here cannot show in any picture."""

from functools import reduce
from operator import or_

from crawler.dungeons.row_masks import connected, masks_of, spans
from crawler.model.depth_map import PILLAR, ROCK, WALKABLE, DepthMap, Door
from crawler.model.squares import Square, square, xy


def players_copy(depth_map: DepthMap) -> DepthMap:
    """Only what can be reached without a secret door, cut to its own bounds; every door looks merely shut."""
    seen = _seen(depth_map)
    columns, lines = reduce(or_, seen), [y for y, mask in enumerate(seen) if mask]
    left, top = next(spans(columns))[0] - 1, lines[0] - 1
    width = columns.bit_length() + 1 - left

    def row(y: int) -> str:
        shown = ""
        for start, end in spans(seen[y]):
            shown = shown.ljust(start - left, ROCK) + depth_map.rows[y][start:end]
        return shown.ljust(width, ROCK)

    def moved(at: Square) -> Square:
        return at - square(left, top)

    rows = (ROCK * width, *map(row, range(lines[0], lines[-1] + 1)), ROCK * width)
    doors = tuple(
        Door(moved(door.at), "portcullis" if door.state == "portcullis" else "shut")
        for door in depth_map.doors
        for x, y in [xy(door.at)]
        if seen[y] >> x & 1
    )
    return DepthMap(
        depth_map.name, rows, moved(depth_map.entrance), depth_map.theme, depth_map.text, doors=doors
    )


def _seen(depth_map: DepthMap) -> list[int]:
    """The floor that is joined to the entrance, and the pillars beside it."""
    floor = masks_of(depth_map.rows, WALKABLE)
    for x, y in (xy(door.at) for door in depth_map.doors if door.secret and door.at != depth_map.entrance):
        floor[y] &= ~(1 << x)
    x, y = xy(depth_map.entrance)
    joined = next(runs for runs in connected(floor) if any(at == y and a <= x < b for at, a, b in runs))
    reached = [0] * (len(floor) + 1)  # the last stands for the rows above and below the map
    for y, start, end in joined:
        reached[y] |= (1 << end) - (1 << start)
    return [
        reached[y] | pillars & (reached[y - 1] | reached[y + 1] | reached[y] << 1 | reached[y] >> 1)
        for y, pillars in enumerate(masks_of(depth_map.rows, PILLAR))
    ]
