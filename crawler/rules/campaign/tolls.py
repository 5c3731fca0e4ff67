"""encounter.toll: those who have been talked out of a fight want something for it."""

from math import ceil

from crawler.model.events.campaign import TollPaid
from crawler.model.events.heroes import Goods
from crawler.model.knowledge import Knowledge, Toll
from crawler.rules.campaign import ration
from crawler.rules.core import arguments, constants
from crawler.rules.core.referee import Referee

RULE = "encounter.toll"
WANT_LIGHT = 4  # in 6
AT_HOME = 2  # torches' worth of light, where wanderers ask one
PURSE_SHARE = 4


def demand(ref: Referee, least_gold: int, gift: bool) -> Toll | None:
    """A gift does for the gold that they would ask, but not for the light."""
    party, content = ref.known.party, ref.known.content
    lights = sorted((turns, item) for item in party.pack if (turns := ration.turns_in(content, item)))
    if lights and ref.check(RULE, WANT_LIGHT, who="foes", hidden=True).success:
        turns, item = lights[0]
        torches = AT_HOME if arguments.encounter(ref.known).band > 0 else 1
        return Toll(item, min(ceil(torches * constants.TORCH_TURNS / turns), party.pack[item]))
    return None if gift else Toll(amount=max(party.gold // PURSE_SHARE, least_gold))


def must_afford(known: Knowledge, toll: Toll) -> None:
    if toll.item:
        arguments.carried(known, toll.item, toll.amount)
    else:
        arguments.afford(known, toll.amount)


def pay(ref: Referee, toll: Toll) -> None:
    gold = min(toll.amount, ref.known.party.gold)  # a parting blow may have cut the purse
    ref.emit(Goods("given", toll.item, -toll.amount) if toll.item else Goods("given", gold=-gold))
    ref.emit(TollPaid(toll))
