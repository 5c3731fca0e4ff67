"""table.dice: the faces of real dice, which a command carries as its last word: `listen dice:2=3,3=6`.

Each is a die's place among all that the command throws, from 1, and what it showed.
"""

import re

from crawler.model.commands import REAL_DICE, Command
from crawler.model.errors import Refused

Given = dict[int, int]

_PAIR = r"[1-9]\d{0,3}=[1-9]\d{0,2}"
_PAIRS = re.compile(rf"{_PAIR}(,{_PAIR})*")


def split(command: Command) -> tuple[Command, Given]:
    if not command.has_real_dice:
        return command, {}
    pairs = command.words[-1].removeprefix(REAL_DICE)
    if not _PAIRS.fullmatch(pairs):
        raise Refused("Real dice are each a place and a face, such as “dice:1=3,2=6”.")
    given = {int(place): int(face) for place, face in (pair.split("=") for pair in pairs.split(","))}
    return Command(command.verb, command.words[:-1]), given


def joined(command: Command, given: Given) -> Command:
    if not given:
        return command
    pairs = ",".join(f"{place}={face}" for place, face in given.items())
    return Command(command.verb, (*command.words, REAL_DICE + pairs))
