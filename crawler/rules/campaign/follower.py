"""lamp.follower: what comes after the Lamp. It cannot be fought or long outrun, only held up by doors."""

from collections.abc import Iterator

from msgspec.structs import replace

from crawler.model.depth_map import DOWN
from crawler.model.events.bands import BandStirred
from crawler.model.events.campaign import FollowerMoved, FollowerSensed, Seized
from crawler.model.events.features import Warded
from crawler.model.events.fights import HeroDied
from crawler.model.events.time import LightCovered
from crawler.model.knowledge import Knowledge, Pursuit
from crawler.model.setup import FOLLOWER, PRIZE
from crawler.model.squares import Flood, Square
from crawler.model.world import Follower, World
from crawler.rules.campaign import ladder, regard, terms
from crawler.rules.core import hooks
from crawler.rules.core.referee import Referee
from crawler.rules.ending import end_run
from crawler.rules.monsters import wandering
from crawler.rules.monsters.arrivals import is_held
from crawler.rules.party import wounds
from crawler.rules.seeing import field_of_view

RULE = "lamp.follower"
# In squares of its movement.
A_TURN, A_ROUND = 54, 16
HEAD_START = 2 * A_TURN
SHUT_DOOR, HELD_DOOR = 6, 2 * A_TURN
AFTER_A_GRAB = A_TURN
DANGER = 9
WAKING = 22  # squares from the party within which lairs come out


def pace(known: Knowledge) -> int:
    return A_TURN + ladder.follower_haste(known.options)


def take_its_turn(ref: Referee) -> None:
    known = ref.known
    if ref.world.follower:
        move(ref, pace(known))
    elif PRIZE in known.party.pack and terms.is_campaign(known):
        _rise(ref)
    if ref.world.follower:
        _wake_lairs(ref)


def _rise(ref: Referee) -> None:
    known = ref.known
    if known.party.doused:
        ref.emit(LightCovered(False))
    head_start = max(HEAD_START + known.chart.ward * A_TURN, A_TURN)
    ref.emit(FollowerMoved(Follower(known.depth, known.at, head_start, away=True)))
    sense(ref)


def ward(ref: Referee, turns: int) -> None:
    """It loses them as it comes up to the party's depth, or at once if it is there already."""
    ref.emit(Warded(turns))
    if follower := ref.world.follower:
        if follower.depth <= ref.known.depth:
            delay(ref, turns)
        sense(ref)


def delay(ref: Referee, turns: int) -> None:
    if follower := ref.world.follower:
        ref.emit(FollowerMoved(replace(follower, delay=max(follower.delay + turns * A_TURN, 0))))


def move(ref: Referee, squares: int) -> None:
    if not (follower := ref.world.follower):
        return
    depth, at, left = follower.depth, follower.at, squares - follower.delay
    away, caught = follower.away and left <= 0, ref.world.follower_square == ref.known.at
    for step in _way(ref.world, follower):
        if left <= 0:
            break
        depth, at, cost = step
        left -= cost
    else:
        caught = caught or left > 0
    ref.emit(FollowerMoved(Follower(depth, at, AFTER_A_GRAB if caught else max(-left, 0), away or caught)))
    if caught:
        _grab(ref)
    sense(ref)


def _way(world: World, follower: Follower) -> Iterator[tuple[int, Square, int]]:
    """Each square up to the party's, with its depth and what it costs. Doors are paid for in the doorway."""
    depth, at, known = follower.depth, follower.at, world.known
    while True:
        depth_map, here, terrain = world.depth_maps[depth], world.depths[depth], world.terrain_of(depth)
        onward = known.depth - depth
        if onward > 0:
            goal = known.charts[depth].left_by or min(known.charts[depth].stairs(DOWN))
        else:
            goal = depth_map.entrance if onward else known.at
        # It keeps to the common ways while there is one: a shortcut is the party's own.
        shortcuts = {door.at for door in depth_map.doors if not door.is_common}
        path = Flood(at, terrain.floor, shortcuts).path_to(goal)
        for square in Flood(at, terrain.floor).path_to(goal) or () if path is None else path:
            cost = 1
            if _is_shut(world, depth, square):
                cost += HELD_DOOR if is_held(here, square) else SHUT_DOOR
            yield depth, square, cost
        if not onward:
            return
        depth += 1 if onward > 0 else -1
        at = world.depth_maps[depth].entrance if onward > 0 else known.charts[depth].left_by or at
        yield depth, at, 1 + known.charts[depth].ward * A_TURN * (onward < 0)


def _is_shut(world: World, depth: int, at: Square) -> bool:
    """It opens no door, but seeps through: so a spike is still there afterwards."""
    return at in world.terrain_of(depth).doors and at not in world.depths[depth].open


def sense(ref: Referee) -> None:
    world, known, follower = ref.world, ref.known, ref.world.follower
    assert follower
    far = follower.delay + sum(cost for _depth, _at, cost in _way(world, follower))
    seen = (
        world.follower_square not in (None, known.at)
        and not _is_shut(world, known.depth, follower.at)
        and follower.at in field_of_view.view(world, True, known.at)
    )
    pursuit = Pursuit(max(far, 0) // pace(known) + 1, follower.at if seen else None)
    if pursuit != known.pursuit:
        ref.emit(FollowerSensed(pursuit, known.pursuit.turns if known.pursuit else None))


def _grab(ref: Referee) -> None:
    """The hindmost saves, or is taken."""
    known = ref.known
    hero = known.heroes[-1]
    escaped = bool(hero.hp) and wounds.save(ref, hero, "dexterity", DANGER)
    ref.emit(Seized(hero.id, escaped))
    if escaped:
        return
    ref.emit(HeroDied(hero.id, FOLLOWER))
    if not any(other.hp for other in known.heroes):
        for other in known.heroes:
            ref.emit(HeroDied(other.id, known.fallen.get(other.id, FOLLOWER)))
        end_run(ref, "wiped", FOLLOWER)
    hooks.PARTED(known, ref, hero)


def _wake_lairs(ref: Referee) -> None:
    """lamp.light: its glare goes round corners and under doors."""
    here, engaged = ref.world.here, ref.known.encounter and ref.known.encounter.band
    near = Flood(ref.known.at, ref.world.terrain.floor, here.secret).within(WAKING)
    for band in here.bands_on(near.keys()):
        free = band.aim != "hunt" and band.id != engaged and not (band.shut_out or wandering.is_busy(band))
        calm = band.mood == "friendly" or regard.ignores_the_lamp(ref.known, band)
        if free and not calm and wandering.can_roam(ref, band) and not wandering.is_shut_in(ref, band):
            ref.emit(BandStirred(band.id, "robbed", aim="hunt", mood="attack"))
