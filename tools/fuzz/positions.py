"""Positions out of the bot's games, so that random input starts where it would never get by itself."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from crawler.bot.player import Bot
from crawler.dungeons.loading import shipped_maps
from crawler.model.commands import Command
from crawler.model.knowledge import Knowledge
from crawler.model.setup import Setup
from crawler.parties.companies import COMPANIES
from crawler.rules.campaign import pacts
from crawler.rules.doors.plans import PLANS
from crawler.rules.party import people
from crawler.rules.preparing import map_for, prepare
from crawler.rules.relics import using
from crawler.runs import challenge_codes
from crawler.runs.run import Run
from crawler.runs.work import finished

MOST_COMMANDS = 3000
EARLY, DEEP = 12, 5  # a turn, a depth
NEAR_THE_END = 3  # commands


class Position(NamedTuple):
    game: Path
    commands: int

    def copied_to(self, path: Path | None) -> Run:
        return finished(Run.branching(self.game, self.commands, path))


class Positions:
    """Sorted by situation, and then by what the bot did next. Each is as likely, however rare."""

    def __init__(self, folder: Path, seed: str, games: int) -> None:
        self.by_situation: dict[str, dict[str, list[Position]]] = defaultdict(lambda: defaultdict(list))
        for number in range(games):
            self._play(_setup(f"{seed}-{number}", number), folder / f"bot-{number}.jsonl")

    def _play(self, setup: Setup, path: Path) -> None:
        run, bot = Run.start(setup, path), Bot()
        while not run.known.ending and run.position < MOST_COMMANDS:
            command = bot.choose(run.known)
            for situation in _situations(run.known, command):
                self.by_situation[situation][command.verb].append(Position(path, run.position))
            run.play(command)
        if ending := run.known.ending:
            self.by_situation["the end"][ending.outcome].append(Position(path, run.position))
            self.by_situation["near the end"][ending.outcome].append(
                Position(path, run.position - NEAR_THE_END)
            )
        run.close()

    def pick(self, dice: Random, *situations: str) -> Position:
        """From one of these, or from any if the games had none of them."""
        there = [it for it in situations if it in self.by_situation] or list(self.by_situation)
        return dice.choice(dice.choice(list(self.by_situation[dice.choice(there)].values())))


def _setup(seed: str, number: int) -> Setup:
    """The first is an ordinary game; every fourth is a map or a challenge, and every fourth has veterans."""
    party = COMPANIES[number % len(COMPANIES)]
    if number % 4 != 3:
        return prepare(seed, party=party, level=(6, 11, 16)[number // 4 % 3] if number % 4 == 2 else 1)
    name = ["", *shipped_maps()][number // 4 % (len(shipped_maps()) + 1)]
    if not name:
        return challenge_codes.challenge(challenge_codes.fresh())
    return prepare(seed, map_for(name, seed, party, 1, {}).dungeon, party)


def situation_of(known: Knowledge) -> str:
    if known.ending:
        return "the end"
    if not known.depth:
        return "town"
    if known.encounter:
        return "a fight"
    if known.pursuit:
        return "the flight"
    return "early" if known.turn < EARLY else "deep" if known.depth >= DEEP else "exploring"


def _situations(known: Knowledge, command: Command) -> Iterator[str]:
    yield situation_of(known)
    if command.verb == "choose":
        yield "a set piece"
    if command.verb in PLANS:
        yield "a heard lair"
    if known.depth and not known.encounter and people.at_hand(known):
        yield "someone to talk to"
    if known.depth and not known.encounter and pacts.at_hand(known):
        yield "a faction"
    if command.verb in ("use", "open", "pick") and any(
        len(using.aims(known, it)) > 1 for it in using.usable(known)
    ):
        yield "a relic to aim"
    if known.captives:
        yield "a captive"
