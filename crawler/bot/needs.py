"""When to go back to town. No reason here outlasts a visit, so the party never turns round on the stairs."""

from crawler.bot.threat import badly_hurt, health
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.parties.advancement import xp_for_next
from crawler.parties.veterans import fitting_depth
from crawler.rules.core import chances, constants
from crawler.rules.party import experience
from crawler.rules.time import light
from crawler.rules.town import homecoming, training

FULL_PARTY = 4
SPENT, WORN, FRESH = 0.4, 0.5, 0.75  # shares of the party's hit points
LIGHT_A_DEPTH = 6  # turns, for the way back
TORCH_MONEY, FULL_PURSE = 60, 500
HAUL_A_DEPTH = 600  # gold, times the depth squared: about what buys better arms


def urgent(known: Knowledge) -> str | None:
    """A reason to turn back at once."""
    heroes = known.heroes
    if health(known) < WORN or any(map(badly_hurt, heroes)):
        return N_("We are too badly hurt to go on: back to town.")
    if sum(map(chances.fatigue_penalty, heroes)) <= -len(heroes):
        return N_("We are worn out: back to town.")
    if not known.turn and known.party.gold >= FULL_PURSE:
        return N_("We have gold to spend: to town first.")
    margin = LIGHT_A_DEPTH * (known.deepest - known.first_depth + 2)
    if light.turns_of_light(known) < margin and _funds(known) >= TORCH_MONEY:
        return N_("The light is running low: back to town.")
    wages = constants.HIRE_PRICE * (max(hero.level for hero in heroes) + 2)
    if len(heroes) < FULL_PARTY and _funds(known) >= wages:
        return N_("We are too few: back to town to find a companion.")
    if _ready_to_train(known) >= min(len(heroes), FULL_PARTY):
        return N_("We have earned a level: back to town to train.")
    return None


def cannot_go_on(known: Knowledge, spare_light: int) -> str | None:
    """A reason to end one of a few descents."""
    if spare_light <= 0:
        return N_("The light is running low: back to town.")
    if health(known) < SPENT or 2 * len(known.heroes) <= FULL_PARTY:
        return N_("We are too badly hurt to go on: back to town.")
    return None


def is_ready_for(known: Knowledge, depth: int) -> bool:
    level = min(hero.level for hero in known.heroes)
    return health(known) >= FRESH and (depth <= known.deepest or fitting_depth(level) >= depth)


def before_a_trial(known: Knowledge) -> str | None:
    """A reason to go to town before a new depth or a hard fight."""
    heroes = known.heroes
    if 2 * _ready_to_train(known) >= len(heroes):
        return N_("We have earned a level: back to town to train.")
    if homecoming.haul_worth(known) >= HAUL_A_DEPTH * known.deepest**2:
        return N_("We have gold to spend: to town first.")
    tired = chances.fatigue_penalty(max(heroes, key=lambda hero: hero.max_hp))
    drained = 4 * sum(hero.mags for hero in heroes) < sum(hero.max_mags for hero in heroes)
    if tired or drained or health(known) < FRESH:
        return N_("What lies ahead needs a fresh party: back to town first.")
    return None


def _funds(known: Knowledge) -> int:
    return known.party.gold - known.party.haul + homecoming.haul_worth(known)


def _ready_to_train(known: Knowledge) -> int:
    """How many would gain a level, with the XP that the haul is worth."""
    heroes, worth = known.heroes, experience.of_treasure(known, homecoming.haul_worth(known))
    ready = [
        hero
        for hero in heroes
        if (needed := xp_for_next(known.content, hero)) and hero.xp + worth // len(heroes) >= needed
    ]
    return len(ready) if ready and sum(training.price(known, hero) for hero in ready) <= _funds(known) else 0
