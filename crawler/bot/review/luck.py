"""How the dice of a stretch compared with their odds."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from crawler.model.events.base import Event
from crawler.model.events.time import Roll
from crawler.rules.combat import odds
from crawler.text.tallies import chance_of

Sort = Literal["our blows", "their blows", "saves"]


class Count(NamedTuple):
    rolls: int = 0
    expected: float = 0
    observed: int = 0


def dice_of(events: Iterable[Event]) -> dict[Sort, Count]:
    """Dice that a person typed in count too: they were the party's luck."""
    counts: dict[Sort, Count] = {}

    def add(sort: Sort, chance: float, success: bool) -> None:
        rolls, expected, observed = counts.get(sort, Count())
        counts[sort] = Count(rolls + 1, expected + chance, observed + success)

    attack = None
    for roll in events:
        if type(roll) is not Roll:
            continue
        if roll.rule == "combat.attack":
            attack = roll
        elif roll.rule == "combat.defence" and attack:
            chance = odds.between(odds.Attack(_number(attack)), odds.Defence(_number(roll))).hit
            add("their blows" if _is_a_foe(attack) else "our blows", chance, attack.total > roll.total)
            attack = None
        elif roll.rule == "save" and roll.target is not None and not _is_a_foe(roll):
            chance = chance_of(
                roll.rule, len(roll.faces), roll.sides, roll.target - _number(roll), roll.needs
            )
            add("saves", chance, bool(roll.success))
    return counts


def _number(roll: Roll) -> int:
    return roll.total - sum(roll.faces)


def _is_a_foe(roll: Roll) -> bool:
    return "#" in roll.who
