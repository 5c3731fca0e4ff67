"""Playing a stretch of a game again, on a copy of the world and with fresh dice."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from crawler.model.commands import Command
from crawler.model.errors import Refused
from crawler.model.events.base import Event
from crawler.model.events.fights import EncounterEnded, Healed, HeroDied, Hurt, RoundBegan, Struck
from crawler.model.events.lives import Captured
from crawler.model.events.time import DiceCleared, Reseeded, RunEnded
from crawler.model.knowledge import Knowledge
from crawler.model.world import World
from crawler.rules import game
from crawler.runs.snapshots import Cursor

LONGEST = 40  # rounds of one encounter
MOST_COMMANDS = 600


class Outcome(NamedTuple):
    """What came of a stretch, in the run itself or in one try."""

    ending: str  # of the run, if it ended
    lost: tuple[str, ...]  # heroes who died or were left behind
    wounds: int  # hit points, whether or not they were healed again
    beat_them: bool
    rounds: int
    commands: int = 0

    @property
    def lived(self) -> bool:
        return self.ending != "wiped"


class Start:
    """A world as it stood, to be played on from any number of times."""

    def __init__(self, world: World) -> None:
        self._snapshot, self._setup = Cursor(world).snapshot(), world.setup

    def with_dice(self, seed: str) -> World:
        world = Cursor.at(self._snapshot, self._setup).world
        for event in (DiceCleared(), Reseeded(seed)):
            event.apply(world)
        return world


def hit_points(known: Knowledge) -> dict[str, int]:
    return {hero.id: hero.hp for hero in known.heroes}


def outcome_of(events: Iterable[Event], before: dict[str, int], commands: int = 0) -> Outcome:
    """`before` has each hero's hit points."""
    hp, ending, lost, wounds, beat_them, rounds = dict(before), "", [], 0, False, 0
    for event in events:
        if isinstance(event, Struck | Hurt | Healed):
            who = event.target if isinstance(event, Struck) else event.who
            if who in hp:
                change = event.hp if isinstance(event, Healed) else -min(event.damage, hp[who])
                hp[who] += change
                wounds -= min(change, 0)
        elif isinstance(event, HeroDied | Captured) and event.who in hp:
            lost.append(event.who)
        elif isinstance(event, RoundBegan):
            rounds += 1
        elif isinstance(event, EncounterEnded):
            beat_them |= event.outcome == "won"
        elif isinstance(event, RunEnded):
            ending = event.ending.outcome
    return Outcome(ending, tuple(dict.fromkeys(lost)), wounds, beat_them, rounds, commands)


def play_out(world: World, commands: Iterable[Command]) -> Outcome:
    """Until they run out or are refused, the run ends, or a fight drags on."""
    known, given = world.known, 0
    before = hit_points(known)
    events: list[Event] = []
    longest = LONGEST + (known.encounter.round if known.encounter else 0)
    for command in islice(commands, MOST_COMMANDS):
        try:
            events += game.play(world, command)
        except Refused:
            break
        given += 1
        if known.ending or (known.encounter and known.encounter.round >= longest):
            break
    return outcome_of(events, before, given)
