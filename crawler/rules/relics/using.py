"""relic.use: `use RELIC`, for those that are used on purpose."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from crawler.model.errors import Refused
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square
from crawler.rules.combat import heroes
from crawler.rules.core import arguments
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.moving import targets
from crawler.rules.relics.carrying import carried, charges

Place = Literal["exploring", "fight", "town"]
Planner = Callable[[Knowledge, arguments.Words], Intent]


class Use(NamedTuple):
    places: tuple[Place, ...]
    plan: Planner
    suits: targets.Suits | None = None  # the squares that it can be aimed at


USES: dict[str, Use] = {}


def used(relic: str, *places: Place) -> Callable[[Callable[[Knowledge], Intent]], None]:
    def register(plan: Callable[[Knowledge], Intent]) -> None:
        def with_no_words(known: Knowledge, said: arguments.Words) -> Intent:
            arguments.nothing_more(said)
            return plan(known)

        USES[relic] = Use(places, with_no_words)

    return register


def used_on(
    relic: str, suits: targets.Suits, *places: Place
) -> Callable[[Callable[[Knowledge, targets.Target], Intent]], None]:
    """On a door or a chest: the nearest that suits, or the one that the command names."""

    def register(plan: Callable[[Knowledge, targets.Target], Intent]) -> None:
        def aimed(known: Knowledge, said: arguments.Words) -> Intent:
            none = Refused("There is nothing in range for it to work on.")
            return plan(known, targets.choose(known, said, suits, none))

        USES[relic] = Use(places, aimed, suits)

    return register


def aims(known: Knowledge, relic: str) -> list[Square]:
    suits = USES[relic].suits
    return [it.at for it in targets.targets(known, suits)] if suits and known.depth else []


def usable(known: Knowledge) -> list[str]:
    """Those in the pack that are used on purpose, whether or not they can be now."""
    return [relic for relic in carried(known) if relic in USES]


def or_else(other: Planner) -> Planner:
    """The planner of `use`: for a relic, or the other for anything else."""

    def plan(known: Knowledge, said: arguments.Words) -> Intent:
        return _plan(known, said[0], said[1:]) if said and said[0] in carried(known) else other(known, said)

    return plan


def only_below(known: Knowledge, said: arguments.Words) -> Intent:
    raise Refused("That is done in the dungeon.")


def _plan(known: Knowledge, relic: str, said: arguments.Words) -> Intent:
    if not (use := USES.get(relic)):
        raise Refused("It works by itself, while it is in the pack.")
    if ("fight" if known.encounter else "exploring" if known.depth else "town") not in use.places:
        if use.places == ("fight",):
            raise Refused("That is for a fight.")
        if use.places == ("town",):
            raise Refused("That is done in town.")
        raise (
            Refused("Deal with the encounter first.")
            if known.depth
            else Refused("That is done in the dungeon.")
        )
    if not charges(known, relic):
        raise Refused("It has no charge left. Charges come back when you next come up to town.")
    if not known.able:
        raise Refused("Nobody can act now.")
    return use.plan(known, said)


def with_the_round(effect: Callable[[Referee], None]) -> Intent:
    """The relic acts in the party's half of a round, and the heroes still follow their orders."""

    def act(ref: Referee) -> None:
        effect(ref)
        heroes.fight(ref, close_in=False)

    return Intent(act, "fight")
