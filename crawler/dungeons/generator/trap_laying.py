"""Traps, and the clues to them and to every other secret.

A false clue is a twin of a true one: the same words, on the same sort of square.
"""

from collections.abc import Callable, Sequence

from crawler.content.factions import factions
from crawler.content.texts import id_of
from crawler.dungeons.generator.recipes import hints, tuning
from crawler.dungeons.generator.shapes import disc
from crawler.dungeons.generator.site import Site
from crawler.model.depth_map import Clue, Trap
from crawler.model.squares import Flood, Square, beside

SAFE_LANDING = 4  # no room trap is this near the stairs
ELBOW_ROOM = 2  # nor this near another clue


def lay(site: Site) -> None:
    _hint_at_doors(site)
    _hint_at_caches(site)
    _trap_treasure(site)
    _trap_floors(site)


def _hint(
    site: Site, sort: str, at: Square, text: str, decoy: Callable[[], Square | None], words: Sequence[str]
) -> None:
    """Perhaps put a clue on a secret, and then perhaps a false one on a square that `decoy` finds."""
    if at in site.clues or not site.likely(tuning().clue_chance[sort]):
        return
    site.clues[at] = Clue(at, text, id_of(text))
    site.taken.add(at)
    if site.likely(tuning().false_clue_chance) and (false := decoy()) is not None:
        twin = site.dice.pick(words)
        site.clues[false] = Clue(false, twin, id_of(twin))


def _hint_at_doors(site: Site) -> None:
    words = [*hints().door.values()]
    hidden = {at for room in site.rooms_for("secret") for at in room.floor}
    for room in site.rooms_for("secret"):
        path = room.links[0].path
        hidden.update(path if path[0] in site.doors else ())
    ends = [passage.path[-1] for passage in site.passages if passage.role == "dead end"]
    walls = [
        wall - step
        for room in site.rooms_for("", "up", "down")
        for wall, step in room.exits
        if wall + step in site.solid
    ]

    def decoy() -> Square | None:
        return site.claim(ends) or site.claim(walls)

    for door in site.doors.values():
        for at in beside(door.at) if door.secret else ():
            if at in site.floor and at not in hidden:
                _hint(site, "door", at, site.dice.pick(words), decoy, words)


def _hint_at_caches(site: Site) -> None:
    words = [*hints().cache.values()]

    def decoy() -> Square | None:
        return site.claim(site.nooks(site.dice.pick(site.rooms_for("", "down"))))

    for chest in site.chests:
        if chest.hidden:
            _hint(site, "cache", chest.at, site.dice.pick(words), decoy, words)


def _trap_treasure(site: Site) -> None:
    lids = [chest.at for chest in site.chests if not (chest.loose or chest.hidden)]
    trapped = [at for at in lids if site.likely(tuning().trapped_chest_chance)]
    safe = site.dice.shuffled([at for at in lids if at not in trapped])
    for at in trapped:
        _set_trap(site, "treasure", at, lambda: safe.pop() if safe else None)
    for room in site.rooms_for("vault"):
        if site.likely(tuning().trapped_vault_door_chance):
            site.traps.append(Trap(room.links[0].path[-1], site.dice.pick(_kinds(site, "treasure"))))


def _trap_floors(site: Site) -> None:
    trodden = _trodden(site)
    crowded = disc(site.route[0], SAFE_LANDING) | disc(site.route[-1], SAFE_LANDING)
    crowded.update(*(disc(at, ELBOW_ROOM) for at in site.clues))

    def spot() -> Square | None:
        """Away from every other clue, so that it is plain which square a clue means."""
        at = site.claim([at for at in trodden if at not in crowded])
        if at is not None:
            crowded.update(disc(at, ELBOW_ROOM))
        return at

    for _ in range(site.dice.between(*tuning().room_traps)):
        if (at := spot()) is not None:
            _set_trap(site, "room", at, spot)


def _trodden(site: Site) -> list[Square]:
    """Squares that a party must cross on its way to the treasure, and can see before it does."""
    flood = Flood(site.route[0], site.floor, {at for at, door in site.doors.items() if door.secret})
    reached = flood.spread(len(site.floor)).came_from
    ways = {at for chest in site.chests if chest.at in reached for at in flood.back_from(chest.at)}
    blind = {at for door in site.doors for at in beside(door)}
    squares = sorted(ways.union(site.route) - blind)
    # There is no walking round one in a passage, so those count several times over.
    narrow = {at for passage in site.passages for at in passage.path}
    return squares + 3 * [at for at in squares if at in narrow]


def _kinds(site: Site, sort: str) -> list[str]:
    """As many of the holder's own as of all the others together."""
    traps = site.content.traps
    usual = [name for name, trap in traps.items() if trap.kind == sort and site.is_native(trap.depths)]
    own = [factions().named[name].trap for name in site.factions[:1]]
    return usual + [name for name in own if traps[name].kind == sort] * len(usual)


def _set_trap(site: Site, sort: str, at: Square, decoy: Callable[[], Square | None]) -> None:
    kinds = _kinds(site, sort)
    site.traps.append(Trap(at, kind := site.dice.pick(kinds)))
    _hint(
        site,
        sort,
        at,
        site.content.traps[kind].clue,
        decoy,
        [site.content.traps[other].clue for other in kinds],
    )
