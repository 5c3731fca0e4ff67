"""A visit to town, in the order that makes the gold go furthest."""

from crawler.bot import captives, courting, dog, keepers, outfit, perks, relics, studies
from crawler.bot.choice import Choices, say
from crawler.bot.expedition import NOTHING_LEFT, Expedition
from crawler.bot.habits import Habits
from crawler.bot.memory import Memory
from crawler.model.content import Item
from crawler.model.creatures import SLOTS
from crawler.model.dice import average
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.party import LANTERN
from crawler.parties.gear import merit
from crawler.rules.campaign.terms import is_last_visit
from crawler.rules.core import constants
from crawler.rules.town import market

POTIONS = 4
MANY_MAGS = 20
TRIFLE = 5  # of what costs under a fifth of the purse, only the best is worth buying
FOR_A_FIGHT = ("heal", "harm", "hold", "sleep", "boon")  # effects
LANTERN_FROM = 100  # gold


def choices(known: Knowledge, habits: Habits, memory: Memory) -> Choices:
    yield from outfit.choices(known)
    yield from _sell(known)
    yield from keepers.in_town(known)
    if not known.options.descents and LANTERN not in known.party.pack and known.party.gold >= LANTERN_FROM:
        yield say(N_("Oil is lighter than torches."), "buy", LANTERN)
    yield say(N_("Stocking up on light, food and spikes."), "restock")
    yield from captives.ransom(known)
    yield from outfit.recruit(known)
    yield say(N_("Training for the level that we have earned."), "train")
    yield from studies.choices(known)
    yield from perks.choices(known)
    yield say(N_("The temple mends our wounds."), "heal")
    yield from dog.in_town(known)
    yield from relics.in_town(known)
    yield from _shop(known)
    yield from courting.choices(known)
    if any(one.hp < one.max_hp or one.fatigue for one in known.company) or any(
        hero.mags < hero.max_mags for hero in known.heroes
    ):
        yield from dog.drill(known)
        yield say(N_("A night's sleep brings back strength and mags."), "sleep")
    yield from relics.before_leaving_town(known)
    if known.descent and not Expedition(known, habits, memory).aim():
        yield say(NOTHING_LEFT, "retire")
    yield say(N_("Rested and ready: back down."), "stairs", max(known.winches, default=""))


def _sell(known: Knowledge) -> Choices:
    for name, count in known.party.pack.items():
        if known.content.items[name].kind in SLOTS and name != known.goal:
            yield say(N_("Selling what nobody uses."), "sell", name, count)


def _shop(known: Knowledge) -> Choices:
    """Potions to suit our wounds, then gear, then potions that save a trip for mags. Training is put by."""
    heroes = known.heroes
    put_by = 0 if is_last_visit(known) else constants.TRAINING_PRICE * max(hero.level for hero in heroes)
    spare = known.party.gold - put_by
    items = known.content.items
    stock = {name: items[name] for name in market.stock(known) if items[name].price <= spare}
    yield from _potions(known, stock, "heal", max(hero.max_hp for hero in heroes) / 2)
    gear = [name for name, item in stock.items() if item.kind in SLOTS and merit(item) > 0]
    trifles = sorted(
        (it for it in gear if TRIFLE * stock[it].price <= spare), key=lambda it: -merit(stock[it])
    )
    for name in dict.fromkeys((*trifles, *sorted(gear, key=lambda it: stock[it].price))):
        if _is_for_fighting(stock[name]) and any(outfit.suits(known, hero, name) for hero in heroes):
            yield say(N_("Buying better arms."), "buy", name)
    if (mags := max(hero.max_mags for hero in heroes)) >= MANY_MAGS:
        yield from _potions(known, stock, "focus", mags / 2)
    for name in sorted(known.wares.keys() & stock) if is_last_visit(known) else ():
        if stock[name].spell and known.content.spells[stock[name].spell].effect in FOR_A_FIGHT:
            yield say(N_("Gold is no use to us below."), "buy", name)


def _potions(known: Knowledge, stock: dict[str, Item], effect: str, wanted: float) -> Choices:
    """A few of the kind whose strength is nearest to what is wanted."""
    content = known.content

    def strength(name: str) -> float:
        spell = content.spells.get(content.items[name].spell)
        return average(spell.dice) if spell and spell.effect == effect else 0

    best = min(filter(strength, stock), key=lambda name: abs(strength(name) - wanted), default=None)
    most = 2 * POTIONS if is_last_visit(known) else POTIONS
    if best and sum(n for name, n in known.party.pack.items() if strength(name) >= strength(best)) < most:
        yield say(N_("A potion may save a life."), "buy", best)


def _is_for_fighting(item: Item) -> bool:
    return item.kind != "charm" or any(rule.startswith("combat.") for rule in item.bonuses)
