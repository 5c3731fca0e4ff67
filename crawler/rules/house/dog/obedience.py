"""dog.obey: the referee rolls d100 against the dog's obedience to that command."""

from typing import Literal

from msgspec.structs import replace

from crawler.model.creatures import DOG, Dog, Trick
from crawler.model.events.house import DogCommanded
from crawler.model.knowledge import Knowledge
from crawler.rules.referee import Referee

RULE, SWITCH = "dog.obey", "dog"
NEVER_ON, CONFUSED_FROM = 10, 99
PATIENCE = 5  # failures
SULK_TURNS = "1d3+1"
DRILLS_A_POINT = 5
BY_SPELL = 70  # per cent, for a task that it was never taught


def is_sulking(known: Knowledge, dog: Dog, trick: str) -> bool:
    return trick in dog.tricks and known.clock < dog.tricks[trick].ignored_until


def call(
    ref: Referee, dog: Dog, trick: str, drill: bool = False
) -> Literal["obeyed", "ignored", "confused", "sulks"]:
    """Give a command once. Obeying in earnest is worth 1%, and so is obeying five times in drill."""
    record = replace(dog.tricks[trick], ignored_until=0) if trick in dog.tricks else None
    roll = ref.check(
        RULE,
        record.obedience if record else BY_SPELL,
        "1d100",
        DOG,
        fumble=lambda total: total % NEVER_ON == 0 or total >= CONFUSED_FROM,
    )
    result: Literal["obeyed", "ignored", "confused", "sulks"]
    result = "obeyed" if roll.success else "confused" if roll.total >= CONFUSED_FROM else "ignored"
    if record and roll.success:
        record.failures = 0
        drill = drill or record.earnest_at == (ref.known.clock, ref.known.rounds)  # once a turn or round
        _learn(ref.known, record, drill)
    elif record:
        record.failures += 1
        if record.failures >= PATIENCE and not (dog.devoted or dog.tyrant):
            record.failures, record.ignored_until = 0, ref.known.clock + ref.roll(RULE, SULK_TURNS, DOG)
            result = "sulks" if result == "ignored" else result
    ref.emit(DogCommanded(RULE, trick, result, record, drill))
    return result


def _learn(known: Knowledge, record: Trick, drill: bool) -> None:
    if drill:
        record.drilled = (record.drilled + 1) % DRILLS_A_POINT
    else:
        record.earnest_at = known.clock, known.rounds
    if not (drill and record.drilled):
        record.obedience = min(record.obedience + 1, 100)
