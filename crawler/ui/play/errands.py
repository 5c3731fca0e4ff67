"""Keys that keep going by themselves, one visible command at a time, until something happens."""

from collections.abc import Generator

from crawler.model.commands import Command
from crawler.model.events.doors import DoorHeld, DoorRattled
from crawler.model.events.fights import Afflicted, EncounterBegan, HeroDied, Hurt, Struck
from crawler.model.events.ground import ChestOpened, ClueSeen, Stopped, TrapSprung
from crawler.model.events.heroes import PersonMet
from crawler.model.knowledge import Knowledge
from crawler.model.plan import DOWN
from crawler.rules import chances
from crawler.runs.lines import Line

# Yields a command, and is sent the line that came of it.
Errand = Generator[Command, Line, None]

DANGER = (EncounterBegan, TrapSprung, HeroDied)
_NEWS = (*DANGER, ClueSeen, PersonMet, DoorRattled, ChestOpened)
_MOST_TRIES = 6  # at one stuck door


def journey(known: Knowledge, command: Command) -> Errand:
    """Travel or explore, resting when a rest is due. Exploring stops before anything that could be opened."""
    tries = 0
    while known.depth and not known.encounter and tries < _MOST_TRIES:
        if command.words == ("down",) and DOWN not in known.chart.scenery.values():
            return
        line = yield Command("rest") if chances.rest_due(known) else command
        stops = {event.why for event in line.events if isinstance(event, Stopped)}
        held = [event for event in line.events if isinstance(event, DoorHeld)]
        tries = tries + 1 if held else 0
        if any(isinstance(event, _NEWS) for event in line.events) or any(
            event.lock != "stuck" for event in held
        ):
            return
        if (command.verb == "explore" and stops & {"door", "chest"}) or command == Command.at("go", known.at):
            return


def fight_on(known: Knowledge) -> Errand:
    """Until this fight ends, a hero falls, or a blow leaves one badly hurt."""
    encounter = known.encounter
    while True:
        line = yield Command("fight")
        hurt = {event.target for event in line.events if isinstance(event, Struck) and event.damage}
        hurt |= {event.who for event in line.events if isinstance(event, Hurt | Afflicted)}
        if any(
            hero.id in hurt and (hero.conditions or 5 * hero.hp <= 2 * hero.max_hp) for hero in known.heroes
        ):
            return
        if known.encounter is None or known.encounter is not encounter:
            return
