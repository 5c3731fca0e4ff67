"""move.explore and move.known: the party walks a course, square by square, as far as its rate allows."""

from collections.abc import Callable

from crawler.model.creatures import Hero
from crawler.model.events.doors import DoorHeld, DoorOpened, DoorSeen
from crawler.model.events.exploring import Stop, Stopped
from crawler.model.squares import FEET, Square, apart, offset
from crawler.rules.core import constants
from crawler.rules.core.referee import Referee
from crawler.rules.features import triggers
from crawler.rules.finding import traps
from crawler.rules.finding.treasure import pick_up
from crawler.rules.moving import routes
from crawler.rules.moving.targets import Target
from crawler.rules.seeing import field_of_view
from crawler.rules.seeing.charting import Lookout, bands_in_sight, look

ANY_NEWS: tuple[Stop, ...] = ("creature", "clue", "person", "chest", "stairs", "winch", "feature")
WARNINGS: tuple[Stop, ...] = ("creature", "clue", "person", "winch", "feature")


def walk(ref: Referee, course: routes.Course, halts: tuple[Stop, ...] = WARNINGS) -> None:
    """A turn's or a round's whole action; the log is told why it stopped."""
    if ref.known.encounter:
        halts = ()
    elif any(band.aim != "peace" for band in bands_in_sight(ref)):
        ref.emit(Stopped("creature", 0))
        return
    why, steps = advance(ref, course, halts)
    ref.emit(Stopped(why, steps * FEET))


def once_there(
    target: Target, action: Callable[[Referee], None], alone: Hero | None = None
) -> Callable[[Referee], None]:
    """Walk up to a door or a chest as part of an action, which is lost if the party does not get there."""

    def act(ref: Referee) -> None:
        # From beyond 30 ft it is a walk like any other, and monsters in sight halt it.
        far, near = target.approach[: 1 - constants.REACH], target.approach[1 - constants.REACH :]
        why, steps = advance(ref, routes.follow(far), ("creature",)) if far else ("arrived", 0)
        if near and why == "arrived":
            why, more = advance(ref, routes.follow(near))
            steps += more
        if why == "arrived" and (alone in ref.known.able if alone else ref.known.able):
            action(ref)
        else:
            ref.emit(Stopped(why, steps * FEET))

    return act


def advance(ref: Referee, course: routes.Course, halts: tuple[Stop, ...] = ()) -> tuple[Stop, int]:
    """Why the party stopped, and after how many steps. All the walking of one action shares one allowance."""
    known, here = ref.known, ref.world.here
    doors, lookout, allowance, steps = known.chart.doors, Lookout(ref), routes.allowance(known), 0
    occupied, follower = [here.bands[name].at for name in here.roaming], ref.world.follower_square
    clues, clue = len(known.chart.clues), None
    armed = ref.world.terrain.triggers
    while True:
        try:
            to = next(course)
        except StopIteration as end:
            return end.value if clue is None else "clue", steps
        if clue is not None and not _brings_nearer(ref, to, clue):
            return "clue", steps
        if to in here.changed and to not in ref.world.terrain.floor:
            lookout.look()
            return "blocked", steps
        price = routes.cost(known, to)
        if ref.walked + price > allowance:
            return "rate", steps
        if (to in here.bands or to in occupied) and _is_held(ref, to):
            return "creature", steps
        if to in doors:
            if to not in here.open and (why := _open_in_stride(ref, to, halts)):
                return why, steps
            if doors[to].heard:  # monsters have opened it since
                ref.emit(DoorSeen(to, open=True, passed=True))
        news = lookout.look(to)
        ref.walked += price
        steps += 1
        if to == follower:
            return "creature", steps
        if to in here.traps and traps.cross(ref, to):
            return "trap", steps
        if (to in here.chests or to in here.piles) and pick_up(ref):
            return "trap", steps
        if to in armed and triggers.step_on(ref, to):
            return "trigger", steps
        if news == "clue" and news in halts:
            clue = min([*known.chart.clues][clues:], key=lambda at: apart(at, to))
        elif news and news in halts:
            return news, steps
        if clue is not None and clue in routes.nearby(known).came_from:
            return "clue", steps


def _brings_nearer(ref: Referee, to: Square, clue: Square) -> bool:
    """A walk that finds a clue goes on until it can be searched, if it was going that way anyway."""
    known = ref.known
    if to in known.chart.doors or ref.walked + routes.cost(known, to) > routes.allowance(known):
        return False
    return sum(map(abs, offset(to, clue))) < sum(map(abs, offset(known.at, clue)))


def _is_held(ref: Referee, at: Square) -> bool:
    encounter = ref.known.encounter
    engaged = encounter.band if encounter else None
    return any(band.aim != "peace" or band.id == engaged for band in ref.world.here.bands_on({at}))


def _open_in_stride(ref: Referee, at: Square, halts: tuple[Stop, ...]) -> Stop | None:
    if not routes.in_stride(ref.known.chart.doors[at]):
        return "door"
    if at in ref.world.here.stuck:
        ref.emit(DoorHeld(at, "stuck"))
        return "stuck"
    return throw_open(ref, DoorOpened(at, "stride"), ref.known.able[0], halts)


def throw_open(ref: Referee, opened: DoorOpened, opener: Hero, halts: tuple[Stop, ...] = ()) -> Stop | None:
    """A door gives way, by whatever means. Returns what would make a walking party stop there."""
    ref.doorway = None if opened.at in ref.world.here.battered else (opened.at, bands_in_sight(ref))
    ref.emit(opened)
    sprung = traps.handle(ref, opened.at, opener)
    news = look(ref)
    return "trap" if sprung else news if news in halts else None


def burst_upon(ref: Referee) -> set[int]:
    """encounter.surprise: those who first saw the party's light as it came through a door."""
    if not ref.doorway or ref.known.at - ref.doorway[0] not in field_of_view.ADJACENT:
        return set()
    return {band.id for band in bands_in_sight(ref)} - {band.id for band in ref.doorway[1]}
