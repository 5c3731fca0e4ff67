"""`ready`: all that a visit to town needs when there is nothing to decide."""

from collections.abc import Callable
from contextlib import suppress

from crawler.model.errors import Refused
from crawler.model.knowledge import Knowledge
from crawler.rules.core import arguments
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.town import inn, market, training

# Light comes first, since a party that cannot pay for everything needs it most.
_ERRANDS = (market.plan_restock, training.plan_train, inn.plan_heal)


def plan_ready(known: Knowledge, said: arguments.Words) -> Intent:
    arguments.nothing_more(said)
    if not any(_planned(known, errand) for errand in _ERRANDS):
        raise Refused("The party is as ready as its gold can make it.")

    def make_ready(ref: Referee) -> None:
        for errand in _ERRANDS:
            if intent := _planned(known, errand):
                for event in intent.declare:
                    ref.emit(event)
                intent.act(ref)

    return Intent(make_ready, "free")


def _planned(known: Knowledge, errand: Callable[[Knowledge, arguments.Words], Intent]) -> Intent | None:
    with suppress(Refused):
        return errand(known, ())
    return None
