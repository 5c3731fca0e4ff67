"""town.market: the handful of goods that the market has for one visit, besides its staples."""

from crawler.model.content import Item
from crawler.model.creatures import SLOTS
from crawler.model.dice import Stream
from crawler.model.events.relics import WaresOffered
from crawler.model.knowledge import Knowledge
from crawler.rules.core.referee import Referee

ARMS, MAGIC = 3, 3  # kinds of each
AHEAD = 1  # they are of what is found down to this many depths under the deepest reached


def _reach(known: Knowledge) -> int:
    return max(known.deepest, known.first_depth) + AHEAD


def _dice(ref: Referee, name: str) -> Stream:
    """The seed and the descent decide, so that neither dawdling nor a die changes them."""
    return Stream(ref.world.setup.seed, f"{name} {ref.known.descent}")


def lay_out(ref: Referee) -> None:
    known = ref.known
    items = known.content.items
    stocked = _dice(ref, "market").shuffled([name for name, item in items.items() if item.stock])
    fitting = [name for name in stocked if items[name].depths[0] <= _reach(known)]
    arms = [name for name in fitting if items[name].kind in SLOTS]
    chosen = arms[:ARMS] + [name for name in fitting if name not in arms][:MAGIC]
    if chosen or known.wares:
        ref.emit(WaresOffered({name: items[name].stock for name in chosen}, new=True))


def only_found(known: Knowledge) -> list[str]:
    """The arms of about this depth that the market never has."""

    def is_one(item: Item) -> bool:
        return item.kind in SLOTS and not item.stock and item.depths[0] <= _reach(known) <= item.depths[1]

    return [name for name, item in known.content.items.items() if is_one(item)]


def add_from_below(ref: Referee, count: int) -> None:
    more = dict.fromkeys(_dice(ref, "fence").shuffled(only_found(ref.known))[:count], 1)
    ref.emit(WaresOffered(more | ref.known.wares, new=True))


def taken(known: Knowledge, item: str, count: int) -> WaresOffered:
    left = known.wares | {item: known.wares[item] - count}
    return WaresOffered({name: number for name, number in left.items() if number})
