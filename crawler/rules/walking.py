"""move.explore and move.known: the party walks a course, square by square, as far as its rate allows."""

from collections.abc import Callable

from crawler.model.events.doors import DoorHeld, DoorOpened
from crawler.model.events.ground import Stop, Stopped
from crawler.model.squares import FEET, Square
from crawler.rules import routes, traps
from crawler.rules.chances import has_light
from crawler.rules.looking import bands_in_sight, look, step_and_look
from crawler.rules.reach import Target
from crawler.rules.referee import Referee
from crawler.rules.treasure import take

ANY_NEWS: tuple[Stop, ...] = ("creature", "clue", "person", "chest", "stairs")
WARNINGS: tuple[Stop, ...] = ("creature", "clue", "person")


def walk(ref: Referee, course: routes.Course, halts: tuple[Stop, ...] = WARNINGS) -> None:
    """A turn's or a round's whole action; the log is told why it stopped."""
    if ref.known.encounter:
        halts = ()
    elif any(band.aim != "peace" for band in bands_in_sight(ref)):
        ref.emit(Stopped("creature", 0))
        return
    why, steps = advance(ref, course, halts)
    ref.emit(Stopped(why, steps * FEET))


def once_there(target: Target, action: Callable[[Referee], None]) -> Callable[[Referee], None]:
    """Walk up to a door or a chest as part of an action, which is lost if the party does not get there."""

    def act(ref: Referee) -> None:
        why, steps = advance(ref, routes.follow(target.approach)) if target.approach else ("arrived", 0)
        if why == "arrived":
            action(ref)
        else:
            ref.emit(Stopped(why, steps * FEET))

    return act


def advance(
    ref: Referee, course: routes.Course, halts: tuple[Stop, ...] = (), within_rate: bool = True
) -> tuple[Stop, int]:
    """Why the party stopped, and after how many steps. Stepping through a door is not held to the rate."""
    known, here = ref.known, ref.world.here
    doors, lit, left, steps = known.chart.doors, has_light(known), routes.allowance(known), 0
    held = {band.at for band in here.bands.values() if band.aim != "peace"}
    if known.encounter:
        held.add(known.encounter.at)
    while True:
        try:
            to = next(course)
        except StopIteration as end:
            return end.value, steps
        left -= routes.cost(known, to)
        if left < 0 and within_rate:
            return "rate", steps
        if to in held:
            return "creature", steps
        if to in doors and to not in here.open and (why := _open_in_stride(ref, to, halts)):
            return why, steps
        news = step_and_look(ref, to, lit)
        steps += 1
        if to in here.traps and traps.cross(ref, to):
            return "trap", steps
        if to in here.chests and to not in here.hidden and here.chests[to].loose:
            take(ref, to)
        if news and news in halts:
            return news, steps


def _open_in_stride(ref: Referee, at: Square, halts: tuple[Stop, ...]) -> Stop | None:
    if not routes.in_stride(ref.known.chart.doors[at]):
        return "door"
    if at in ref.world.here.stuck:
        ref.emit(DoorHeld(at, "stuck"))
        return "stuck"
    ref.emit(DoorOpened(at, "stride"))
    ref.burst_in = True
    if traps.handle(ref, at, ref.known.able[0]):
        return "trap"
    return "creature" if look(ref) == "creature" and halts else None
