"""Keys that keep going by themselves, one visible command at a time, until something happens."""

from collections.abc import Generator

from crawler.model.commands import Command
from crawler.model.depth_map import DOWN
from crawler.model.events.campaign import Seized
from crawler.model.events.doors import DoorHeld, DoorRattled, Spiked
from crawler.model.events.exploring import ChestOpened, ClueSeen, Stopped, TrapSprung, Walked
from crawler.model.events.features import FeatureSeen, Happened
from crawler.model.events.fights import EncounterBegan, HeroDied
from crawler.model.events.heroes import PersonMet
from crawler.model.events.house import DogLost
from crawler.model.events.time import RunEnded
from crawler.model.knowledge import Knowledge
from crawler.rules.campaign.spiking import door_to_spike
from crawler.rules.combat import easy
from crawler.rules.core import chances
from crawler.runs.lines import Line
from crawler.text.language import _
from crawler.ui.play.alarm import Alarm

# Yields a command, and is sent the line that came of it. It may return a word on why it stopped.
Repeater = Generator[Command, Line, str | None]

HOME = Command("go", ("out",))
_NEWS = (ClueSeen, Happened, PersonMet, DoorRattled, ChestOpened)
_HOLD_UPS = (EncounterBegan, TrapSprung, Seized, RunEnded)
_MOST_TRIES = 6  # at one stuck door
STALEMATE = 10  # rounds in which the foes are worn down no further


def journey(known: Knowledge, command: Command) -> Repeater:
    """Travel or explore, resting when a rest is due. Exploring stops before anything that could be opened."""
    tries, alarm = 0, Alarm(known, leaving=command == HOME)
    while known.depth and not known.encounter and tries < _MOST_TRIES:
        if command.words == ("down",) and DOWN not in known.chart.scenery.values():
            break
        line = yield Command("rest") if chances.rest_due(known) and not known.pursuit else command
        stops = {event.why for event in line.events if isinstance(event, Stopped)}
        held = [event for event in line.events if isinstance(event, DoorHeld)]
        tries = tries + 1 if held else 0
        if alarm.is_raised_by(line):
            return None if known.encounter else alarm.shortage.warning
        if any(isinstance(event, _NEWS) for event in line.events) or any(
            event.lock != "stuck" for event in held
        ):
            break
        if "trigger" in stops or any(isinstance(it, FeatureSeen) and not it.dressing for it in line.events):
            break
        if (command.verb == "explore" and stops & {"door", "chest", "winch"}) or command == Command.at(
            "go", known.at
        ):
            break
    return None


def spike_behind(known: Knowledge) -> Repeater:
    """Run through the next door on the way out, unless one has just been passed, and spike it shut."""
    while door_to_spike(known):
        line = yield Command("spike", ("behind",))
        if any(isinstance(event, (Spiked, *_HOLD_UPS)) for event in line.events) or not any(
            isinstance(event, Walked) for event in line.events
        ):
            break
    return None


def fight_on(known: Knowledge) -> Repeater:
    """Until this fight ends, something alarming happens, or it is getting nowhere.

    Nothing but a death is alarming in a fight that still cannot go wrong.
    """
    alarm, encounter, lowest, idle = Alarm(known), known.encounter, None, 0
    while idle < STALEMATE:
        line = yield Command("fight")
        alarming = alarm.is_raised_by(line)
        if not known.encounter or known.encounter is not encounter:
            return None
        death = any(isinstance(event, HeroDied | DogLost) for event in line.events)
        if death or (alarming and not easy.cannot_go_wrong(known)):
            return None
        left = sum(foe.hp for foe in known.encounter.present)
        lowest, idle = (left, 0) if lowest is None or left < lowest else (lowest, idle + 1)
    return _("The fight is getting nowhere.")
