"""What to do at a feature: find what it hides, make its best choice, or leave it."""

from crawler.bot.budget import Budget
from crawler.bot.choice import Choice, Choices
from crawler.bot.habits import Habits
from crawler.bot.stakes import A_SNUFFER_TURN, Stakes
from crawler.model import features
from crawler.model.commands import Command
from crawler.model.errors import N_, Refused
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square
from crawler.rules.core import chances
from crawler.rules.features import prices, using
from crawler.rules.finding import searching
from crawler.rules.moving import targets

WORTH_A_TURN = 2  # turns of light, with the walk
WORTH_A_TURN_IN_FLIGHT = 1.5 * A_SNUFFER_TURN


def at_a_feature(known: Knowledge, at: Square, habits: Habits, budget: Budget) -> Choice | None:
    if habits.listens != "never" and using.can_listen(known, at):
        return Choice(Command.at("listen", at), N_("Listening first: it may have more to offer."))
    if habits.searches != "never" and _can_search(known, at):
        return Choice(Command.at("search", at), N_("Searching it first: it may have more to offer."))
    return _best(known, at, budget, WORTH_A_TURN)


def in_flight(known: Knowledge) -> Choices:
    for target in targets.targets(known, using.can_use) if known.chart.features else ():
        if choice := _best(known, target.at, Budget(known), WORTH_A_TURN_IN_FLIGHT):
            yield choice


def _can_search(known: Knowledge, at: Square) -> bool:
    tried = known.chart.has_tried(searching.AREA, at)
    invites = known.chart.features[at].secret == "search" and chances.has_light(known)
    return invites and any(hero.id not in tried for hero in known.able)


def _best(known: Knowledge, at: Square, budget: Budget, least: float) -> Choice | None:
    """What can be had only with the goal in hand is waited for, if it is the best."""
    choices = known.chart.features[at].choices
    if not choices:
        return None
    stakes = Stakes(known, budget)
    offers = [
        (stakes.worth(choice), number)
        for number, choice in enumerate(choices, 1)
        if _is_open(known, choice)
        or (choice.carrying and choice.carrying == known.goal not in known.party.pack)
    ]
    worth, number = max(offers, default=(0, 0))
    if worth < least or not _is_open(known, choices[number - 1]):
        return None
    return Choice(Command.at("choose", at, str(number)), N_("This choice is worth its price."))


def _is_open(known: Knowledge, choice: features.Choice) -> bool:
    try:
        prices.check(known, choice)
    except Refused:
        return False
    return True
