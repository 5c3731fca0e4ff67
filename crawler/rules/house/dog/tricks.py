"""dog.noise: the ten commands. Each lasts until its release word, or until it has run its course."""

from crawler.model.creatures import DOG, Dog
from crawler.model.events.fights import Reacted
from crawler.model.events.house import DogDoes, DogReleased
from crawler.model.knowledge import Knowledge
from crawler.rules.core import chances, hooks
from crawler.rules.core.referee import Referee
from crawler.rules.house.dog import errands
from crawler.rules.house.dog.obedience import PATIENCE, SWITCH, call, is_sulking

RULE = errands.RULE
RELEASE_WORDS = {
    "attack": "enough", "quiet": "speak", "watch": "easy", "sniff": "leave", "fetch": "give",
    "track": "back", "bark": "hush", "protect": "free", "trip": "off", "carry": "down",
}  # fmt: skip
TRICKS = tuple(RELEASE_WORDS)
IN_A_FIGHT = ("attack", "bark", "protect", "trip")
UNTIL_A_REST = ("watch", *errands.ERRANDS)  # or until an encounter
NOISE = 4  # in 6, that an unhushed dog spoils listening
CARRIES = 150  # coins


def is_fit(dog: Dog) -> bool:
    """A badly hurt dog is kept out of the fight."""
    return 3 * dog.hp > dog.max_hp


def can_do(known: Knowledge, trick: str) -> bool:
    """Whether there is anything here to do it to."""
    if not known.depth or (trick in IN_A_FIGHT) != bool(known.encounter):
        return False
    if trick == "bark":
        return known.encounter is not None and "fright" not in known.encounter.morale_checks
    return trick != "fetch" or errands.pile_in_sight(known) is not None


def command(ref: Referee, dog: Dog, trick: str, target: str = "", needed: bool = False) -> bool:
    """Give a command, and let the dog do as it sees fit. On 99 or 100 it does something else."""
    known = ref.known
    result = call(ref, dog, trick, drill=not (needed or _serves_a_purpose(known, trick)))
    if result == "obeyed":
        _take_up(ref, dog, trick, target)
    elif result == "confused":
        others = [it for it in dog.tricks if it != trick and it not in dog.doing and can_do(known, it)]
        if others:
            _take_up(ref, dog, ref.pick("dog.obey", others), "")
    return result == "obeyed"


def insist(ref: Referee, dog: Dog, trick: str) -> None:
    """Repeat a command that is needed, if the dog knows it and is not doing it."""
    if trick in dog.tricks and trick not in dog.doing:
        repeat(ref, dog, trick)


def repeat(ref: Referee, dog: Dog, trick: str) -> bool:
    """Until it is obeyed, up to five times."""
    for _ in range(PATIENCE):
        if is_sulking(ref.known, dog, trick, ref.in_turn):
            break
        if command(ref, dog, trick, needed=True):
            return True
    return False


def _serves_a_purpose(known: Knowledge, trick: str) -> bool:
    """Whether a command is given in earnest, as far as the party can tell. Any other is drill."""
    if trick in errands.ERRANDS:
        return errands.is_worth_trying(known, trick)
    if trick == "carry":
        weight, limit = chances.load(known)
        return weight > limit
    if trick == "watch":  # over those who are about to rest
        return chances.rest_due(known)
    return trick in IN_A_FIGHT


def _take_up(ref: Referee, dog: Dog, trick: str, target: str) -> None:
    known = ref.known
    if trick in errands.ERRANDS:
        errands.run(ref, dog, trick, first=True)
        return
    if trick == "protect":
        target = target or min((hero for hero in known.heroes if hero.hp), key=lambda hero: hero.hp).id
    ref.emit(DogDoes(RULE, trick, target, lasting=True))
    if trick != "protect" and known.encounter and known.encounter.mood != "attack":
        ref.emit(Reacted("attack"))


def release(ref: Referee, *tricks: str) -> None:
    if (dog := ref.known.party.dog) and dog.doing:
        for trick in tricks:
            if trick in dog.doing:
                ref.emit(DogReleased(RULE, trick))


@hooks.LISTENING.register(SWITCH)
def _spoils_listening(ref: Referee) -> bool | None:
    dog = ref.known.party.dog
    if not dog:
        return None
    insist(ref, dog, "quiet")
    return "quiet" not in dog.doing and bool(ref.check(RULE, NOISE, who=DOG).success)


@hooks.ENCOUNTER_ENDED.register(SWITCH)
def _call_off(ref: Referee) -> None:
    release(ref, *IN_A_FIGHT, *UNTIL_A_REST)


@hooks.RESTED.register(SWITCH)
def _stand_down(ref: Referee) -> None:
    release(ref, *UNTIL_A_REST)


@hooks.TURN_ENDED.register(SWITCH)
def _carry_on(ref: Referee) -> None:
    """It keeps quiet for one turn, and keeps at its watch and its errands until the party has rested."""
    known, dog = ref.known, ref.known.party.dog
    if not dog or not dog.doing:
        return
    release(ref, "quiet")
    for trick in errands.ERRANDS if known.depth and not known.encounter else ():
        if trick in dog.doing:
            errands.run(ref, dog, trick)


@hooks.WATCHFUL.register(SWITCH)
def _on_watch(known: Knowledge) -> bool | None:
    return bool(known.party.dog and "watch" in known.party.dog.doing)


@hooks.CARRYING.register(SWITCH)
def _panniers(known: Knowledge) -> int | None:
    return CARRIES if known.party.dog and "carry" in known.party.dog.doing else None
