"""Where the party starts, and what it has come for."""

from crawler.dungeons.importers.site import Site
from crawler.model.content import Item
from crawler.model.depth_map import DOWN, UP, Chest, Room
from crawler.model.errors import N_, BadInput, Problem
from crawler.model.squares import Square, apart, beside, xy

GOAL = "relic"
RELIC_NAME = "lost relic"
_MOST_CANDIDATES = 3000


def choose_start(site: Site) -> Square:
    """The file's first entrance from which a good part of the map needs no luck; failing that, a new one."""
    draft, zones = site.draft, site.zones
    sizes = zones.sure_sizes()
    most = max(sizes.values(), default=0)
    for at in draft.entrances:
        zone = zones.zone_of[at]
        # An entrance that opens straight onto a lock would leave no square for its key.
        if 2 * sizes.get(zone, -1) >= most and (len(zones.squares[zone]) > 1 or sizes[zone] == 1):
            return at
    best = sorted(sizes, key=lambda zone: (-sizes[zone], -len(zones.squares[zone])))
    free = next(
        filter(None, ([at for at in zones.squares[zone] if at not in site.taken] for zone in best)), None
    )
    if not free:
        raise BadInput("{source} has no floor.", source=draft.source)
    start = _quietest(site, free[:_MOST_CANDIDATES])
    draft.draw(start, UP)
    site.taken.add(start)
    site.stairs[start] = UP
    message = (
        N_("Stocked: a way in at {x}, {y}, since the file's entrances lead to little without luck.")
        if draft.entrances
        else N_("Stocked: a way in at {x}, {y}, since the file has none.")
    )
    draft.report.append(Problem(message, **dict(zip("xy", xy(start), strict=True))))
    return start


def _quietest(site: Site, squares: list[Square]) -> Square:
    """Outside any lair, in a dead end if there is one, and far from the way down."""
    dens = {
        at
        for mention in site.draft.monsters
        if isinstance(mention.place, Room)
        for at in site.inside(mention.place)
    }
    down = next((at for at, mark in site.stairs.items() if mark == DOWN), None)

    def quiet(at: Square) -> tuple[bool, int, int]:
        ways = sum(side in site.floor for side in beside(at))
        return at not in dens, -ways, 0 if down is None else apart(at, down)

    return max(squares, key=quiet)


def set_goal(site: Site, start: Square) -> str:
    """With no stairs down to win by, a relic waits in the last room, or as far off as needs no luck."""
    if DOWN in site.stairs.values():
        return ""
    draft, zones = site.draft, site.zones
    at = site.take(site.inside(draft.ending)) if draft.ending else None
    if at is None:
        sure = set(zones.sure_from(start))
        rooms = [
            inside
            for room in draft.rooms
            if (inside := site.inside(room)) and zones.zone_of[inside[0]] in sure
        ]
        farthest = max(rooms, key=lambda inside: apart(start, inside[0]), default=[])
        at = site.take(farthest) or site.take(zones.squares[zones.zone_of[start]])
    if at is None:
        return ""
    site.items[GOAL] = Item(draft.legend or RELIC_NAME, kind="goal", weight=20)
    site.chests[at] = Chest(at, items=(GOAL,))
    message = N_("Stocked: a relic to bring out, at {x}, {y}, since the file has no stairs down.")
    draft.report.append(Problem(message, **dict(zip("xy", xy(at), strict=True))))
    return GOAL
