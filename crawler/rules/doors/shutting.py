"""door.shut: the party shuts a door itself, without a spike."""

from crawler.model.errors import Refused
from crawler.model.events.doors import DoorShut
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square
from crawler.rules.core import arguments
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.doors import spikes
from crawler.rules.moving import targets
from crawler.rules.moving.walking import once_there


def can_shut(known: Knowledge, at: Square) -> bool:
    return spikes.can_spike(known, at) and known.chart.doors[at].open


def plan_shut(known: Knowledge, said: arguments.Words) -> Intent:
    target = targets.choose(known, said, can_shut, Refused("There is no open door to shut within 30 ft."))

    def act(ref: Referee) -> None:
        if spikes.shut(ref, target.at):
            ref.emit(DoorShut(target.at))

    return Intent(once_there(target, act))
