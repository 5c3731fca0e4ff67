"""Relics that are used in town, or to get there."""

from crawler.content.relics import number
from crawler.model.errors import Refused
from crawler.model.events.heroes import Goods
from crawler.model.knowledge import Knowledge
from crawler.model.party import TORCH
from crawler.rules.campaign import ration
from crawler.rules.core import arguments, constants
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.moving import stairs
from crawler.rules.relics.carrying import act, charges, part
from crawler.rules.relics.using import used
from crawler.rules.town import homecoming, wares

SEAL, TOKEN, HEARTHSTONE = "chandlers-seal", "fences-token", "hearthstone"


@used(SEAL, "town")
def _buy_torches(known: Knowledge) -> Intent:
    price = max(part(SEAL, "share", known.party.gold), number(SEAL, "least"))
    arguments.afford(known, price)
    if (ration.left(known) or 0) >= constants.TORCH_TURNS or not known.options.descents:
        raise Refused("The market will still sell you torches. Buy those first.")

    def buy(ref: Referee) -> None:
        act(ref, SEAL)
        ref.emit(Goods("bought", TORCH, number(SEAL, "torches"), -price))

    return Intent(buy, "free")


@used(TOKEN, "town")
def _call_the_fence(known: Knowledge) -> Intent:
    arguments.afford(known, fee := number(TOKEN, "fee"))
    if not wares.only_found(known):
        raise Refused("The fence has nothing yet. Go deeper first.")

    def call(ref: Referee) -> None:
        act(ref, TOKEN)
        ref.emit(Goods("hired", gold=-fee))
        wares.add_from_below(ref, number(TOKEN, "goods"))

    return Intent(call, "free")


def has_a_way_home(known: Knowledge) -> bool:
    return bool(charges(known, HEARTHSTONE)) and known.goal not in known.party.pack


@used(HEARTHSTONE, "exploring")
def _go_home(known: Knowledge) -> Intent:
    if known.goal in known.party.pack:
        raise Refused("It will not carry what you came for.")

    def go_home(ref: Referee) -> None:
        act(ref, HEARTHSTONE)
        if valuables := homecoming.valuables(known):
            ref.emit(Goods("lost", max(valuables, key=lambda item: known.content.items[item].price), -1))
        stairs.to_town(ref)

    return Intent(go_home, to_town=True)
