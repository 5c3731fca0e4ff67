"""wandering.check and wandering.distance: when monsters come, which, and where they first stand."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from math import ceil

from msgspec.structs import replace

from crawler import abilities
from crawler.content import factions
from crawler.dungeons.map_format import usual_wanderers, wanderers_among
from crawler.model.creatures import Foe
from crawler.model.depth_map import DOWN, MOST_IN_A_BAND, UP, Group
from crawler.model.dice import average
from crawler.model.events.bands import BandAppeared, BandMustered
from crawler.model.events.doors import DoorSwung
from crawler.model.events.features import EventRolled
from crawler.model.events.table import CheckSkipped
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Flood, Square, beside
from crawler.model.world import Band, Depth, World
from crawler.rules.campaign import ladder, terms
from crawler.rules.core import constants, hooks
from crawler.rules.core.chances import has_light
from crawler.rules.core.referee import Referee

DARK_ROWS = 6
DARK_STRENGTH = 3  # times that of the depth's own wanderers, at least
LARGEST_REFUGE = 400  # squares, if there are stairs among them


def check_due(known: Knowledge, turn: int) -> bool:
    return turn % known.options.wandering_every == 0


def wandering_check(ref: Referee) -> None:
    if not check_due(ref.known, ref.known.turn):
        return
    if ref.world.skip_check:
        ref.emit(CheckSkipped(due=False))
    else:
        roll_the_check(ref)


def roll_the_check(ref: Referee) -> None:
    depth_map = ref.world.depth_map
    truth = "" if depth_map.wandering or depth_map.events else "nothing"
    if ref.check("wandering.check", ref.known.options.wandering_chance, hidden=True, truth=truth).success:
        _answer_the_check(ref)


def _answer_the_check(ref: Referee) -> None:
    """Each event that has not yet happened is one more row of the table."""
    depth_map, past = ref.world.depth_map, ref.world.here.past_events
    events = [row for row in range(len(depth_map.events)) if row not in past]
    row = ref.pick("feature.trigger", [*events, *[None] * len(depth_map.wandering)]) if events else None
    if row is not None:
        ref.emit(EventRolled(row))
    elif depth_map.wandering and not any(hooks.WANDERING(ref.known, ref)):
        send_wanderers(ref)


def is_held(here: Depth, door: Square) -> bool:
    """door.monsters: what stops them. They open all other doors, stuck or locked."""
    return door not in here.open and (door in here.barred or door in here.spiked or door in here.sealed)


def pass_door(ref: Referee, at: Square) -> None:
    """Monsters leave a door open, but for a locked one, which stays locked behind them."""
    here = ref.world.here
    if at in ref.world.terrain.doors and at not in here.open:
        locked = at in here.locked
        ref.emit(DoorSwung(at, open=True, keeps_lock=locked))
        if locked:
            ref.emit(DoorSwung(at))


def send_wanderers(ref: Referee) -> None:
    world = ref.world
    if not world.depth_map.wandering:
        return
    distance = ref.roll("wandering.distance", constants.WANDERING_DISTANCE, hidden=True)
    if places := _places(world, distance):
        at = ref.pick("wandering.place", places)
        kinds = roll_band(ref, table(world))
        kinds = (kinds + kinds[-1:] * ladder.more_wanderers(ref.known.options))[:MOST_IN_A_BAND]
        pass_door(ref, at)
        ref.emit(BandAppeared(-world.wanderers - 1, at, kinds))


def roll_band(ref: Referee, rows: Sequence[Group]) -> tuple[str, ...]:
    group = ref.pick("wandering.table", rows)
    kinds = members([group], lambda dice: ref.roll("encounter.number", dice, hidden=True))
    return terms.in_proportion(ref.known, kinds)


def dark_answers(known: Knowledge) -> bool:
    return bool(known.options.descents) and not has_light(known)


def table(world: World) -> Sequence[Group]:
    """light.dark: while descents are counted, what comes to a party without light is from the depth below.

    Where that is not enough worse than the depth's own wanderers, more of them come.
    """
    known, usual = world.known, world.depth_map.wandering
    if not dark_answers(known):
        return usual
    monsters = known.content.monsters

    def worth(group: Group) -> float:
        return monsters[group.monster].xp * average(group.number)

    deeper = _from_below(world)
    least = DARK_STRENGTH * sum(map(worth, usual)) / len(usual)
    return [
        it if worth(it) >= least else Group(it.monster, str(ceil(least / (monsters[it.monster].xp or least))))
        for it in sorted(deeper, key=worth, reverse=True)[:DARK_ROWS] or usual
    ]


def _from_below(world: World) -> Sequence[Group]:
    content, seed, depth = world.known.content, world.setup.seed, world.known.depth
    if not world.setup.dungeon and factions.on_depth(content, seed, depth + 1):
        return wanderers_among(content, factions.natives(content, seed, depth + 1))
    return [
        it for it in usual_wanderers(content, depth + 1) if content.monsters[it.monster].depths[0] >= depth
    ]


def _places(world: World, distance: int) -> list[Square]:
    """The free squares at a walking distance from the party, or the farthest if none is that far.

    Where the party has shut itself in, they are the nearest such beyond the doors.
    """
    here, inside, farthest = world.here, _refuge(world), set[Square]()
    for steps, ring in enumerate(Flood(world.known.at, world.terrain.floor, here.secret)):
        free = {at for at in ring if steps and not (at in inside or at in here.secret or is_held(here, at))}
        farthest = free - {band.at for band in here.bands_on(free)} or farthest
        if steps >= distance and farthest:
            break
    return sorted(farthest)


def _refuge(world: World) -> set[Square]:
    """The party's side of held doors that nothing could have come round; empty if it is not shut in.

    Stairs are a way in only to a side that is the greater part of the depth, and more than one room:
    so a spiked room is safe, and a spiked closet keeps nothing out of the rest.
    """
    here, terrain, start = world.here, world.terrain, world.known.at
    held = {at for at in (*here.barred, *here.spiked, *here.sealed) if is_held(here, at)} - here.secret
    if not held:
        return set()
    side, stairs = set[Square](), False
    for ring in Flood(start, terrain.floor, held | here.secret):
        side.update(ring)
        stairs = stairs or not {UP, DOWN}.isdisjoint(map(terrain.scenery.get, ring))
        if stairs and len(side) > LARGEST_REFUGE:
            return set()
    if all(at in side or at not in terrain.floor for door in held & side for at in beside(door)):
        return set()  # there is a way round each of them
    side -= held | here.secret
    everywhere = (at for ring in Flood(start, terrain.floor, here.secret) for at in ring)
    outside = (at for at in everywhere if not (at in side or at in held or at in here.secret))
    beyond = len(list(islice(outside, len(side))))
    rooms = {terrain.room_of.get(at) for at in side - terrain.door_squares}
    one_room = len(rooms) == 1 and None not in rooms
    return side if beyond and (not stairs or one_room or beyond == len(side)) else set()


def members(groups: Iterable[Group], roll: Callable[[str], int]) -> tuple[str, ...]:
    kinds: list[str] = []
    for group in groups:
        kinds += [group.monster] * max(roll(group.number), 1)
    return tuple(kinds[:MOST_IN_A_BAND])


def muster(ref: Referee, band: Band) -> list[Foe]:
    """Roll the members' hit points the first time that they matter. Archers and casters stand behind."""
    if not band.foes:
        monsters, foes = ref.known.content.monsters, []
        kinds = sorted(band.kinds, key=lambda kind: bool(monsters[kind].range or monsters[kind].spells))
        for index, kind in enumerate(kinds):
            who = f"{kind}#{kinds[: index + 1].count(kind)}" if kinds.count(kind) > 1 else f"{kind}#"
            hp = ref.roll("monster.vitality", monsters[kind].hit_dice, who, hidden=True)
            foes.append(foe := Foe(id=who, kind=kind, hp=hp, max_hp=hp))
            hooks.MUSTERED(ref.known, ref, foe)
        ref.emit(BandMustered(band.id, foes))
    return band.foes


def regrow(ref: Referee, band: Band) -> None:
    """Those who heal every round are whole again by the next meeting."""
    monsters = ref.known.content.monsters
    foes = [replace(it, hp=it.max_hp) if abilities.healing(monsters[it.kind]) else it for it in band.foes]
    if foes != band.foes:
        ref.emit(BandMustered(band.id, foes))
