"""dog.obey: the referee rolls d100 against the dog's obedience to that command."""

from typing import Literal

from msgspec.structs import replace

from crawler.model.creatures import DOG, Dog, Trick
from crawler.model.events.house import DogCommanded
from crawler.model.knowledge import Knowledge
from crawler.rules.core.referee import Referee

RULE, SWITCH = "dog.obey", "dog"
NEVER_ON, CONFUSED_FROM = 10, 99
PATIENCE = 5  # failures
SULK_TURNS = "1d3+1"
DRILLS_A_POINT = 5
BY_SPELL = 25  # per cent, for a task that it was never taught: less than any teaching gives


def obedience_to(dog: Dog, trick: str) -> int:
    """A task given by spell is never surer than a taught command."""
    if trick in dog.tricks:
        return dog.tricks[trick].obedience
    return min([BY_SPELL, *(taught.obedience for taught in dog.tricks.values())])


def _record(dog: Dog, trick: str) -> Trick:
    return dog.tricks.get(trick) or dog.tasks.get(trick) or Trick(0)


def _falls_in(known: Knowledge, in_turn: bool) -> int:
    """The turn of a command, on the clock. One given between turns falls in the next."""
    return known.clock if in_turn or known.encounter else known.clock + 1


def is_sulking(known: Knowledge, dog: Dog, trick: str, in_turn: bool = False) -> bool:
    return _falls_in(known, in_turn) <= _record(dog, trick).ignored_until


def failures(known: Knowledge, dog: Dog, trick: str, in_turn: bool = False) -> int:
    """Only repeats within one turn try its patience."""
    record = _record(dog, trick)
    return record.failures if record.failed_at == _falls_in(known, in_turn) else 0


def call(
    ref: Referee, dog: Dog, trick: str, drill: bool = False
) -> Literal["obeyed", "ignored", "confused", "sulks"]:
    """Give a command once. Obeying in earnest is worth 1%, and so is obeying five times in drill."""
    known, taught = ref.known, trick in dog.tricks
    record = replace(_record(dog, trick), obedience=obedience_to(dog, trick), ignored_until=0)
    roll = ref.check(
        RULE,
        record.obedience,
        "1d100",
        DOG,
        fumble=lambda total: total % NEVER_ON == 0 or total >= CONFUSED_FROM,
    )
    result: Literal["obeyed", "ignored", "confused", "sulks"]
    result = "obeyed" if roll.success else "confused" if roll.total >= CONFUSED_FROM else "ignored"
    if roll.success:
        record.failures = record.failed_at = 0
        drill = drill or record.earnest_at == (known.clock, known.rounds)  # once a turn or round
        if taught:
            _learn(known, record, drill)
    else:
        record.failures = failures(known, dog, trick, ref.in_turn) + 1
        record.failed_at = _falls_in(known, ref.in_turn)
        if record.failures >= PATIENCE and not (dog.devoted or dog.tyrant):
            record.failures, record.ignored_until = 0, known.clock + ref.roll(RULE, SULK_TURNS, DOG)
            result = "sulks" if result == "ignored" else result
    ref.emit(DogCommanded(RULE, trick, result, record, drill, by_spell=not taught))
    return result


def _learn(known: Knowledge, record: Trick, drill: bool) -> None:
    if drill:
        record.drilled = (record.drilled + 1) % DRILLS_A_POINT
    else:
        record.earnest_at = known.clock, known.rounds
    if not (drill and record.drilled):
        record.obedience = min(record.obedience + 1, 100)
