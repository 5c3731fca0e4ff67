"""encounter.evade, from the monsters' side: closing in, giving chase, and giving up."""

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.creatures import Foe
from crawler.model.events.bands import BandMoved
from crawler.model.events.exploring import TrapSprung
from crawler.model.events.fights import FoesMoved, Hurt, LeftBehind
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.squares import FEET, Flood, Square, apart
from crawler.rules.combat import ranks
from crawler.rules.core import chances, constants
from crawler.rules.core.referee import Referee
from crawler.rules.finding import traps
from crawler.rules.magic import casting, marks
from crawler.rules.monsters import arrivals, wandering
from crawler.rules.moving import routes
from crawler.rules.party import wounds
from crawler.rules.seeing import field_of_view
from crawler.rules.seeing.charting import look

GUARDED = 4  # squares round a lair that its monsters never let be, besides its room
LONGEST_CHARGE, RUSH = 20, 9  # squares


def any_has(known: Knowledge, encounter: Encounter, quality: Quality) -> bool:
    return abilities.any_has((known.content.monsters[foe.kind] for foe in encounter.present), quality)


def in_sight(ref: Referee, encounter: Encounter) -> bool:
    known, at = ref.known, ref.world.here.bands[encounter.band].at
    return at - known.at in field_of_view.ADJACENT or at in field_of_view.view(
        ref.world, chances.has_light(known), known.at
    )


def is_lost(ref: Referee, encounter: Encounter) -> bool:
    """Out of sight, and not on their way round a corner to a party that is standing its ground."""
    return not in_sight(ref, encounter) and not _is_closing(ref, encounter)


def _is_closing(ref: Referee, encounter: Encounter) -> bool:
    band = ref.world.here.bands[encounter.band]
    if encounter.chase or encounter.mood != "attack" or band.shut_out:
        return False
    movers = [foe.kind for foe in encounter.present if not foe.conditions]
    if not movers or not wandering.speed_of(ref, movers):
        return False
    path, held = wandering.way_to_party(ref, band)
    return held is None and len(path) <= LONGEST_CHARGE


def rush(ref: Referee, encounter: Encounter) -> bool:
    """Those who were ready are upon the party before the first round. False if they cannot get at it."""
    path, held = wandering.way_to_party(ref, ref.world.here.bands[encounter.band])
    if not ranks.engaged(ref.known, encounter):
        if (
            held is not None
            or len(path) > RUSH
            or not wandering.speed_of(ref, [it.kind for it in encounter.foes])
        ):
            return False
        _move(ref, encounter, len(path))
        _note_where(ref, encounter)
    return True


def way_to_foes(known: Knowledge, encounter: Encounter) -> list[Square] | None:
    doors = known.chart.doors
    flood = Flood(known.at, known.chart.floor, doors, lambda at: routes.in_stride(doors[at]))
    return flood.path_to(encounter.at, LONGEST_CHARGE)


def trespassing(ref: Referee, encounter: Encounter) -> bool:
    return is_in_lair(ref, encounter.band)


def is_in_lair(ref: Referee, lair: int) -> bool:
    """Whether the party is in a band's lair. A lair's band goes by its square."""
    at, room_of = ref.known.at, ref.world.terrain.room_of
    return lair > 0 and (apart(lair, at) <= GUARDED or room_of.get(lair, lair) == room_of.get(at))


def pursues(ref: Referee, encounter: Encounter) -> bool:
    if trespassing(ref, encounter):
        return True
    if any_has(ref.known, encounter, Quality.STAYS_IN_LAIR):
        return False
    return encounter.chase <= constants.CHASE_ROUNDS or any_has(ref.known, encounter, Quality.KEEPS_HUNTING)


def hunts_on(ref: Referee, encounter: Encounter) -> bool:
    """Whether they keep coming once the party is out of sight. A corner shakes off only the slower."""
    known, band = ref.known, ref.world.here.bands[encounter.band]
    if (
        encounter.mood != "attack"
        or not encounter.present
        or any_has(known, encounter, Quality.STAYS_IN_LAIR)
    ):
        return False
    speed = wandering.speed_of(ref, [foe.kind for foe in encounter.present])
    if not speed or all(foe.conditions for foe in encounter.present):
        return False
    if not encounter.chase or any_has(known, encounter, Quality.KEEPS_HUNTING):
        return True
    return speed > chances.rate(known) and not band.shut_out and encounter.chase <= constants.CHASE_ROUNDS


def close_in(ref: Referee, encounter: Encounter, movers: list[Foe]) -> bool:
    """Move up, unless they would rather shoot. False if that leaves them no chance to attack."""
    known, feet = ref.known, ranks.feet_apart(ref.known, encounter)
    seen = in_sight(ref, encounter)
    if seen and all(_reach(known, foe) >= feet for foe in movers):
        return True
    if encounter.chase and not pursues(ref, encounter):
        return seen
    speed = wandering.speed_of(ref, [foe.kind for foe in movers])
    move = (
        max(speed // FEET // constants.ROUND_SHARE, 1) if speed and not marks.on_party(known, "wall") else 0
    )
    steps = _move(ref, encounter, move)
    if is_lost(ref, encounter):
        return False
    _note_where(ref, encounter)
    # Only those with movement to spare can strike a party that is running.
    return in_sight(ref, encounter) and (not encounter.chase or steps < move)


def _note_where(ref: Referee, encounter: Encounter) -> None:
    if (at := ref.world.here.bands[encounter.band].at) != encounter.at and encounter.present:
        ref.emit(FoesMoved(at, max(apart(at, ref.known.at), 1) * FEET))


def _reach(known: Knowledge, foe: Foe) -> int:
    """In feet, without moving."""
    spell = casting.next_spell(known, foe)
    return max(known.content.monsters[foe.kind].range, known.content.spells[spell].range if spell else 0)


def _move(ref: Referee, encounter: Encounter, move: int) -> int:
    """Returns the steps taken. A trap that springs stops them."""
    band = ref.world.here.bands[encounter.band]
    path, held = wandering.way_to_party(ref, band)
    at, steps = band.at, 0
    for foe in encounter.present if encounter.chase and path[:move] else ():
        if foe.conditions:
            ref.emit(LeftBehind(foe.id))
    for at in path[:move]:
        arrivals.pass_door(ref, at)
        steps += 1
        if at in ref.world.here.traps and _cross_trap(ref, encounter, at):
            break
    apart_for_good = held is not None or (not move and way_to_foes(ref.known, encounter) is None)
    ref.emit(BandMoved(band.id, at, tuple(path[steps:]), band.shut_out + 1 if apart_for_good else 0))
    if steps:
        look(ref)
    return steps


def _cross_trap(ref: Referee, encounter: Encounter, at: Square) -> bool:
    foes, name = encounter.present, ref.world.here.traps[at]
    caught = [foes[index] for index in traps.monsters_caught(ref, at, [foe.id for foe in foes])]
    if caught and at in ref.known.chart.floor:
        ref.emit(TrapSprung(at, name, caught[0].id))
    for foe in caught:
        if (damage := ref.roll("trap.damage", ref.known.content.traps[name].damage, foe.id)) > 0:
            ref.emit(Hurt(foe.id, damage, name))
            wounds.after_wound(ref, foe, name)
    return bool(caught)
