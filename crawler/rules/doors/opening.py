"""door.force: opening doors and lids, by push, shoulder, key or bar."""

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.creatures import Hero
from crawler.model.errors import Refused
from crawler.model.events.bands import BandStirred
from crawler.model.events.doors import DoorHeld, DoorOpened, Unlocked
from crawler.model.events.heroes import Goods
from crawler.model.knowledge import Knowledge
from crawler.model.party import SPIKE
from crawler.model.squares import Flood, Square, beside
from crawler.model.world import Band
from crawler.rules.core import arguments, chances, constants
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.doors import spikes
from crawler.rules.finding.treasure import take
from crawler.rules.moving import routes, targets
from crawler.rules.moving.targets import Target
from crawler.rules.moving.walking import advance, once_there, throw_open


def is_shut(known: Knowledge, at: Square) -> bool:
    door = known.chart.doors.get(at)
    return not door.open if door else routes.is_shut_chest(known.chart, at)


def can_open(known: Knowledge, at: Square) -> bool:
    """Whether it is shut, and not known to be locked or barred against the party."""
    if not is_shut(known, at):
        return False
    if door := known.chart.doors.get(at):
        if door.lock == "barred":
            return routes.in_reach(known, only=at).came_from.get(at) == door.bar_side
        return door.lock != "locked" or door.key in known.party.pack
    chest = known.chart.chests[at]
    return not chest.locked or chest.key in known.party.pack


def can_wedge(known: Knowledge, at: Square) -> bool:
    door = known.chart.doors.get(at)
    return door is not None and (not door.spiked if door.open else can_open(known, at))


def plan_open(known: Knowledge, said: arguments.Words) -> Intent:
    said, alone = arguments.by_hero(known, said)
    suits = can_open if not said and targets.targets(known, can_open) else is_shut
    none = Refused("There is nothing to open within 30 ft.")
    return opening(known, targets.choose(known, said, suits, none), alone=alone)


def plan_wedge(known: Knowledge, said: arguments.Words) -> Intent:
    """Open a door and wedge it while passing through, or wedge one that stands open."""
    arguments.carried(known, SPIKE)
    said, alone = arguments.by_hero(known, said)
    target = targets.choose(known, said, can_wedge, Refused("There is no door to wedge within 30 ft."))
    if known.chart.doors[target.at].open:
        return spikes.spiking(target, open=True)
    return opening(known, target, wedge=True, alone=alone)


def opening(known: Knowledge, target: Target, wedge: bool = False, alone: Hero | None = None) -> Intent:
    at = target.at
    if known.encounter and at not in known.chart.doors:
        raise Refused("Deal with the encounter first.")
    if not can_open(known, at):
        if at in known.chart.doors and known.chart.doors[at].lock == "barred":
            if known.chart.doors[at].portcullis:
                raise Refused("Nobody can force a gate. Something elsewhere opens it.")
            raise Refused("It is barred from the other side.")
        raise Refused("It is locked. It needs its key, a thief's picks or a spell.")
    return Intent(
        once_there(target, lambda ref: open_it(ref, at, wedge, alone, bool(alone)), alone), "run", opens=at
    )


def open_it(
    ref: Referee, at: Square, wedge: bool = False, opener: Hero | None = None, alone: bool = False
) -> None:
    """The party stands beside it. The strongest forces it, unless the opener acts alone."""
    known, here = ref.known, ref.world.here
    opener = opener or known.able[0]
    if at in here.locked and not _turn_key(ref, at):
        return
    if at not in known.chart.doors:
        take(ref, at, opener)
        return
    if at not in here.open and not _swing_open(ref, at, opener, alone):
        return
    if wedge:
        spikes.drive(ref, at, open=True)
    if known.able:
        advance(ref, _through(known, at))


def key_of(ref: Referee, at: Square) -> str:
    return (ref.world.terrain.doors.get(at) or ref.world.here.chests[at]).key


def _turn_key(ref: Referee, at: Square) -> bool:
    key = key_of(ref, at)
    if key not in ref.known.party.pack:
        ref.emit(DoorHeld(at, "locked", key=key))
        return False
    ref.emit(Unlocked(at, "key", key=key))
    if ref.known.content.items[key].once:
        ref.emit(Goods("used", key, -1))
    return True


def _swing_open(ref: Referee, at: Square, opener: Hero, alone: bool) -> bool:
    here = ref.world.here
    if at in here.spiked:
        spikes.pull(ref, at)
    if at in here.barred:
        bar_side = ref.world.terrain.doors[at].bar_side
        if bar_side not in (None, ref.known.at):
            ref.emit(DoorHeld(at, "barred", bar_side=bar_side))
            return False
        opened = DoorOpened(at, "unbarred", opener.id)
    elif at in here.stuck:
        opener = opener if alone else chances.strongest(ref.known)
        if not _force(ref, at, opener):
            return False
        opened = DoorOpened(at, "forced", opener.id)
    else:
        opened = DoorOpened(at, "pushed", opener.id)
    throw_open(ref, opened, opener)
    return True


def _force(ref: Referee, at: Square, hero: Hero) -> bool:
    chance = chances.force(ref.known, hero)
    if ref.check("door.force", chance.target, who=hero.id, chance=chance.mods, at=at).success:
        return True
    ref.emit(DoorHeld(at, "stuck", hero.id))
    for band in bands_behind(ref, at, ref.known.at):
        if not band.alert:
            ref.emit(BandStirred(band.id, "alert"))
    _rouse_prowlers(ref, at)
    return False


def _rouse_prowlers(ref: Referee, at: Square) -> None:
    monsters, here = ref.known.content.monsters, ref.world.here
    near = Flood(at, ref.world.terrain.floor, here.secret).within(constants.PROWL_RANGE)
    for band in here.bands_on(near.keys()):
        if band.aim == "lair" and abilities.has(monsters[band.kinds[0]], Quality.COMES_TO_NOISE):
            ref.emit(BandStirred(band.id, "hunt"))


def _through(known: Knowledge, door: Square) -> routes.Course:
    """In the dark, the square beyond is seen only from the doorway."""
    side = known.at
    yield door
    beyond = [to for to in (2 * door - side, *beside(door)) if to in known.chart.floor and to != side]
    return (yield from routes.follow(beyond[:1]))


def bands_behind(ref: Referee, door: Square, side: Square) -> list[Band]:
    """Those within earshot beyond a door, or anywhere in the room that it opens on."""
    terrain, here = ref.world.terrain, ref.world.here
    flood = Flood(door, terrain.floor, terrain.doors, here.open.__contains__)
    flood.came_from[side] = door  # so that it never spreads to the party's side
    near = set(flood.within(constants.EARSHOT))
    for at in beside(door):
        if at != side and at in terrain.room_of:
            near |= terrain.room_squares[terrain.room_of[at]]
    return here.bands_on(near)
