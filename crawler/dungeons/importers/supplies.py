"""Monsters, gold and set pieces, in the measure of a generated depth that suits the party."""

from crawler.dungeons.generator import lairs, pieces
from crawler.dungeons.generator.piece_amounts import Amounts
from crawler.dungeons.generator.recipes import tuning
from crawler.dungeons.importers.dressing import batched, place_of
from crawler.dungeons.importers.site import Site
from crawler.model.depth_map import Group, Room
from crawler.model.squares import Square, apart

_CHESTS_A_DEPTH = 12
_LAIRS_A_DEPTH = 4
_ROOMS_FOR_A_PIECE = 4
_MOST_PIECES = 6
_SAFE_DISTANCE = 6  # squares from the start, within which no lair is stocked


def purse(site: Site) -> int:
    """The gold in one chest."""
    return tuning().budgets[site.depth - 1].gold * site.dice.between(50, 150) // (100 * _CHESTS_A_DEPTH)


def far_from(start: Square, squares: list[Square]) -> list[Square]:
    return [at for at in squares if apart(at, start) > _SAFE_DISTANCE]


def house(site: Site, rooms: list[Room], start: Square) -> None:
    """A lair in each, as the generator would choose them."""
    for batch in batched(rooms, _LAIRS_A_DEPTH):
        workings = site.workings(site.theme)
        workings.lair_rooms = [place_of(site, room) for room in batch]
        floor = [at for place in workings.lair_rooms for at in place.floor]
        workings.in_sight = set(floor).difference(far_from(start, floor))
        lairs.stock(workings)
        site.lairs += workings.lairs


def wandering(site: Site) -> tuple[Group, ...]:
    """Stocking a depth that has no rooms gives it a wandering table and nothing else."""
    lairs.stock(empty := site.workings(site.theme))
    return tuple(empty.wandering)


def deal_pieces(site: Site) -> int:
    """Those of the generator's set pieces that act on no place. Returns how many."""
    deck = [
        it.entry
        for it in pieces.pieces().values()
        if not (it.places or it.for_the_lamp or it.gives_a_relic)
        and not any("winch" in choice.then.reveal for choice in it.entry.choice)
    ]
    dens = {lair.at for lair in site.lairs}
    quiet = [room for room in site.draft.rooms if dens.isdisjoint(site.inside(room))]
    count = min(1 + len(site.draft.rooms) // _ROOMS_FOR_A_PIECE, _MOST_PIECES)
    before, amounts = len(site.features), Amounts(site.workings(site.theme), "")
    for room, entry in zip(site.dice.shuffled(quiet)[:count], site.dice.shuffled(deck), strict=False):
        if (at := site.take(site.inside(room))) is not None:
            site.features.append(pieces.feature_of(entry, at, lambda name: (), amounts))
    return len(site.features) - before
