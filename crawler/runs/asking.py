"""Which real die a command wants next. It is tried on a copy of the world, with the faces given so far."""

from collections import Counter
from typing import NamedTuple

from crawler.model.commands import Command
from crawler.model.events.time import Roll
from crawler.model.knowledge import Knowledge
from crawler.model.world import World
from crawler.rules import game
from crawler.rules.core.referee import ROLLED_AGAINST_A_HERO
from crawler.runs.lines import Line
from crawler.runs.snapshots import Cursor
from crawler.text import dice_questions
from crawler.text.narration import narrate
from crawler.text.rolls import OPEN_ENDED

SHOWN = 3  # earlier rolls
# The referee rolls these in secret, but the players know that they are rolled, and what they need.
_SOUGHT = {
    "listen": ("door.listen",),
    "search": ("search.secret-door", "search.room-trap", "search.treasure-trap"),
}


class Wanted(NamedTuple):
    place: int  # among the command's dice, from 1
    name: tuple[str, str, int]  # its rule, who rolls, and which of their dice for that rule it is
    sides: int
    question: str
    so_far: list[str]


def next_die(world: World, command: Command, after: int, everyones: bool, secrets: bool) -> Wanted | None:
    """The first past that place. Without `secrets` it tells nothing that the players would not know."""
    trial = Cursor.at(Cursor(world).snapshot(), world.setup).world
    events, known = game.play(trial, command), trial.known
    place, counts, earlier = 0, Counter[tuple[str, str]](), list[Roll]()
    for index, roll in enumerate(events):
        if type(roll) is not Roll:
            continue
        visible = secrets or not roll.hidden
        asked = (everyones and visible) or _is_the_players(world.known, command, roll)
        for die in range(len(roll.faces)):
            place += 1
            counts[roll.rule, roll.who] += 1
            if asked and place > after:
                news = narrate(known, Line(0, "", events[:index]).as_seen().events)
                so_far = [it.text for it in news if it.tone != "quiet"][-1:]
                so_far += [dice_questions.result(known, it) for it in earlier[-SHOWN:]]
                name = roll.rule, roll.who, counts[roll.rule, roll.who]
                return Wanted(place, name, roll.sides, dice_questions.question(known, roll, die), so_far)
        if (asked or roll.rule in OPEN_ENDED) and (visible or roll.typed == len(roll.faces)):
            earlier.append(roll)
    return None


def _is_the_players(known: Knowledge, command: Command, roll: Roll) -> bool:
    if roll.hidden and (roll.stream or roll.rule not in _SOUGHT.get(command.verb, ())):
        return False
    return (roll.who == "party" or roll.who in known.people) and roll.rule not in ROLLED_AGAINST_A_HERO
