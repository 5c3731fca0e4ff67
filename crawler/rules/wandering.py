"""Step 3 for monsters on the move: they walk towards the party, opening doors, stopped by spikes."""

from crawler.model.events.bands import BandLeft, BandMoved, BandStirred
from crawler.model.events.doors import DoorRattled, DoorSwung
from crawler.model.squares import FEET, Flood, Square
from crawler.model.world import Band
from crawler.rules import figures, sight, traps
from crawler.rules.arrivals import held_doors
from crawler.rules.chances import has_light
from crawler.rules.referee import Referee


def move_hunters(ref: Referee) -> None:
    encounter = ref.known.encounter
    for band in [band for band in ref.world.here.bands.values() if band.aim == "hunt"]:
        if not encounter or encounter.band != band.id:
            _hunt(ref, band)
    for band in ref.world.here.bands.values():
        # Those who were only busy with bait are dangerous again once the party has gone.
        if band.aim == "peace" and band.mood == "attack" and band.at - ref.known.at not in sight.IN_SIGHT:
            ref.emit(BandStirred(band.id, "lair"))


def speed_of(ref: Referee, kinds: tuple[str, ...] | list[str]) -> int:
    return min(ref.known.lore.monsters[kind].speed for kind in kinds)


def way_to_party(ref: Referee, band: Band) -> tuple[list[Square], Square | None]:
    """The squares up to the party; or, if they are shut out, up to the door that holds, and that door."""
    here, floor, goal = ref.world.here, ref.world.ground.floor, ref.known.at
    held = held_doors(here)
    path = Flood(band.at, floor, here.secret | held).path_to(goal, figures.HUNT_RANGE)
    if path is not None:
        return path[:-1], None
    path = Flood(band.at, floor, here.secret).path_to(goal, figures.HUNT_RANGE) or []
    door = next((at for at in path if at in held), band.at)
    return path[: path.index(door)] if door in path else [], door


def pass_door(ref: Referee, at: Square) -> None:
    if at in ref.world.ground.doors and at not in ref.world.here.open:
        ref.emit(DoorSwung(at, open=True))


def _hunt(ref: Referee, band: Band) -> None:
    world, known = ref.world, ref.known
    path, door = way_to_party(ref, band)
    at, taken, lit = band.at, 0, has_light(known)
    for to in path[: speed_of(ref, band.kinds) // FEET]:
        if at in sight.view(world, lit, known.at):
            break
        pass_door(ref, to)
        at, taken = to, taken + 1
        if at in world.here.traps and traps.monsters_cross(ref, band, at):
            return
    shut_out = band.shut_out + 1 if door is not None or not speed_of(ref, band.kinds) else 0
    ref.emit(BandMoved(band.id, at, tuple(path[taken:]), shut_out))
    if door in known.chart.doors and taken == len(path) and door - known.at in sight.IN_SIGHT:
        ref.emit(DoorRattled(door))
        if not band.heard:
            ref.emit(BandStirred(band.id, "heard"))
    if shut_out >= figures.GIVE_UP_AFTER:
        give_up(ref, band)


def give_up(ref: Referee, band: Band) -> None:
    """Wanderers go their way, and the rest go home."""
    if band.id < 0:
        ref.emit(BandLeft(band.id))
        return
    if band.id != ref.known.at:
        ref.emit(BandMoved(band.id, band.id))
    ref.emit(BandStirred(band.id, "lair"))
