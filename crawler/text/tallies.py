"""Expected against rolled: how often each rule's dice should have succeeded, and how often they did."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from crawler.model.events.base import Event
from crawler.model.events.time import Roll
from crawler.rules.house.dog import obedience


class Row(NamedTuple):
    rule: str
    rolls: int
    expected: float
    observed: int


def meets(rule: str, total: int, target: int, needs: str) -> bool:
    if rule == obedience.RULE and not (total % obedience.NEVER_ON and total < obedience.CONFUSED_FROM):
        return False
    return total <= target if needs == "at most" else total >= target


@cache
def _ways(dice: int, sides: int) -> tuple[int, ...]:
    """In how many ways each total comes up, from the least."""
    if not dice:
        return (1,)
    running = [*[0] * (sides - 1), *accumulate((*_ways(dice - 1, sides), *[0] * (sides - 1)), initial=0)]
    return tuple(later - earlier for earlier, later in zip(running, running[sides:], strict=False))


@cache
def chance_of(rule: str, dice: int, sides: int, target: int, needs: str = "at most") -> float:
    """That the dice alone meet a target."""
    totals = enumerate(_ways(dice, sides), dice)
    return sum(ways for total, ways in totals if meets(rule, total, target, needs)) / sum(_ways(dice, sides))


class Tally:
    """Counts every roll that had a target. Dice that a person typed in are left out."""

    def __init__(self) -> None:
        # Whole counts by kind of throw, so that tallies merged in any order give the same rows.
        self._throws: Counter[tuple[str, int, int, int, str]] = Counter()
        self._successes: Counter[str] = Counter()

    def add(self, events: Iterable[Event]) -> None:
        for roll in events:
            if type(roll) is Roll and roll.target is not None and not roll.typed:
                added = roll.total - sum(roll.faces)
                self._throws[roll.rule, len(roll.faces), roll.sides, roll.target - added, roll.needs] += 1
                self._successes[roll.rule] += bool(roll.success)

    def merge(self, other: "Tally") -> None:
        self._throws.update(other._throws)
        self._successes.update(other._successes)

    def rows(self) -> list[Row]:
        """In order of rule id."""
        rows: dict[str, Row] = {}
        for throw, count in sorted(self._throws.items()):
            rule = throw[0]
            row = rows.get(rule) or Row(rule, 0, 0.0, self._successes[rule])
            rows[rule] = row._replace(
                rolls=row.rolls + count, expected=row.expected + count * chance_of(*throw)
            )
        return list(rows.values())
