"""door.shut: on every depth, open doors swing shut unless a spike holds them, and spells on doors fade."""

from crawler.model.events.doors import DoorSwung, Sealed
from crawler.model.squares import STEPS, Square
from crawler.model.world import Depth, World
from crawler.rules.core import constants
from crawler.rules.core.referee import Referee


def _loose(depth: Depth) -> list[Square]:
    """Open, with no spike to hold them and no monster in the doorway."""
    return [at for at in sorted(depth.open) if at not in depth.spiked and not depth.bands_on((at,))]


def any_pending(world: World) -> bool:
    return any(depth.sealed or _loose(depth) for depth in world.depths.values())


def swing_doors(ref: Referee, in_town: bool = False) -> bool:
    """At the end of a turn, which may be one passed in town. True if any on the party's depth swung shut."""
    known, swung = ref.known, False
    for number, depth in ref.world.depths.items():
        here = number == known.depth
        for at in _loose(depth) if depth.open else ():
            just_opened = depth.open[at] == known.turn and not in_town
            if not (just_opened or (here and (at == known.at or at - known.at in STEPS))):
                swung |= _swing(ref, depth, at, 0 if here else number) and here
        for at, until in sorted(depth.sealed.items()) if depth.sealed else ():
            until -= in_town  # the run's count of turns stands still there, so the end comes nearer instead
            if until <= known.turn or in_town:
                ref.emit(Sealed(at, until if until > known.turn else None, 0 if here else number))
    return swung


def _swing(ref: Referee, depth: Depth, at: Square, elsewhere: int) -> bool:
    place = None if elsewhere else at
    if not ref.check("door.shut", constants.SWING_SHUT, hidden=True, at=place).success:
        return False
    sticks = (
        at in depth.forced and ref.check("door.stick", constants.STICK_AGAIN, hidden=True, at=place).success
    )
    ref.emit(DoorSwung(at, sticks=bool(sticks), depth=elsewhere))
    return True
