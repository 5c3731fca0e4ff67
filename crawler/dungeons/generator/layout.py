"""The lie of a depth: open rooms with loops and both stairs, and then the extras that hang off them.

Locks, bars and secret doors only ever shut an extra. That is why the stairs can always be reached.
"""

from functools import cache

from crawler.dungeons.generator import digging, loops, shapes
from crawler.dungeons.generator.recipes import tuning
from crawler.dungeons.generator.site import Place, Site
from crawler.dungeons.generator.themes import Setting
from crawler.model.content import Content
from crawler.model.depth_map import DOWN, UP
from crawler.model.dice import Stream
from crawler.model.setup import PRIZE_DEPTH
from crawler.model.squares import Flood, Square, square

ATTEMPTS = 500  # one or two are usual; only figures that cannot be met use them all
STAIRS_TRIES = 4  # for places that a shortcut can serve
SIGHT = 7  # a square more than a party sees
SIDE_SHAPES = {
    "vault": ("closet", "octagon", "cross", "box"),
    "secret": ("closet", "closet", "box"),
    "den": ("cave", "octagon", "box"),
    "cell": ("closet",),
}


def dig(content: Content, dice: Stream, setting: Setting) -> Site:
    for _ in range(ATTEMPTS):
        site = Site(content, dice, setting, set(_bedrock(tuning().width, tuning().height)))
        if _dig_open_rooms(site) and _dig_the_rest(site):
            return site
    raise RuntimeError("No depth fits the layout figures in content/depths.toml.")


@cache
def _bedrock(width: int, height: int) -> frozenset[Square]:
    return frozenset(square(x, y) for x in range(1, width - 1) for y in range(1, height - 1))


def _dig_open_rooms(site: Site) -> bool:
    dice, names = site.dice, site.setting.theme.shapes
    first = digging.carve_room(
        site, shapes.draw(dice, dice.pick(names)), square(tuning().width // 2, tuning().height // 2)
    )
    if not first.floor <= _bedrock(tuning().width, tuning().height):
        return False
    wanted = dice.between(*tuning().open_rooms)
    for _ in range(2 * wanted):
        if len(site.rooms) < wanted:
            digging.add_room(site, dice.pick(names))
    return len(site.rooms) == wanted


def _dig_the_rest(site: Site) -> bool:
    dice, joins = site.dice, loops.possible_joins(site)
    least, most = tuning().loops
    if not all(loops.add_loop(site, joins) for _ in range(least)):
        return False
    for _ in range(dice.between(0, most - least)):
        loops.add_loop(site, joins)
    joins = loops.still_clear(site, joins)
    if not joins or not (route := _route_with_a_shortcut(site, joins)):
        return False
    _place_stairs(site, route)
    for _ in range(dice.between(*tuning().shortcuts) - 1):
        loops.add_loop(site, joins, "shortcut")
    if not _dig_side_rooms(site):
        return False
    for _ in range(dice.between(*tuning().dead_ends)):
        digging.add_dead_end(site)
    return True


def _route_with_a_shortcut(site: Site, joins: list[loops.Join]) -> list[Square]:
    """The long way from a place for the stairs up to one for the stairs down; empty if none will do."""
    dice, (least, most) = site.dice, tuning().stairs_apart
    ground = site.open_ground()
    room_of = {at: room for room in site.rooms for at in room.middle}
    for _ in range(STAIRS_TRIES if room_of else 0):
        # The far side of the depth from anywhere is one of its ends.
        outward = Flood(dice.pick(list(room_of)), ground).spread(len(ground)).came_from
        up = dice.pick(room_of[next(filter(room_of.__contains__, reversed(outward)))].middle)
        flood = Flood(up, ground)
        from_up = flood.within(len(ground))
        far = [at for at in filter(room_of.__contains__, from_up) if least <= from_up[at] <= most]
        if far and loops.add_shortcut(site, joins, ground, from_up, down := dice.pick(far[len(far) // 2 :])):
            return [up, *flood.back_from(down)]
    return []


def _place_stairs(site: Site, route: list[Square]) -> None:
    site.route, up, down = route, route[0], route[-1]
    for at, role, mark in ((up, "up", UP), (down, "down", DOWN)):
        next(room for room in site.rooms if at in room.floor).role, site.marks[at] = role, mark
    site.in_sight = shapes.disc(up, SIGHT) | shapes.disc(down, SIGHT)
    site.taken |= shapes.grown({up, down})


def _dig_side_rooms(site: Site) -> bool:
    dice = site.dice
    if site.setting.depth == PRIZE_DEPTH:
        hops = loops.hops_from(site.rooms_for("up")[0])
        farthest = sorted(site.rooms_for(""), key=lambda room: -hops[room])[:4]
        if not digging.add_room(site, "sanctum", "sanctum", farthest):
            return False
    elif site.likely(tuning().den_chance):
        _add_side_room(site, "den", [room for room in site.rooms_for("") if site.out_of_sight(room)])
    roles = ["vault"] * dice.between(*tuning().vaults) + ["secret"] * dice.between(*tuning().secret_rooms)
    roles += ["cell"] * site.likely(tuning().captive_chance)
    dug = all(_add_side_room(site, role) for role in roles)
    return dug and all(site.out_of_sight(room) for room in site.rooms_for("sanctum", "den"))


def _add_side_room(site: Site, role: str, hosts: list[Place] | None = None) -> bool:
    """Where the shape that it would like does not fit, a smaller one may."""
    names = (site.dice.pick(SIDE_SHAPES[role]), "box", "closet")
    return any(digging.add_room(site, name, role, hosts) for name in names)
