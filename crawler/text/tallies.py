"""Expected against rolled: how often each rule's dice should have succeeded, and how often they did."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import NamedTuple

from crawler.model.events.base import Event
from crawler.model.events.time import Roll
from crawler.rules.house.dog import obedience


class Row(NamedTuple):
    rule: str
    rolls: int
    expected: float
    observed: int


@cache
def chance_of(rule: str, dice: int, sides: int, target: int, needs: str = "at most") -> float:
    """That the dice alone meet a target."""
    totals = [sum(faces) for faces in product(range(1, sides + 1), repeat=dice)]
    good = [total for total in totals if (total <= target if needs == "at most" else total >= target)]
    if rule == obedience.RULE:
        good = [total for total in good if total % obedience.NEVER_ON and total < obedience.CONFUSED_FROM]
    return len(good) / len(totals)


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
