"""The places in a run that are worth jumping to."""

from typing import Literal, NamedTuple

from crawler.model.events.exploring import Arrived, ChestOpened, Found, TrapSprung
from crawler.model.events.fights import Afflicted, EncounterBegan, HeroDied
from crawler.model.events.house import DogLost
from crawler.model.events.time import Roll, RunEnded
from crawler.runs.lines import Line

Kind = Literal["fight", "trap", "find", "near miss", "death", "depth", "note", "end"]

_SOMETHING_THERE = {"door", "cache", "trap", "noise"}  # a roll's truth


class Moment(NamedTuple):
    position: int
    turn: int
    kind: Kind
    secret: bool = False  # the party never knew of it


_ALWAYS: dict[type, Kind] = {
    EncounterBegan: "fight",
    TrapSprung: "trap",
    Found: "find",
    ChestOpened: "find",
    HeroDied: "death",
    DogLost: "death",
    Arrived: "depth",
    RunEnded: "end",
}


def moments_in(line: Line, position: int) -> list[Moment]:
    """Each kind of moment that a line holds, once, in the order that they came."""
    kinds: list[Kind] = []
    missed: list[int | None] = []  # squares
    for event in line.events:
        if type(event) is Roll:
            if event.truth in _SOMETHING_THERE and not event.success:
                missed.append(event.at)
        elif type(event) in _ALWAYS:
            kinds.append(_ALWAYS[type(event)])
        elif type(event) is Afflicted and event.condition == "dying":
            kinds.append("near miss")
    found = [Moment(position, line.turn, kind) for kind in dict.fromkeys(kinds)] if kinds else []
    if missed and "near miss" not in kinds and _never_came_up(missed, line):
        found.append(Moment(position, line.turn, "near miss", secret=True))
    return found


def _never_came_up(missed: list[int | None], line: Line) -> bool:
    """One hero's miss is no near miss if the next one found the thing, heard it or sprang it."""
    hit = {
        roll.at
        for roll in line.events
        if type(roll) is Roll and roll.success and roll.truth in _SOMETHING_THERE
    }
    return not hit.issuperset(missed)
