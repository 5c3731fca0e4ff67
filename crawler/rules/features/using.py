"""feature.choice and feature.secret: choosing at a feature, and listening to one."""

from functools import partial

from crawler.model.creatures import Hero
from crawler.model.errors import Refused
from crawler.model.events.exploring import Found
from crawler.model.events.features import FeatureListened, FeatureUsed
from crawler.model.features import FREE, MOST_CHOICES
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square
from crawler.rules.core import arguments, hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.doors import listening
from crawler.rules.features import outcomes, prices
from crawler.rules.moving import targets
from crawler.rules.moving.walking import once_there


def can_use(known: Knowledge, at: Square) -> bool:
    feature = known.chart.features.get(at)
    return feature is not None and bool(feature.choices or feature.secret) and not known.encounter


def can_listen(known: Knowledge, at: Square, alone: Hero | None = None) -> bool:
    feature = known.chart.features.get(at)
    return feature is not None and feature.secret == "listen" and bool(listening.listeners(known, at, alone))


def can_listen_at_either(known: Knowledge, at: Square, alone: Hero | None = None) -> bool:
    return listening.can_listen(known, at, alone) or can_listen(known, at, alone)


def plan_choose(known: Knowledge, said: arguments.Words) -> Intent:
    """`choose NUMBER [X Y]`"""
    none = Refused("There is nothing to make a choice at within 30 ft.")
    number = arguments.number(arguments.word(said, 0), 1, MOST_CHOICES)
    target = targets.choose(known, said[1:], can_use, none)
    choices = known.chart.features[target.at].choices
    if number > len(choices):
        raise Refused("It offers no such choice.")
    prices.check(known, choices[number - 1])
    return Intent(once_there(target, lambda ref: _choose(ref, target.at, number - 1)))


def _choose(ref: Referee, at: Square, index: int) -> None:
    choice = ref.world.terrain.fixtures[at].choices[index]
    ref.emit(FeatureUsed(at, choice.name, None if choice.pay == FREE else choice.pay, choice.name_id))
    prices.pay(ref, choice.pay)
    outcomes.set_off(ref, choice)


def plan_listen(known: Knowledge, said: arguments.Words) -> Intent:
    """At a door or a feature, whichever is meant."""
    said, alone = arguments.by_hero(known, said)
    if any(can_listen(known, at, alone) for at in known.chart.features):
        none = Refused("There is nothing to listen at within 30 ft.")
        target = targets.choose(known, said, partial(can_listen_at_either, alone=alone), none)
        if can_listen(known, target.at):
            return Intent(once_there(target, lambda ref: _listen(ref, target.at, alone), alone))
    return listening.plan_listen(known, said, alone)


def _listen(ref: Referee, at: Square, alone: Hero | None) -> None:
    spoiled = any(hooks.LISTENING(ref.known, ref))
    truth = "spoiled" if spoiled else "noise" if at in ref.world.here.concealed else "nothing"
    hearer = listening.take_tries(ref, listening.listeners(ref.known, at, alone), at, truth)
    ref.emit(FeatureListened(at, bool(hearer)))
    if hearer:
        ref.emit(Found("feature", at, hearer))
