"""Doors. Each costs a turn, so a passage has one at most unless it joins two lairs."""

from msgspec.structs import replace

from crawler.dungeons.generator.recipes import tuning
from crawler.dungeons.generator.shapes import NATURAL
from crawler.dungeons.generator.site import Place, Site
from crawler.model.depth_map import Door
from crawler.model.dice import Stream
from crawler.model.squares import Flood, Square, apart, beside

KEYS_A_DEPTH = 5  # two vaults, a cell, a shortcut and a strongbox
SHORT = 4  # a passage no longer than this never has two doors


def hang(site: Site) -> None:
    site.spare_keys = _keys(site)
    for room in site.lair_rooms:
        if site.likely(tuning().shut_in_chance):
            _shut_in(site, room)
    for passage in site.passages:
        if passage.is_open:
            _maybe_hang(site, passage)
    _stick(site)
    shortcuts = [passage for passage in site.passages if passage.role == "shortcut"]
    for number, passage in enumerate(shortcuts):
        _put(site, _shortcut(site, passage, site.dice.pick(("barred", "locked" if number else "secret"))))
    for room in site.rooms:
        if not room.is_open:
            _put(site, _side_door(site, room))


def _keys(site: Site) -> list[str]:
    """Neighbouring depths are dealt different keys, so that a key suggests its own lock."""
    keys = [
        name
        for name, item in site.content.items.items()
        if item.kind == "key" and site.is_native(item.depths)
    ]
    keys = Stream(site.dice.seed, "keys").shuffled(keys)
    return [keys[(site.setting.depth * KEYS_A_DEPTH + number) % len(keys)] for number in range(KEYS_A_DEPTH)]


def _put(site: Site, door: Door) -> None:
    site.doors[door.at] = door
    site.marks.pop(door.at, None)
    site.taken.add(door.at)


def _has_door(site: Site, passage: Place) -> bool:
    return passage.path[0] in site.doors or passage.path[-1] in site.doors


def _shut_in(site: Site, room: Place) -> None:
    for passage in room.links:
        if passage.is_open and (len(passage.path) > SHORT or not _has_door(site, passage)):
            _put(site, Door(passage.mouth(room)))


def _maybe_hang(site: Site, passage: Place) -> None:
    built = [end for end in passage.links[:2] if not end.path and end.shape.name not in NATURAL]
    if built and not _has_door(site, passage) and site.likely(site.setting.theme.doors):
        _put(site, Door(passage.mouth(site.dice.pick(built))))


def _stick(site: Site) -> None:
    """Stuck doors on the way between the stairs are worth a spike, and worst where a lair can hear them."""
    route = set(site.route)
    if route.isdisjoint(site.doors):
        mouths = [passage.path[0] for passage in site.passages if passage.path[0] in route]
        _put(site, Door(site.dice.pick(mouths)))
    lairs = [min(room.floor) for room in site.lair_rooms]
    on_route = [at for at in site.doors if at in route]
    on_route.sort(key=lambda at: min((apart(at, lair) for lair in lairs), default=0))
    stuck = on_route[: site.dice.between(*tuning().stuck_on_route)]
    stuck += [at for at in site.doors if at not in route and site.likely(tuning().stuck_chance)]
    for at in stuck:
        site.doors[at] = replace(site.doors[at], state="stuck")


def _shortcut(site: Site, passage: Place, kind: str) -> Door:
    """Its door is at the end nearer the stairs down, where a bar can be lifted for the way home."""
    steps = Flood(site.route[-1], site.open_ground()).within(len(site.floor))
    far = min(passage.links, key=lambda end: steps[_doorstep(passage.mouth(end), end)])
    at = passage.mouth(far)
    if kind == "barred":
        return Door(at, "barred", bar_side=_doorstep(at, far))
    return Door(at, secret=True) if kind == "secret" else Door(at, "locked", key=site.new_key())


def _doorstep(door: Square, place: Place) -> Square:
    return next(at for at in beside(door) if at in place.floor)


def _side_door(site: Site, room: Place) -> Door:
    path = room.links[0].path
    if room.role == "secret":
        # Most are in the wall of a room; some are at the end of what looks like a dead end.
        return Door(path[-1] if len(path) > 2 and site.dice.chance(1, 3) else path[0], secret=True)
    if room.role == "vault" or (room.role == "cell" and site.dice.chance(1, 3)):
        return Door(path[-1], "locked", key=site.new_key())
    return Door(path[-1], "portcullis" if room.role == "cell" else "shut")
