"""encounter.toll: those who have been talked out of a fight want something for it."""

from crawler.model.events.campaign import TollAsked, TollPaid
from crawler.model.events.heroes import Goods
from crawler.model.knowledge import Knowledge, Toll
from crawler.model.party import OIL, TORCH
from crawler.rules.core import arguments
from crawler.rules.core.referee import Referee

RULE = "encounter.toll"
WANT_LIGHT = 4  # in 6
PURSE_SHARE = 4


def ask(ref: Referee, least_gold: int) -> None:
    party = ref.known.party
    light = next((item for item in (TORCH, OIL) if item in party.pack), "")
    if light and ref.check(RULE, WANT_LIGHT, who="foes", hidden=True).success:
        ref.emit(TollAsked(Toll(light, 1)))
    else:
        ref.emit(TollAsked(Toll(amount=max(party.gold // PURSE_SHARE, least_gold))))


def must_afford(known: Knowledge, toll: Toll) -> None:
    if toll.item:
        arguments.carried(known, toll.item, toll.amount)
    else:
        arguments.afford(known, toll.amount)


def pay(ref: Referee, toll: Toll) -> None:
    ref.emit(Goods("given", toll.item, -toll.amount) if toll.item else Goods("given", gold=-toll.amount))
    ref.emit(TollPaid(toll))
