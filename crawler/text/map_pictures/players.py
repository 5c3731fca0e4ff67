"""The players' copy of a plan. Whatever is left out here cannot show in any picture."""

from crawler.model.depth_map import PILLAR, ROCK, DepthMap, Door
from crawler.model.squares import ROW, Flood, Square, square


def players_copy(depth_map: DepthMap) -> DepthMap:
    """Only what can be reached without a secret door, cut to its own bounds; every door looks merely shut."""
    terrain = depth_map.terrain
    pillars = {at for at, mark in terrain.scenery.items() if mark == PILLAR}
    secret = {door.at for door in depth_map.doors if door.secret}
    seen = {
        at for ring in Flood(depth_map.entrance, (terrain.floor | pillars) - secret, pillars) for at in ring
    }
    columns = {at % ROW for at in seen}
    left, right, top, bottom = min(columns) - 1, max(columns) + 1, min(seen) // ROW - 1, max(seen) // ROW + 1
    rows = tuple(
        "".join(depth_map.rows[y][x] if square(x, y) in seen else ROCK for x in range(left, right + 1))
        for y in range(top, bottom + 1)
    )

    def moved(at: Square) -> Square:
        return at - square(left, top)

    doors = tuple(
        Door(moved(door.at), "portcullis" if door.state == "portcullis" else "shut")
        for door in depth_map.doors
        if door.at in seen
    )
    return DepthMap(
        depth_map.name, rows, moved(depth_map.entrance), depth_map.theme, depth_map.text, doors=doors
    )
