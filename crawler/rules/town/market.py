"""town.market: buying, selling and restocking."""

from crawler.model.errors import Refused
from crawler.model.events.heroes import Goods
from crawler.model.knowledge import Knowledge
from crawler.model.party import DOG_FOOD, FOOD, LANTERN, OIL, TORCH
from crawler.parties.creation import supplies
from crawler.rules import figures, words
from crawler.rules.pack import MOST
from crawler.rules.referee import Intent, freely

FLASKS, SPARE_TORCHES = 8, 4  # for a party with a lantern


def sale_price(known: Knowledge, item: str) -> int:
    return known.lore.items[item].price // figures.SELL_SHARE


def plan_buy(known: Knowledge, said: words.Words) -> Intent:
    """`buy ITEM [COUNT]`"""
    item, count = words.item(known, words.word(said, 0)), words.number(words.word(said, 1) or "1", 1, MOST)
    if not known.lore.items[item].sold:
        raise Refused("Nobody in town sells that.")
    price = known.lore.items[item].price * count
    words.afford(known, price)
    return freely(Goods("bought", item, count, -price))


def plan_sell(known: Knowledge, said: words.Words) -> Intent:
    """`sell ITEM [COUNT]`"""
    count = words.number(words.word(said, 1) or "1", 1, MOST)
    item = words.carried(known, words.word(said, 0), count)
    if known.lore.items[item].kind in ("key", "goal"):
        raise Refused("Nobody in town will buy that.")
    return freely(Goods("sold", item, -count, sale_price(known, item) * count))


def shopping_list(known: Knowledge) -> list[Goods]:
    """What a trip needs and the pack lacks, as far as the gold goes. Deeper trips need more."""
    party, trips = known.party, 2 + min(known.deepest - known.first_depth, 4)
    wanted = supplies(known.heroes, bool(party.dog))
    if LANTERN in party.pack:
        wanted = {OIL: FLASKS * trips // 3, **wanted, TORCH: SPARE_TORCHES}
    else:
        wanted[TORCH] = wanted[TORCH] * min(trips, 3) // 2
    for item in wanted.keys() & {FOOD, DOG_FOOD}:
        wanted[item] = wanted[item] * min(trips, 4) // 3
    gold, goods = party.gold, []
    for item, count in wanted.items():
        price = known.lore.items[item].price
        if (count := min(count - party.pack.get(item, 0), gold // price if price else count)) > 0:
            goods.append(Goods("bought", item, count, -price * count))
            gold -= price * count
    return goods


def plan_restock(known: Knowledge, said: words.Words) -> Intent:
    words.nothing_more(said)
    if not (goods := shopping_list(known)):
        raise Refused("There is nothing that you both need and can afford.")
    return freely(*goods)
