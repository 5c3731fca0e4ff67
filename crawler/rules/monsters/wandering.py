"""Step 3 for monsters on the move: they walk towards the party, opening doors, stopped by spikes."""

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.events.bands import BandLeft, BandMoved, BandSeen, BandStirred
from crawler.model.events.doors import DoorRattled
from crawler.model.events.lairs import StanceTaken
from crawler.model.squares import FEET, Flood, Square, apart, beside
from crawler.model.world import Band
from crawler.rules.core import constants
from crawler.rules.core.chances import has_light
from crawler.rules.core.referee import Referee
from crawler.rules.finding import traps
from crawler.rules.monsters.arrivals import is_held, pass_door
from crawler.rules.seeing import field_of_view

TOO_CLOSE = 2  # squares from monsters that are busy with bait
WAITING = ("waiting", "reinforced")  # stances


def move_hunters(ref: Referee) -> None:
    encounter = ref.known.encounter
    for band in ref.world.here.roaming_bands():
        if encounter and (encounter.band == band.id or band.stance == "coming"):
            continue
        if band.aim == "hunt":
            _hunt(ref, band)
        elif band.id < 0 and _has_lingered(ref, band):
            give_up(ref, band)
            if band.id in ref.known.chart.bands:
                ref.emit(BandSeen(band.id))
        elif is_busy(band) and not _keeps_busy(ref, band):
            ref.emit(BandStirred(band.id, "lair"))


def _has_lingered(ref: Referee, band: Band) -> bool:
    """Wanderers who are not after the party move on within the hour, when nobody is looking."""
    known = ref.known
    if known.turn - band.since < constants.GIVE_UP_AFTER:
        return False
    return band.at not in field_of_view.view(ref.world, has_light(known), known.at)


def is_busy(band: Band) -> bool:
    """With bait, and so at peace only for now."""
    return band.aim == "peace" and band.mood == "attack"


def _keeps_busy(ref: Referee, band: Band) -> bool:
    """Bait holds them only while the party is drawing off: not once it has gone, nor if it comes back."""
    at, room_of = ref.known.at, ref.world.terrain.room_of
    intruding = apart(band.at, at) <= TOO_CLOSE or (at in room_of and room_of[at] == room_of.get(band.at))
    return band.at - at in field_of_view.IN_SIGHT and not intruding


def speed_of(ref: Referee, kinds: tuple[str, ...] | list[str]) -> int:
    return min(ref.known.content.monsters[kind].speed for kind in kinds)


def can_roam(ref: Referee, band: Band) -> bool:
    monsters = [ref.known.content.monsters[kind] for kind in band.kinds]
    return bool(speed_of(ref, band.kinds)) and not abilities.any_has(monsters, Quality.STAYS_IN_LAIR)


def way_to_party(ref: Referee, band: Band) -> tuple[list[Square], Square | None]:
    """The squares up to the party; or, if they are shut out, up to the door that holds, and that door."""
    here, terrain, goal = ref.world.here, ref.world.terrain, ref.known.at
    path = Flood(band.at, terrain.floor, here.secret).path_to(goal, constants.HUNT_RANGE)
    if path is None:
        return [], band.at
    door = next((at for at in path if is_held(here, at)), None)
    if door is None:
        return path[:-1], None
    way_round = ways_from(ref, band.at).path_to(goal, constants.HUNT_RANGE)
    return (path[: path.index(door)], door) if way_round is None else (way_round[:-1], None)


def is_shut_in(ref: Referee, band: Band) -> bool:
    """lair.shut-in: at home, with a door of its room spiked shut."""
    here, room_of = ref.world.here, ref.world.terrain.room_of
    doors = [at for at in here.spiked if at not in here.open]
    room = room_of.get(band.at) if band.id not in here.roaming else None
    return room is not None and any(room_of.get(side) == room for at in doors for side in beside(at))


def ways_from(ref: Referee, start: Square) -> Flood:
    """door.monsters: where they can walk."""
    here, terrain = ref.world.here, ref.world.terrain
    return Flood(start, terrain.floor, terrain.doors, lambda at: not (at in here.secret or is_held(here, at)))


def _hunt(ref: Referee, band: Band) -> None:
    world, known = ref.world, ref.known
    path, door = way_to_party(ref, band)
    at, taken, lit = band.at, 0, has_light(known)
    for to in path[: speed_of(ref, band.kinds) // FEET]:
        if at in field_of_view.view(world, lit, known.at):
            break
        pass_door(ref, to)
        at, taken = to, taken + 1
        if at in world.here.traps and traps.monsters_cross(ref, band, at):
            return
    shut_out = band.shut_out + 1 if door is not None or not speed_of(ref, band.kinds) else 0
    ref.emit(BandMoved(band.id, at, tuple(path[taken:]), shut_out))
    if taken and door is None and band.stance in WAITING:
        ref.emit(StanceTaken(band.id))
    if (
        door != at
        and door in known.chart.doors
        and taken == len(path)
        and door - known.at in field_of_view.IN_SIGHT
    ):
        ref.emit(DoorRattled(door))
        if not band.heard:
            ref.emit(BandStirred(band.id, "heard"))
    if shut_out >= constants.GIVE_UP_AFTER:
        give_up(ref, band)


def nearing(ref: Referee) -> list[Band]:
    """Wanderers who are all but upon a party that is not yet in an encounter."""
    known = ref.known
    return [
        band
        for band in (ref.world.here.roaming_bands() if known.depth and not known.encounter else ())
        if band.id < 0
        and band.aim == "hunt"
        and band.at - known.at in field_of_view.IN_SIGHT
        and not band.shut_out
    ]


def remove(ref: Referee, band: Band) -> None:
    """From the depth, and from the party's map of it."""
    ref.emit(BandLeft(band.id))
    if band.id in ref.known.chart.bands:
        ref.emit(BandSeen(band.id))


def give_up(ref: Referee, band: Band) -> None:
    """Wanderers go their way, and the rest go home if neither a held door nor the party is in the way."""
    if band.id < 0:
        ref.emit(BandLeft(band.id))
        return
    at_its_post = band.stance in WAITING and band.shut_out
    home = None if at_its_post else ways_from(ref, band.at).path_to(band.id, constants.HUNT_RANGE)
    ref.emit(BandMoved(band.id, band.at if home is None or ref.known.at in home else band.id))
    ref.emit(BandStirred(band.id, "lair"))
