"""A whole depth in little: one column and half a row to a square. It is the truth, so it is for the end."""

from crawler.model.depth_map import WATER, WAYS_OUT
from crawler.model.squares import ROW, Square, square
from crawler.model.world import World
from crawler.ui.paint.rows import Row
from crawler.ui.paint.themes import Theme, mix


def overview(
    world: World, depth: int, theme: Theme, left: int, top: int, width: int, height: int
) -> list[Row]:
    terrain, here, chart = world.terrain_of(depth), world.depths[depth], world.known.charts[depth]
    walked, unseen = mix(theme.flame, theme.lit_mark, 0.35), theme.memory_wall
    signs = {at: (mark, theme.hero) for at, mark in terrain.scenery.items() if mark in WAYS_OUT}
    signs |= {at: ("^", theme.danger) for at in here.traps if at not in chart.traps}
    signs |= dict.fromkeys(here.secret, ("S", theme.secret)) | dict.fromkeys(here.chests, ("$", theme.gold))
    if world.known.depth == depth:
        signs[world.known.at] = "@", theme.hero

    def colour(at: Square) -> str:
        if at not in terrain.floor:
            return ""
        base = walked if at in chart.floor else unseen
        return mix(base, theme.water, 0.5) if terrain.scenery.get(at) == WATER else base

    def cell(at: Square) -> tuple[str, tuple[str, str, bool]]:
        upper, lower = colour(at), colour(at + ROW)
        if sign := signs.get(at) or signs.get(at + ROW):
            return sign[0], (sign[1], mix(upper or lower or theme.paper, theme.paper, 0.5), True)
        if upper:
            return "█" if upper == lower else "▀", (
                upper,
                lower if lower and lower != upper else theme.paper,
                False,
            )
        return "▄" if lower else " ", (lower or theme.text, theme.paper, False)

    return [[cell(square(x, y)) for x in range(left, left + width)] for y in range(top, top + 2 * height, 2)]
