"""rest.due: after each hour the party rests a turn, or fights at −1 until it does."""

from crawler.model.creatures import Creature
from crawler.model.events.fights import Healed, Tired
from crawler.model.events.time import RestDue, Rested, RestSpoiled, Waited
from crawler.model.knowledge import Knowledge
from crawler.rules.core import arguments, constants, hooks
from crawler.rules.core.referee import Intent, Referee


def plan_rest(known: Knowledge, said: arguments.Words) -> Intent:
    arguments.nothing_more(said)
    return Intent(lambda ref: None, "rest")


def plan_wait(known: Knowledge, said: arguments.Words) -> Intent:
    arguments.nothing_more(said)
    return Intent(lambda ref: ref.emit(Waited()))


def keep_count(ref: Referee) -> None:
    """At the end of a turn."""
    party, hour = ref.known.party, ref.known.options.rest_after
    if party.resting:
        take(ref)
    elif party.active in (hour, hour + 1):
        ref.emit(RestDue(overdue=party.active > hour))


def spoil(ref: Referee) -> None:
    """By a fight or a flight. The rest is still owed, but the party has not chosen to go on."""
    if ref.known.party.resting:
        ref.emit(RestSpoiled(active=False))


def healing(creature: Creature) -> int:
    """The hit points that a rest would give back."""
    return min(-(-creature.fresh_wounds // constants.BOUND_SHARE), creature.max_hp - creature.hp)


def take(ref: Referee) -> None:
    heroes = ref.known.heroes
    bound = [(hero, healing(hero)) for hero in heroes]
    ref.emit(Rested(in_town=not ref.known.depth))
    for hero, hp in bound:
        if hp:
            ref.emit(Healed(hero.id, hp, "rest"))
    if tired := tuple(hero.id for hero in heroes if hero.fatigue):
        ref.emit(Tired(tired, -1))
    hooks.RESTED(ref.known, ref)
