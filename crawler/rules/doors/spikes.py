"""door.spike: a spike holds a door open or shut."""

from collections.abc import Sequence

from crawler.model.errors import Refused
from crawler.model.events.doors import DoorSeen, DoorSwung, Spiked, SpikePulled
from crawler.model.events.heroes import Goods
from crawler.model.knowledge import Knowledge
from crawler.model.party import SPIKE
from crawler.model.squares import Square, apart, beside
from crawler.rules.core import arguments
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.moving import routes, targets
from crawler.rules.moving.targets import Target
from crawler.rules.moving.walking import advance, once_there, walk


def can_spike(known: Knowledge, at: Square) -> bool:
    door = known.chart.doors.get(at)
    return door is not None and not door.spiked and not _is_occupied(known, at)


def _is_occupied(known: Knowledge, at: Square) -> bool:
    return known.chart.doors[at].open and any(band.at == at for band in known.chart.bands.values())


def is_spiked(known: Knowledge, at: Square) -> bool:
    return at in known.chart.doors and known.chart.doors[at].spiked


def plan_spike(known: Knowledge, said: arguments.Words) -> Intent:
    """`spike` holds a door as it stands. `spike shut`, and any spike in a fight, shuts it first."""
    shut = said[:1] == ("shut",)
    target = targets.choose(known, said[shut:], can_spike, Refused("There is no door to spike within 30 ft."))
    arguments.carried(known, SPIKE)
    return spiking(target, open=known.chart.doors[target.at].open and not shut and not known.encounter)


def plan_unspike(known: Knowledge, said: arguments.Words) -> Intent:
    target = targets.choose(known, said, is_spiked, Refused("There is no spike to pull within 30 ft."))
    return Intent(once_there(target, lambda ref: pull(ref, target.at)))


def spiking(target: Target, open: bool) -> Intent:
    def act(ref: Referee) -> None:
        drive(ref, target.at, open and target.at in ref.world.here.open)

    return Intent(once_there(target, act), "run")


def in_passing(door: Square, run: Sequence[Square]) -> Intent:
    """The run ends on the square past the door, and a wedge in it will do for the spike."""

    def slam(ref: Referee) -> None:
        walk(ref, routes.follow(run), ("creature",))
        if ref.known.at == run[-1] and ref.known.able and SPIKE in ref.known.party.pack:
            if door in ref.world.here.spiked:
                pull(ref, door)
            drive(ref, door, open=False)

    return Intent(slam, "run")


def drive(ref: Referee, at: Square, open: bool) -> None:
    if open or shut(ref, at):
        ref.emit(Goods("used", SPIKE, -1))
        ref.emit(Spiked(at, open))


def pull(ref: Referee, at: Square) -> None:
    ref.emit(SpikePulled(at))
    ref.emit(Goods("taken", SPIKE, 1))


def shut(ref: Referee, at: Square) -> bool:
    """Pull a door to, stepping out of the doorway first. False if someone is in the way."""
    known, here = ref.known, ref.world.here
    if known.at == at:
        feared = at - known.facing if known.pursuit else at + known.facing
        threat = known.encounter.at if known.encounter else feared
        sides = [side for side in beside(at) if side in known.chart.floor]
        advance(ref, routes.follow([max(sides, key=lambda side: apart(side, threat))]))
    if known.at == at or here.bands_on({at}):
        return False
    if at in here.open:
        ref.emit(DoorSwung(at))
    if known.chart.doors[at].open:
        ref.emit(DoorSeen(at))
    return True
