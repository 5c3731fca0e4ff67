"""What every generated depth must satisfy, judged from the plan alone, with none of the generator's code."""

from math import hypot

from crawler.model.squares import xy
from crawler.model.world import PRIZE, PRIZE_DEPTH
from crawler.rules.figures import DIM

SIDES = (-1000, 1000, -1, 1)


def marked(plan, marks):
    return [y * 1000 + x for y, row in enumerate(plan.rows) for x, mark in enumerate(row) if mark in marks]


def walk(plan, start, may_pass):
    """Steps to every square that can be reached; `may_pass(door, side)` decides about doors."""
    floor, doors = plan.ground.floor, plan.ground.doors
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
        return not door.secret and (door.state != "barred" or door.bar_side == side)

    return may_pass


def sure_finds(plan):
    """Every item that can be had without luck, using each key as it turns up."""
    items = set()
    while True:
        reached = walk(plan, plan.entrance, surely(items))
        chests = [
            c for c in plan.chests if c.at in reached and not c.hidden and (not c.locked or c.key in items)
        ]
        found = {item for chest in chests for item in chest.items}
        if found == items:
            return items
        items = found


def faults(plan, depth):
    return [*_way_faults(plan, depth), *_key_faults(plan), *_wall_faults(plan), *_standing_faults(plan)]


def _way_faults(plan, depth):
    reached, downs = walk(plan, plan.entrance, surely()), marked(plan, ">")
    if marked(plan, "<") != [plan.entrance] or len(downs) != 1:
        yield "wrong stairs"
    prizes = [chest for chest in plan.chests if PRIZE in chest.items]
    if len(prizes) != (depth == PRIZE_DEPTH) or any(c.locked or c.hidden or c.loose for c in prizes):
        yield "wrong prize"
    for goal in (*downs, *(chest.at for chest in prizes)):
        if goal not in reached:
            yield "no sure way there"
        elif plan.entrance not in walk(plan, goal, surely()):
            yield "no sure way back"
    room_of = plan.ground.room_of
    if any(room_of[chest.at] not in [room_of[lair.at] for lair in plan.lairs] for chest in prizes):
        yield "unguarded prize"
    if len(walk(plan, plan.entrance, lambda door, side: True)) != len(plan.ground.floor):
        yield "floor that is cut off"


def _key_faults(plan):
    keys = [door.key for door in plan.doors if door.state == "locked"]
    keys += [chest.key for chest in plan.chests if chest.locked]
    if len(set(keys)) != len(keys):
        yield "one key for two locks"
    if not sure_finds(plan).issuperset(keys):
        yield "a key out of reach"


def _wall_faults(plan):
    floor = plan.ground.floor
    hollow = floor | set(marked(plan, "O"))
    for door in plan.doors:
        if [door.at + side in hollow for side in SIDES] not in ([1, 1, 0, 0], [0, 0, 1, 1]):
            yield "a door without flanks"
    passages = floor - plan.ground.room_of.keys()
    if any(all(at + step in floor for step in (1, 1000, 1001)) for at in passages):
        yield "a wide passage"
    if set(plan.rows[0] + plan.rows[-1] + "".join(row[0] + row[-1] for row in plan.rows)) != {"#"}:
        yield "an open edge"


def _standing_faults(plan):
    stairs = marked(plan, "<>")
    standing = [thing.at for thing in (*plan.chests, *plan.lairs, *plan.people)]
    if len({*standing, *stairs, *plan.ground.doors}) != len(standing) + len(stairs) + len(plan.doors):
        yield "two things on a square"
    if any(at not in plan.ground.room_of for at in standing):
        yield "something in a passage"
    if any(thing.at in stairs or thing.at not in plan.ground.floor for thing in (*plan.traps, *plan.clues)):
        yield "a trap or clue out of place"
    for lair in plan.lairs:
        for at in stairs:
            (x, y), (to_x, to_y) = xy(lair.at), xy(at)
            if hypot(x - to_x, y - to_y) < DIM + 1:
                yield "a lair in sight of stairs"


def is_true(plan, clue):
    doors = plan.ground.doors
    return (
        any(clue.at + side in doors and doors[clue.at + side].secret for side in SIDES)
        or any(trap.at == clue.at for trap in plan.traps)
        or any(chest.at == clue.at and chest.hidden for chest in plan.chests)
    )


def worth(lore, chest):
    return chest.gold + sum(
        lore.items[item].price for item in chest.items if lore.items[item].kind == "treasure"
    )


def secret_worth(lore, plan):
    plain = walk(plan, plan.entrance, lambda door, side: not door.secret)
    return sum(worth(lore, chest) for chest in plan.chests if chest.hidden or chest.at not in plain)


def stairs_apart(plan):
    return [walk(plan, plan.entrance, surely())[at] for at in marked(plan, ">")]


def open_loops(plan):
    """How many masses of rock can be walked right round without luck, not counting those inside a room."""
    reached = walk(plan, plan.entrance, surely())
    place = {at: plan.ground.room_of.get(at, at) for at in reached}
    links = [(place[at], place[at + side]) for at in reached for side in (1, 1000) if at + side in reached]
    return sum(a != b for a, b in links) - len(set(place.values())) + 1
