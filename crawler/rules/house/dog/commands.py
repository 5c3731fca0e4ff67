"""`dog …`: everything that a player can ask of the dog. Commands take no turn."""

from crawler.model.creatures import Dog
from crawler.model.errors import Refused
from crawler.model.events.house import DogOrdered, DogReleased
from crawler.model.knowledge import Knowledge
from crawler.rules.core import arguments, chances
from crawler.rules.core.referee import Intent, freely
from crawler.rules.house.dog import kennel, tricks
from crawler.rules.house.dog.obedience import SWITCH, is_sulking

_RELEASES = {word: trick for trick, word in tricks.RELEASE_WORDS.items()}


def plan_dog(known: Knowledge, said: arguments.Words) -> Intent:
    arguments.house_rule(known, SWITCH)
    what, rest, dog = arguments.word(said, 0), said[1:], known.party.dog
    if what in ("get", "train", "drill") and known.depth:
        raise Refused("That is done in town.")
    if what == "get":
        return kennel.plan_get(known, rest)
    if not dog:
        raise Refused("The party has no dog.")
    if what == "train":
        return kennel.plan_train(known, dog, rest)
    if what == "drill":
        return kennel.plan_drill(known, dog, rest)
    if what == "standing":
        eager = arguments.switch(arguments.word(rest, 0))
        called_off = [DogReleased(tricks.RULE, "attack")] if "attack" in dog.doing and not eager else []
        return freely(DogOrdered(tricks.RULE, eager), *called_off)
    if what in _RELEASES:
        return _release(dog, _RELEASES[what])
    return _command(known, dog, what, arguments.word(rest, 0))


def _release(dog: Dog, trick: str) -> Intent:
    if trick not in dog.doing:
        raise Refused("The dog is not doing that.")
    return freely(DogReleased(tricks.RULE, trick, told=True, called_off=dog.called_off or trick == "attack"))


def must_heed(known: Knowledge, dog: Dog, trick: str) -> None:
    arguments.able_hero(known, dog.master)
    if is_sulking(known, dog, trick):
        raise Refused("The dog is tired of that command, and will ignore it for a while.")


def _command(known: Knowledge, dog: Dog, trick: str, target: str) -> Intent:
    if trick not in dog.tricks and not (trick in tricks.TRICKS and chances.spell_in_force(known, "speak")):
        raise Refused("The dog does not know that command.")
    must_heed(known, dog, trick)
    if not tricks.can_do(known, trick):
        raise Refused("There is no call for that command here.")
    if target and trick in ("attack", "trip"):
        target = arguments.foe(known, target)
    elif target and trick == "protect":
        target = arguments.hero(known, target).id
    else:
        arguments.nothing_more((target,) if target else ())
    if trick in dog.doing and target in ("", dog.doing[trick]):
        raise Refused("The dog is doing that already.")
    return Intent(lambda ref: tricks.command(ref, dog, trick, target), "free")
