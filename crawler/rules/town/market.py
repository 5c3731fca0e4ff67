"""town.market: buying, selling and restocking."""

from math import ceil

from crawler.model.errors import Refused
from crawler.model.events.heroes import Goods
from crawler.model.knowledge import Knowledge
from crawler.model.party import DOG_FOOD, FOOD, LANTERN, OIL, TORCH
from crawler.parties.creation import supplies
from crawler.rules.campaign import ration
from crawler.rules.core import arguments, constants
from crawler.rules.core.referee import Intent, freely
from crawler.rules.party.pack import MOST
from crawler.rules.town import wares

FLASKS, SPARE_TORCHES = 8, 4  # for a party with a lantern


def sale_price(known: Knowledge, item: str) -> int:
    return known.content.items[item].price // constants.SELL_SHARE


def stock(known: Knowledge) -> dict[str, int | None]:
    """What is for sale, and how many are left; None for a staple, which never runs out."""
    return {**known.wares, **{name: None for name, item in known.content.items.items() if item.sold}}


def plan_buy(known: Knowledge, said: arguments.Words) -> Intent:
    """`buy ITEM [COUNT]`"""
    item, count = (
        arguments.item(known, arguments.word(said, 0)),
        arguments.number(arguments.word(said, 1) or "1", 1, MOST),
    )
    kind, left = known.content.items[item], stock(known).get(item, 0)
    if left == 0:
        raise (
            Refused("The market has none this visit.")
            if kind.stock
            else Refused("Nobody in town sells that.")
        )
    if left and count > left:
        raise Refused("The market has only {count} left.", count=left)
    returned = _torches_for_oil(known, count) if item == OIL else 0
    ration.check(known, item, count, returned * constants.TORCH_TURNS)
    price = kind.price * count
    arguments.afford(known, price)
    exchange = [Goods("sold", TORCH, -returned, sale_price(known, TORCH) * returned)] if returned else []
    taken = [wares.taken(known, item, count)] if left else []
    return freely(*exchange, Goods("bought", item, count, -price), *taken)


def _torches_for_oil(known: Knowledge, flasks: int) -> int:
    """Those that the town takes back to make room for it in the ration."""
    spare = ration.left(known)
    over = 0 if spare is None else flasks * constants.FLASK_TURNS - spare
    return min(max(ceil(over / constants.TORCH_TURNS), 0), known.party.pack.get(TORCH, 0))


def plan_sell(known: Knowledge, said: arguments.Words) -> Intent:
    """`sell ITEM [COUNT]`"""
    count = arguments.number(arguments.word(said, 1) or "1", 1, MOST)
    item = arguments.carried(known, arguments.word(said, 0), count)
    if known.content.items[item].kind in ("key", "goal"):
        raise Refused("Nobody in town will buy that.")
    return freely(Goods("sold", item, -count, sale_price(known, item) * count))


def shopping_list(known: Knowledge) -> list[Goods]:
    """What a trip needs and the pack lacks, as far as the gold goes. Deeper trips need more."""
    party, trips = known.party, 2 + min(known.deepest - known.first_depth, 4)
    wanted = supplies(known.heroes, bool(party.dog))
    if (spare := ration.left(known)) is not None:
        wanted[TORCH], trips = party.pack.get(TORCH, 0) + spare // constants.TORCH_TURNS, 2
    elif LANTERN in party.pack:
        wanted = {OIL: FLASKS * trips // 3, **wanted, TORCH: SPARE_TORCHES}
    else:
        wanted[TORCH] = wanted[TORCH] * min(trips, 3) // 2
    for item in wanted.keys() & {FOOD, DOG_FOOD}:
        wanted[item] = wanted[item] * min(trips, 4) // 3
    gold, goods = party.gold, []
    for item, count in wanted.items():
        price = known.content.items[item].price
        if (count := min(count - party.pack.get(item, 0), gold // price if price else count)) > 0:
            goods.append(Goods("bought", item, count, -price * count))
            gold -= price * count
    return goods


def plan_restock(known: Knowledge, said: arguments.Words) -> Intent:
    arguments.nothing_more(said)
    if not (goods := shopping_list(known)):
        raise Refused("There is nothing that you both need and can afford.")
    return freely(*goods)
