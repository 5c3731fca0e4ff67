"""One game, played by the bot to its end."""

import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import median

from crawler.bot.habits import Habits
from crawler.bot.player import Bot
from crawler.bot.sim.measures import is_commuting, shortcuts_opened
from crawler.bot.sim.variety import Things
from crawler.model.commands import Command
from crawler.model.errors import BadInput, Refused
from crawler.model.events.base import Event
from crawler.model.events.campaign import DescentEnded
from crawler.model.events.fights import EncounterBegan, RoundBegan
from crawler.model.events.time import TurnBegan
from crawler.model.knowledge import Knowledge
from crawler.model.party import SPIKE
from crawler.model.setup import Setup
from crawler.model.world import World
from crawler.rules import game
from crawler.runs.run import Run
from crawler.text.tallies import Tally

OUTCOMES = ("won", "wiped", "retired", "late", "unfinished", "stuck", "crashed")
VETERAN = 6  # the level at which the last of the house rules open
PATIENCE = 1500  # commands in which nothing is seen, tried, taken or learned


@dataclass
class Trial:
    seed: str
    outcome: str = "unfinished"
    trouble: str = ""  # why it is stuck or crashed
    file: str = ""  # where it is kept
    cause: str = ""  # of a wipe
    score: int = 0
    turns: int = 0
    commands: int = 0  # that spent a turn or a round
    depth: int = 0  # where it ended
    deepest: int = 0
    deaths: list[str] = field(default_factory=list)  # what killed each hero
    veteran_turn: int | None = None  # when first every hero in the party had reached level 6
    encounters: int = 0
    before_the_lamp: int = 0  # of `commands`
    commuting: int = 0  # of those, spent on known ground and stairs
    levels: list[float] = field(default_factory=list)  # the party's median, as each descent began
    light_left: list[int] = field(default_factory=list)  # each time it came up without the Lamp
    took_the_lamp: bool = False
    spikes: int = 0  # in the pack as it did
    shortcuts: int = 0  # opened by then
    scars: int = 0
    things: Things = field(default_factory=Things)
    tally: Tally = field(default_factory=Tally)


def play_out(
    setup: Setup, habits: Habits, most_turns: int, path: Path | None = None, dice: str = ""
) -> Trial:
    """A failure of the game or the bot is an outcome. Only a file that cannot be kept is an error."""
    trial, run, bot = Trial(setup.seed), None, Bot(habits)
    try:
        if path:
            run = Run.start(setup, path)
            run.file.mark("bot")
            world, play = run.world, partial(_recorded, run, bot)
        else:
            world = game.begin(setup)[0]
            play = partial(game.play, world)
        if dice:
            play(Command("reseed", (dice,)))
        _play(trial, world, bot, play, most_turns)
    except BadInput:
        raise
    except Exception as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        trial.outcome, trial.trouble = "crashed", f"{error!r} ({Path(where.filename).name}:{where.lineno})"
    finally:
        if run:
            run.close()
            trial.file = str(run.path)
    if run and run.file.trouble:
        raise run.file.trouble
    return trial


def _recorded(run: Run, bot: Bot, command: Command) -> list[Event]:
    if bot.why:
        run.file.explain(bot.why)
    events = run.play(command).events
    if run.file.trouble:
        raise run.file.trouble
    return events


def _play(
    trial: Trial, world: World, bot: Bot, play: Callable[[Command], list[Event]], most_turns: int
) -> None:
    known, progress, given, below = world.known, 0, 0, False
    while not known.ending and known.turn < most_turns and not trial.trouble:
        if known.depth and not below:
            trial.levels.append(median(hero.level for hero in known.heroes))
        below = bool(known.depth)
        command, moment = bot.choose(known), (known.turn, known.rounds)
        try:
            _count(trial, known, command, play(command), trial.took_the_lamp)
        except Refused as refusal:
            trial.outcome, trial.trouble = "stuck", f"{command}: {refusal}"
        if known.pursuit and not trial.took_the_lamp:
            trial.took_the_lamp = True
            trial.spikes, trial.shortcuts = known.party.pack.get(SPIKE, 0), shortcuts_opened(world)
        given += 1
        trial.turns = known.turn
        trial.commands += moment != (known.turn, known.rounds)
        if trial.veteran_turn is None and (given == 1 or not known.depth) and _all_veterans(known):
            trial.veteran_turn = known.turn
        if given % PATIENCE == 0:
            progress, before = _progress(known), progress
            if progress == before:
                trial.outcome, trial.trouble = "stuck", f"{command}: {bot.why}"
    trial.depth, trial.deepest = known.depth, known.deepest
    trial.deaths = [cause for who, cause in known.fallen.items() if known.people[who].role == "dead"]
    trial.scars = sum(len(hero.scars) for hero in known.people.values())
    trial.things.close(known)
    if known.ending:
        trial.outcome, trial.cause, trial.score = known.ending.outcome, known.ending.cause, known.ending.score


def _count(trial: Trial, known: Knowledge, command: Command, events: list[Event], carrying: bool) -> None:
    trial.tally.add(events)
    trial.things.note(known, events)
    kinds = set(map(type, events))
    if EncounterBegan in kinds:
        trial.encounters += sum(type(event) is EncounterBegan for event in events)
    if not carrying and not kinds.isdisjoint((TurnBegan, RoundBegan)):
        trial.before_the_lamp += 1
        trial.commuting += is_commuting(known, command, events)
    if DescentEnded in kinds:
        trial.light_left += [event.light for event in events if type(event) is DescentEnded]


def _all_veterans(known: Knowledge) -> bool:
    return bool(known.heroes) and all(hero.level >= VETERAN for hero in known.heroes)


def _progress(known: Knowledge) -> int:
    """It grows with anything new, but not with wanderers slain: a party going in circles meets those too."""
    total = known.banked
    for chart in known.charts.values():
        total += len(chart.seen) + sum(chest.open for chest in chart.chests.values())
        total += sum(len(who) for places in chart.tried.values() for who in places.values())
    return total
