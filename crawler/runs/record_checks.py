"""What each kind of id and of record must satisfy in a stored run. `vetting` applies these."""

from collections.abc import Callable, Sequence
from typing import Any

from crawler.abilities import abilities_of
from crawler.content.factions import factions
from crawler.model.content import MAX_LEVEL, SCORES, Calling, Monster
from crawler.model.creatures import DOG, Foe, Hero, Order
from crawler.model.depth_map import WINCH, DepthMap
from crawler.model.dice import highest
from crawler.model.events.bands import BandAppeared, BandMustered
from crawler.model.events.campaign import (
    DepthVisited,
    DescentBegan,
    DescentEnded,
    LairChanged,
    LairChangeSeen,
    LairMoved,
    LampFelt,
    Seized,
    WinchFreed,
)
from crawler.model.events.changes import ChangeSeen, SquaresChanged, can_change
from crawler.model.events.exploring import Arrived, DepthMade, Found, RoomEntered
from crawler.model.events.factions import FactionHelped, FactionLearned, HeartLost, RegardChanged
from crawler.model.events.features import (
    DoorReleased,
    EventRolled,
    FeatureSeen,
    FeatureUsed,
    TriggerSprung,
    VigourChanged,
)
from crawler.model.events.fights import EncounterBegan, EncounterEnded
from crawler.model.events.heroes import Levelled, Reordered, RoleChanged
from crawler.model.events.house import DogLevelled, HeartTested
from crawler.model.events.keepers import Aimed, Foiled
from crawler.model.events.lairs import BandJoined, SignSeen
from crawler.model.events.lives import Captured, Scarred
from crawler.model.events.table import BandPlaced, HitPointsSet, LightSet, SprungOpen
from crawler.model.events.threats import Answered, Threatened
from crawler.model.ids import Refers
from crawler.model.knowledge import Pursuit, Toll
from crawler.model.party import MAX_HEROES
from crawler.model.setup import FOLLOWER
from crawler.model.squares import MAX_SIDE, ROW, Square
from crawler.model.threat import UNAIMED
from crawler.model.world import Follower, World
from crawler.parties.advancement import DOG_LEVELS
from crawler.parties.party_format import DOG_COMMANDS

MAX_CROWD = 2000  # monsters in one band, or loves in one run
MAX_ROOM_OVERLAP = 8  # the rooms' areas may cover a depth this many times over
_SQUARES = range(-50 * ROW, (MAX_SIDE + 50) * ROW)

Check = Callable[[World, Any], object]  # true if the value is sound


def _creature(world: World, who: str) -> bool:
    return (
        who in world.known.people or who.partition("#")[0] in world.known.content.monsters or who in ("", DOG)
    )


def are_squares(world: World, squares: Sequence[Square]) -> bool:
    return not squares or (min(squares) in _SQUARES and max(squares) in _SQUARES)


def is_party(world: World, order: Sequence[str]) -> bool:
    return len(set(order)) == len(order) <= MAX_HEROES and world.known.people.keys() >= set(order)


def _order(world: World, order: Order) -> bool:
    content = world.known.content
    return not order.what or order.what in (content.spells if order.action == "cast" else content.items)


def _foes_left(world: World) -> object:
    return world.known.encounter and world.known.encounter.present


def _depth_map(world: World, depth_map: DepthMap) -> bool:
    """Room areas are checked first, since indexing the plan costs as much as they cover."""
    covered = sum(max(width, 1) * height for room in depth_map.rooms for _, _, width, height in room.areas)
    bands = (*(lair.groups for lair in depth_map.lairs), *((group,) for group in depth_map.wandering))
    return (
        covered <= MAX_ROOM_OVERLAP * sum(map(len, depth_map.rows)) + MAX_SIDE
        and all(sum(highest(group.number) for group in band) <= MAX_CROWD for band in bands)
        and depth_map.terrain.floor >= depth_map.terrain.features
    )


def _change(world: World, change: SquaresChanged) -> bool:
    return can_change(world, change.depth or world.known.depth, set(change.squares), change.into)


def _change_seen(world: World, seen: ChangeSeen) -> bool:
    chart, changed = world.known.chart, world.here.changed
    return all(
        world.is_misdrawn(at) and (chart.mark(at), changed[at]) == (seen.was, seen.now) for at in seen.squares
    )


def _descent(world: World, descent: DescentBegan) -> bool:
    known = world.known
    follows = (descent.number, descent.of) == (known.descent + 1, known.options.descents)
    return follows and not known.depth and not 0 < descent.of < descent.number


def _lair_moved(world: World, move: LairMoved) -> bool:
    return move.band > 0 and move.to in world.terrain.floor and move.to not in world.here.bands


def _follower(world: World, follower: Follower) -> bool:
    return (
        FOLLOWER in world.known.content.monsters
        and follower.at in world.terrain_of(follower.depth).floor
        and follower.delay >= 0
    )


def _faction(world: World, learned: FactionLearned) -> bool:
    named, monsters = factions().named, world.known.content.monsters
    return bool(learned.depths) and all(
        named[it].leader in monsters for it in (learned.faction, learned.rival)
    )


def _is_foe(world: World, who: str) -> bool:
    return isinstance(world.known.creature(who), Foe)


IDS: dict[Refers, Check] = {
    Refers.CREATURE: _creature,
    Refers.PERSON: lambda world, who: who in world.known.people,
    Refers.TARGET: lambda world, target: target.isdecimal() or _creature(world, target),
    Refers.SQUARE: lambda world, at: at in _SQUARES,
    Refers.TRICK: lambda world, trick: trick in DOG_COMMANDS,
}

# What no field's type can say, about a record as a whole.
WHOLE: dict[type, Check] = {
    Hero: lambda world, hero: hero.id and len(hero.scores) == len(SCORES),
    Foe: lambda world, foe: _creature(world, foe.id),
    Order: _order,
    DepthMap: _depth_map,
    Monster: lambda world, monster: abilities_of(monster) is not None,  # or it raises
    Calling: lambda world, calling: len(calling.xp) == MAX_LEVEL,
    Found: lambda world, find: find.what != "trap" or find.kind,
    BandAppeared: lambda world, band: band.kinds,
    EncounterBegan: lambda world, band: band.kinds,
    EncounterEnded: lambda world, end: end.band in (None, "gone") or _foes_left(world),
    BandMustered: lambda world, band: len(band.foes) <= MAX_CROWD,
    HeartTested: lambda world, _: len(world.known.loves) < MAX_CROWD,
    Levelled: lambda world, gain: 1 <= gain.level <= MAX_LEVEL and gain.hp >= 0,
    DogLevelled: lambda world, gain: 1 <= gain.level <= DOG_LEVELS and gain.hp >= 0,
    DepthMade: lambda world, made: (
        1 <= made.depth <= world.known.last_depth and made.depth not in world.depth_maps
    ),
    Arrived: lambda world, arrival: not arrival.depth or arrival.depth in world.depth_maps,
    DescentBegan: _descent,
    DescentEnded: lambda world, end: end.light >= 0 and not world.known.depth,
    DepthVisited: lambda world, visit: 0 <= visit.heroes <= MAX_HEROES,
    WinchFreed: lambda world, winch: world.terrain.mark(winch.at) == WINCH,
    LairMoved: _lair_moved,
    BandJoined: lambda world, band: 0 < len(band.foes) <= MAX_CROWD,
    SignSeen: lambda world, sign: sign.at in world.known.chart.doors,
    LairChanged: lambda world, change: change.band in world.here.bands,
    LairChangeSeen: lambda world, seen: seen.kinds,
    Toll: lambda world, toll: toll.amount > 0,
    LampFelt: lambda world, lamp: lamp.at in world.here.chests,
    Follower: _follower,
    Pursuit: lambda world, pursuit: world.follower and pursuit.turns > 0,
    Seized: lambda world, grab: world.follower and grab.who in world.known.party.order,
    Scarred: lambda world, it: 0 <= it.hp < world.known.people[it.who].max_hp,
    Captured: lambda world, it: (
        it.captivity.depth == world.known.depth and it.captivity.at in world.known.chart.floor
    ),
    FactionLearned: _faction,
    **dict.fromkeys(
        (RegardChanged, FactionHelped, HeartLost), lambda world, it: it.faction in world.known.factions
    ),
    Foiled: lambda world, foil: _is_foe(world, foil.who),
    Threatened: lambda world, it: (
        _is_foe(world, it.who)
        and bool(it.threat.spell) == (it.threat.kind == "spell")
        and (it.threat.target or it.threat.kind in UNAIMED)
    ),
    Answered: lambda world, it: _is_foe(world, it.foe) and 0 <= it.mags <= world.known.people[it.who].mags,
    Aimed: lambda world, aim: _is_foe(world, aim.who),
    SquaresChanged: _change,
    FeatureSeen: lambda world, seen: seen.at in world.terrain.fixtures,
    FeatureUsed: lambda world, use: use.at in world.known.chart.features,
    TriggerSprung: lambda world, it: 0 <= it.trigger < len(world.depth_map.triggers),
    EventRolled: lambda world, it: 0 <= it.row < len(world.depth_map.events),
    DoorReleased: lambda world, door: door.at in world.known.chart.doors,
    VigourChanged: lambda world, it: all(world.known.people[who].max_hp + it.hp > 0 for who in it.who),
    ChangeSeen: _change_seen,
    SprungOpen: lambda world, it: (
        it.at in (world.known.chart.chests if it.chest else world.known.chart.doors)
    ),
    BandPlaced: lambda world, it: 0 < len(it.kinds) <= MAX_CROWD and it.at in world.terrain.floor,
    HitPointsSet: lambda world, it: it.hp <= world.known.creature(it.who).max_hp,
    LightSet: lambda world, it: bool(it.flame) == bool(it.item),
    RoomEntered: lambda world, entry: entry.room not in world.known.chart.entered,
    Reordered: lambda world, change: is_party(world, change.order),
    RoleChanged: lambda world, it: it.role != "hero" or is_party(world, [*world.known.party.order, it.who]),
}
