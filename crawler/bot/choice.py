"""What each part of the bot hands back: a command, and the reason that a demonstration shows."""

from collections.abc import Iterator
from typing import NamedTuple

from crawler.model.commands import Command


class Choice(NamedTuple):
    command: Command
    why: str
    sure: bool = False  # known to be allowed, so its route need not be worked out twice


# Best first. The bot takes the first that the rules allow, so a part need not repeat their refusals.
Choices = Iterator[Choice]


def say(why: str, verb: str, *words: object) -> Choice:
    return Choice(Command(verb, tuple(str(word) for word in words if word != "")), why)
