"""Signs that tell the party where a search might pay. Some of them lie."""

from crawler.content.texts import id_of
from crawler.dungeons.generator.recipes import hints
from crawler.dungeons.importers.site import Site
from crawler.model.content import TrapKind
from crawler.model.depth_map import Clue
from crawler.model.errors import N_
from crawler.model.squares import Square, beside

_TRUE_FOR_EACH_FALSE = 3
_TRIES = 40  # to find a square for one false clue


def add_clues(site: Site, start: Square, trap_kinds: dict[str, TrapKind]) -> tuple[Clue, ...]:
    draft, dice = site.draft, site.dice
    sure = set(site.zones.sure_from(start))
    clues: dict[Square, str] = {}
    for door in draft.doors.values():
        if door.secret:
            sides = [at for at in beside(door.at) if at in site.floor and at not in draft.doors]
            for at in [at for at in sides if site.zones.zone_of[at] in sure] or sides:
                clues[at] = dice.pick([*hints().door.values()])
    for chest in site.chests.values():
        if chest.hidden:
            clues[chest.at] = site.signs.get(chest.at) or dice.pick([*hints().cache.values()])
    for trap in site.traps.values():
        kind = trap_kinds[trap.kind]
        if kind.kind == "room" and kind.clue and dice.chance(1, 2):
            clues.setdefault(trap.at, kind.clue)
    true = len(clues)
    squares = sorted(site.floor)
    for _ in range(true // _TRUE_FOR_EACH_FALSE + 1):
        places = (dice.pick(squares) for _ in range(_TRIES))
        plain = (at for at in places if at not in clues and _is_plain_wall(site, at))
        if (false := next(plain, None)) is not None:
            clues[false] = dice.pick([*hints().door.values()])
    draft.tell(
        N_("Stocked: clues ({count}), some of them false ({false})."), len(clues), false=len(clues) - true
    )
    return tuple(
        Clue(at, text, id_of(text) if at in clues else "") for at, text in (draft.sights | clues).items()
    )


def _is_plain_wall(site: Site, at: Square) -> bool:
    free = at not in site.taken and at not in site.draft.sights
    return free and not site.floor.issuperset(beside(at)) and site.draft.doors.keys().isdisjoint(beside(at))
