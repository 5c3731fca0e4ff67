"""What every generated depth must satisfy, judged from the plan alone, with none of the generator's code."""

from math import hypot

from msgspec.structs import replace

from crawler.model.setup import PRIZE, PRIZE_DEPTH
from crawler.model.squares import xy
from crawler.rules.core.constants import DIM

SIDES = (-1000, 1000, -1, 1)


def marked(depth_map, marks):
    return [
        y * 1000 + x for y, row in enumerate(depth_map.rows) for x, mark in enumerate(row) if mark in marks
    ]


def walk(depth_map, start, may_pass):
    """Steps to every square that can be reached; `may_pass(door, side)` decides about doors."""
    floor, doors = depth_map.terrain.floor, depth_map.terrain.doors
    steps, queue = {start: 0}, [start]
    for here in queue:
        for side in SIDES:
            there = here + side
            if there in floor and there not in steps and (there not in doors or may_pass(doors[there], here)):
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


def surely(keys=()):
    """A door that needs no search, pick or other one-try roll. Forcing may be tried for ever."""

    def may_pass(door, side):
        if door.state == "locked":
            return not door.secret and door.key in keys
        return not door.secret and (door.bar_side is None or door.bar_side == side)

    return may_pass


def sure_finds(depth_map):
    """Every item that can be had without luck, using each key as it turns up."""
    items = set()
    while True:
        reached = walk(depth_map, depth_map.entrance, surely(items))
        chests = [
            c
            for c in depth_map.chests
            if c.at in reached and not c.hidden and (not c.locked or c.key in items)
        ]
        found = {item for chest in chests for item in chest.items}
        if found == items:
            return items
        items = found


def faults(depth_map, depth):
    return [
        *_way_faults(depth_map, depth),
        *_flight_faults(depth_map),
        *_winch_faults(depth_map),
        *_key_faults(depth_map),
        *_wall_faults(depth_map),
        *_standing_faults(depth_map),
        *_feature_faults(depth_map),
    ]


def _way_faults(depth_map, depth):
    reached, downs = walk(depth_map, depth_map.entrance, surely()), marked(depth_map, ">")
    if marked(depth_map, "<") != [depth_map.entrance] or len(downs) != 1:
        yield "wrong stairs"
    prizes = [chest for chest in depth_map.chests if PRIZE in chest.items]
    if len(prizes) != (depth == PRIZE_DEPTH) or any(c.locked or c.hidden or c.loose for c in prizes):
        yield "wrong prize"
    for goal in (*downs, *(chest.at for chest in prizes)):
        if goal not in reached:
            yield "no sure way there"
        elif depth_map.entrance not in walk(depth_map, goal, surely()):
            yield "no sure way back"
    room_of = depth_map.terrain.room_of
    if any(room_of[chest.at] not in [room_of[lair.at] for lair in depth_map.lairs] for chest in prizes):
        yield "unguarded prize"
    if len(walk(depth_map, depth_map.entrance, lambda door, side: True)) != len(depth_map.terrain.floor):
        yield "floor that is cut off"


def _flight_faults(depth_map):
    """The Lamp is carried up by the stairs, and what follows it keeps to the common ways."""

    def is_common(door, side):
        return not door.secret and door.state not in ("locked", "barred")

    common = walk(depth_map, depth_map.entrance, is_common)
    starts = marked(depth_map, ">") + [chest.at for chest in depth_map.chests if PRIZE in chest.items]
    if not common.keys() >= set(starts):
        yield "no common way up"


def _winch_faults(depth_map):
    winches, terrain = marked(depth_map, "W"), depth_map.terrain
    if len(winches) != 1:
        yield "not one winch"
    keyed = surely(sure_finds(depth_map))

    def by_key_or_search(door, side):
        return keyed(replace(door, secret=False), side)

    things = (*depth_map.chests, *depth_map.lairs, *depth_map.people, *depth_map.traps, *depth_map.clues)
    for at in winches:
        if at not in walk(depth_map, depth_map.entrance, by_key_or_search):
            yield "a winch out of reach"
        elif depth_map.entrance not in walk(depth_map, at, by_key_or_search):
            yield "no way on from the winch"
        guarded = any(terrain.room_of.get(lair.at) == terrain.room_of.get(at) for lair in depth_map.lairs)
        if not guarded and at in walk(depth_map, depth_map.entrance, surely()):
            yield "a winch neither guarded nor hidden"
        if at not in terrain.room_of or any(thing.at == at for thing in (*things, *depth_map.doors)):
            yield "a winch out of place"


def _key_faults(depth_map):
    keys = [door.key for door in depth_map.doors if door.state == "locked"]
    keys += [chest.key for chest in depth_map.chests if chest.locked]
    if len(set(keys)) != len(keys):
        yield "one key for two locks"
    if not sure_finds(depth_map).issuperset(keys):
        yield "a key out of reach"


def _wall_faults(depth_map):
    floor = depth_map.terrain.floor
    hollow = floor | set(marked(depth_map, "O"))
    for door in depth_map.doors:
        if [door.at + side in hollow for side in SIDES] not in ([1, 1, 0, 0], [0, 0, 1, 1]):
            yield "a door without flanks"
    passages = floor - depth_map.terrain.room_of.keys()
    if any(all(at + step in floor for step in (1, 1000, 1001)) for at in passages):
        yield "a wide passage"
    if set(depth_map.rows[0] + depth_map.rows[-1] + "".join(row[0] + row[-1] for row in depth_map.rows)) != {
        "#"
    }:
        yield "an open edge"


def _standing_faults(depth_map):
    stairs = marked(depth_map, "<>")
    standing = [
        thing.at for thing in (*depth_map.chests, *depth_map.lairs, *depth_map.people, *depth_map.features)
    ]
    if len({*standing, *stairs, *depth_map.terrain.doors}) != len(standing) + len(stairs) + len(
        depth_map.doors
    ):
        yield "two things on a square"
    if any(at not in depth_map.terrain.room_of for at in standing):
        yield "something in a passage"
    if any(
        thing.at in stairs or thing.at not in depth_map.terrain.floor
        for thing in (*depth_map.traps, *depth_map.clues)
    ):
        yield "a trap or clue out of place"
    for lair in depth_map.lairs:
        for at in stairs:
            (x, y), (to_x, to_y) = xy(lair.at), xy(at)
            if hypot(x - to_x, y - to_y) < DIM + 1:
                yield "a lair in sight of stairs"


def _feature_faults(depth_map):
    pieces = [feature for feature in depth_map.features if feature.choices]
    reached = walk(depth_map, depth_map.entrance, surely())
    opened = {at for it in pieces if it.at in reached for choice in it.choices for at in choice.then.open}
    if any(door.is_gate and door.at not in opened for door in depth_map.doors):
        yield "a gate without a lever"


def is_true(depth_map, clue):
    doors = depth_map.terrain.doors
    return (
        any(clue.at + side in doors and doors[clue.at + side].secret for side in SIDES)
        or any(trap.at == clue.at for trap in depth_map.traps)
        or any(chest.at == clue.at and chest.hidden for chest in depth_map.chests)
    )


def worth(content, chest):
    return chest.gold + sum(
        content.items[item].price for item in chest.items if content.items[item].kind == "treasure"
    )


def secret_worth(content, depth_map):
    plain = walk(depth_map, depth_map.entrance, lambda door, side: not door.secret)
    return sum(worth(content, chest) for chest in depth_map.chests if chest.hidden or chest.at not in plain)


def stairs_apart(depth_map):
    return [walk(depth_map, depth_map.entrance, surely())[at] for at in marked(depth_map, ">")]


def shortcut_saving(depth_map):
    """Steps off the way up from the stairs down, with bars lifted, gates raised and secret doors found."""
    (down,) = marked(depth_map, ">")
    short = walk(depth_map, down, lambda it, side: it.is_gate or surely()(replace(it, secret=False), side))
    return stairs_apart(depth_map)[0] - short[depth_map.entrance]


def open_loops(depth_map):
    """How many masses of rock can be walked right round without luck, not counting those inside a room."""
    reached = walk(depth_map, depth_map.entrance, surely())
    place = {at: depth_map.terrain.room_of.get(at, at) for at in reached}
    links = [(place[at], place[at + side]) for at in reached for side in (1, 1000) if at + side in reached]
    return sum(a != b for a, b in links) - len(set(place.values())) + 1
