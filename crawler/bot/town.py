"""A visit to town, in the order that makes the gold go furthest."""

from crawler.bot import courting, dog, outfit, studies
from crawler.bot.choice import Choices, say
from crawler.bot.expedition import NOTHING_LEFT, Expedition
from crawler.bot.memory import Memory
from crawler.bot.threat import average
from crawler.model.creatures import SLOTS
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.lore import Item
from crawler.model.party import LANTERN
from crawler.parties.gear import merit
from crawler.rules import figures

POTIONS = 4
TRIFLE = 5  # of what costs under a fifth of the purse, only the best is worth buying
LANTERN_FROM = 100  # gold


def choices(known: Knowledge, careful: bool, memory: Memory) -> Choices:
    yield from outfit.choices(known)
    yield from _sell(known)
    if LANTERN not in known.party.pack and known.party.gold >= LANTERN_FROM:
        yield say(N_("Oil is lighter than torches."), "buy", LANTERN)
    yield say(N_("Stocking up on light, food and spikes."), "restock")
    yield from outfit.recruit(known)
    yield say(N_("Training for the level that we have earned."), "train")
    yield from studies.choices(known)
    yield say(N_("The temple mends our wounds."), "heal")
    yield from dog.in_town(known)
    yield from _shop(known)
    yield from courting.choices(known)
    if any(one.hp < one.max_hp or one.fatigue for one in known.company) or any(
        hero.mags < hero.max_mags for hero in known.heroes
    ):
        yield from dog.drill(known)
        yield say(N_("A night's sleep brings back strength and mags."), "sleep")
    if not Expedition(known, careful, memory).aim():
        yield say(NOTHING_LEFT, "retire")
    yield say(N_("Rested and ready: back down."), "stairs")


def _sell(known: Knowledge) -> Choices:
    for name, count in known.party.pack.items():
        if known.lore.items[name].kind in SLOTS and name != known.goal:
            yield say(N_("Selling what nobody uses."), "sell", name, count)


def _shop(known: Knowledge) -> Choices:
    """Potions to suit our wounds, then the cheapest gains in gear. The next training is put by."""
    heroes, lore = known.heroes, known.lore
    spare = known.party.gold - figures.TRAINING_PRICE * max(hero.level for hero in heroes)
    stock = {name: item for name, item in lore.items.items() if item.sold and item.price <= spare}

    def heals(item: Item) -> float:
        return (
            average(lore.spells[item.spell].dice)
            if item.spell and lore.spells[item.spell].effect == "heal"
            else 0
        )

    wound = max(hero.max_hp for hero in heroes) / 2
    potions = [name for name, item in stock.items() if heals(item)]
    if potion := min(potions, key=lambda name: abs(heals(stock[name]) - wound), default=None):
        enough = heals(stock[potion])
        if sum(n for name, n in known.party.pack.items() if heals(lore.items[name]) >= enough) < POTIONS:
            yield say(N_("A potion may save a life."), "buy", potion)
    gear = [name for name, item in stock.items() if item.kind in SLOTS and merit(item) > 0]
    trifles = sorted(
        (it for it in gear if TRIFLE * stock[it].price <= spare), key=lambda it: -merit(stock[it])
    )
    for name in dict.fromkeys((*trifles, *sorted(gear, key=lambda it: stock[it].price))):
        if _is_for_fighting(stock[name]) and any(outfit.suits(known, hero, name) for hero in heroes):
            yield say(N_("Buying better arms."), "buy", name)


def _is_for_fighting(item: Item) -> bool:
    return item.kind != "charm" or any(rule.startswith("combat.") for rule in item.bonuses)
