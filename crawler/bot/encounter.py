"""Meeting monsters: whether to talk, pay, run or fight."""

from crawler import abilities
from crawler.bot import (
    battle_magic,
    captives,
    dog,
    factions,
    flight,
    keepers,
    orders,
    relics_in_a_fight,
)
from crawler.bot.budget import Budget, is_by_the_lamp
from crawler.bot.choice import Choices, say
from crawler.bot.habits import Habits
from crawler.bot.memory import Memory
from crawler.bot.needs import FRESH
from crawler.bot.threat import DEADLY, EASY, HARD, TOO_STRONG, health, with_magic
from crawler.model.ability import Quality
from crawler.model.depth_map import UP
from crawler.model.errors import N_
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.party import FOOD
from crawler.model.squares import Square, apart, xy
from crawler.rules.campaign.ration import turns_in
from crawler.rules.campaign.terms import is_campaign, is_last_descent
from crawler.rules.combat import ranks, savings
from crawler.rules.combat.estimate import Estimate
from crawler.rules.core import chances
from crawler.rules.moving import routes

STALEMATE = 40  # rounds
HOPELESS_CHASE = 12  # rounds
LONGEST_WAIT = 20  # rounds of one turn
LIGHT_KEPT = 12  # turns
LOOK_AHEAD = 9  # squares


def choices(
    known: Knowledge, encounter: Encounter, habits: Habits, memory: Memory, estimate: Estimate | None = None
) -> Choices:
    if not known.able:
        yield say(N_("Nobody can act."), "wait")
        return
    if habits.only_fights and encounter.round < STALEMATE:
        yield say(N_("Fighting on."), "fight")
    yield from keepers.in_a_fight(known, encounter)
    estimate = estimate or Estimate(known)
    cost = estimate.cost(encounter)
    if not encounter.blows:
        yield from factions.offer(known, with_magic(known, cost), habits)
        yield from _parley(known, encounter, with_magic(known, cost), habits)
    yield from relics_in_a_fight.at_once(known, encounter, cost)
    if known.pursuit and known.pursuit.turns <= flight.NEAR - 1 and home_leads_away(known, encounter):
        yield say(N_("There is no time for this: running."), "go", "up")
    if encounter.round % (2 * STALEMATE) >= STALEMATE:
        yield from _flee(known, encounter, habits)
    elif with_magic(known, cost) > DEADLY and not _is_now_or_never(known, encounter):
        fresh = health(known) >= FRESH
        if not (fresh and memory.is_resolved(known)) and memory.may_flee(known, encounter):
            yield from _flee(known, encounter, habits)
        elif not (fresh or encounter.blows) and encounter.at not in _way_home(known):
            yield say(N_("They bar the way home: running past them."), "go", "up")
    if encounter.mood == "unsure" and not encounter.toll and (cost > HARD or encounter.band < 0):
        yield say(N_("Standing still while they make up their minds."), "wait")
    yield from factions.in_a_fight(known, encounter, cost)
    if encounter.mood == "attack":
        yield from _with_ground_and_fire(known, encounter, estimate, cost)
    yield from dog.in_a_fight(known, encounter, cost)
    yield from orders.choices(known, encounter, estimate, cost)
    yield from relics_in_a_fight.with_the_round(known, encounter, cost)
    if _they_will_come(known, encounter):
        yield say(N_("Shooting while they close."), "wait")
    yield say(N_("Fighting on."), "fight")


def _with_ground_and_fire(known: Knowledge, encounter: Encounter, estimate: Estimate, cost: float) -> Choices:
    if (at := savings.better_ground(known, encounter, estimate, cost)) is not None:
        yield say(N_("Stepping back to better ground."), "go", *xy(at))
    item = savings.fire_that_pays(known, encounter, estimate, min(with_magic(known, cost), 1))
    if item and (known.pursuit or Budget(known).spare > turns_in(known.content, item) + LIGHT_KEPT):
        yield from keepers.use(known, item, N_("Fire is worth its light here."))


def _is_now_or_never(known: Knowledge, encounter: Encounter) -> bool:
    """They are helpless, or keep the Lamp on the last descent."""
    helpless = all(foe.conditions for foe in encounter.present)
    return helpless or is_the_last_chance(known, encounter.band)


def is_the_last_chance(known: Knowledge, band: int) -> bool:
    return is_last_descent(known) and band > 0 and is_by_the_lamp(known, band)


def _parley(known: Knowledge, encounter: Encounter, cost: float, habits: Habits) -> Choices:
    """A lair is worth more fought than talked round, if it can be beaten. Wanderers are worth nothing."""
    keen = habits.always_talks or not is_campaign(known)
    for_nothing = encounter.band < 0 or bool(known.pursuit)
    if encounter.toll:
        if keen or cost > (EASY if for_nothing else HARD):
            yield say(N_("Their price is less than the fight would cost."), "bribe")
        return
    if cost > TOO_STRONG or (habits.always_talks and encounter.mood == "attack"):
        yield say(N_("They are too strong to fight: offering gold."), "bribe")
    if encounter.mood != "attack" and (keen or cost > (EASY if for_nothing else HARD)):
        yield from battle_magic.before_words(known, encounter)
        yield say(N_("Words cost less than wounds."), "talk")


def _flee(known: Knowledge, encounter: Encounter, habits: Habits) -> Choices:
    monsters = [known.content.monsters[foe.kind] for foe in encounter.present]
    stay = abilities.any_has(monsters, Quality.STAYS_IN_LAIR)
    pursued = not stay and (encounter.mood == "attack" or encounter.blows)
    if pursued and habits.spikes:
        yield say(N_("We cannot win this: through the door, and spike it."), "flee", "spike")
    if pursued:
        yield from captives.leave(known, encounter)
    if pursued and min(monster.speed for monster in monsters) > chances.rate(known):
        why = N_("We cannot win or outrun them: dropping bait.")
        hungry = abilities.any_has(monsters, Quality.BEAST)
        yield say(why, "flee", "food" if hungry and FOOD in known.party.pack else "gold")
        yield say(why, "flee", "food")
    elif encounter.chase < HOPELESS_CHASE:
        if home_leads_away(known, encounter):  # where `flee` might run into a dead end
            yield say(N_("We cannot win this: running."), "go", "up")
        yield say(N_("We cannot win this: running."), "flee")


def _way_home(known: Knowledge) -> list[Square]:
    return routes.route(known, known.chart.stairs(UP)) or []


def home_leads_away(known: Knowledge, encounter: Encounter) -> bool:
    home, gap = _way_home(known)[:LOOK_AHEAD], apart(known.at, encounter.at)
    return bool(home) and home[0] != encounter.at and all(apart(at, encounter.at) > gap for at in home[1:])


def _they_will_come(known: Knowledge, encounter: Encounter) -> bool:
    if encounter.mood == "unsure" or "foes" in encounter.surprised or ranks.engaged(known, encounter):
        return False
    if known.rounds >= LONGEST_WAIT:  # guardians turn back whenever a corner hides us
        return False
    awake = [known.content.monsters[foe.kind] for foe in encounter.present if not foe.conditions]
    eager = bool(awake) and all(monster.speed and not monster.range for monster in awake)
    return eager and any(ranks.weapon_now(known, hero) is not None for hero in known.able)
