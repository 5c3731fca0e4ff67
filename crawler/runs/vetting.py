"""Whether what a run says makes sense, so that a run which opens cannot crash or stall a screen.

Everything here raises ValueError or KeyError, which the reader takes for damage.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

import msgspec

from crawler.model.creatures import DOG, Dog, Foe, Hero, Order
from crawler.model.dice import highest
from crawler.model.events import EVENT_TYPES
from crawler.model.events.bands import BandAppeared, BandMustered
from crawler.model.events.fights import EncounterBegan, Ordered
from crawler.model.events.ground import Arrived, DepthMade, Found, RoomEntered, TrapSprung, Tried
from crawler.model.events.heroes import Levelled, Reordered, RoleChanged
from crawler.model.events.house import DogLevelled, HeartTested, Practised
from crawler.model.events.time import Roll
from crawler.model.lore import MAX_LEVEL, SCORES, Calling, Monster
from crawler.model.party import MAX_HEROES
from crawler.model.plan import Plan, Trap
from crawler.model.squares import MAX_SIDE, ROW
from crawler.model.world import World
from crawler.parties.advancement import DOG_LEVELS
from crawler.parties.party_format import DOG_COMMANDS
from crawler.runs.lines import Line

MAX_CROWD = 2000  # monsters in one band, or loves in one run
MAX_ROOM_OVERLAP = 8  # the rooms' areas may cover a depth this many times over
_SQUARES = range(-50 * ROW, (MAX_SIDE + 50) * ROW)

Check = Callable[[World, Any], object]


def vet_start(world: World) -> None:
    setup, known = world.setup, world.known
    lore = setup.lore
    kinds = (*lore.callings.values(), *lore.monsters.values(), *lore.items.values())
    _each_record(world, (*kinds, *known.company, *(setup.dungeon.depths if setup.dungeon else ())))
    _named("items")(world, known.party.pack)
    _require(not known.goal or known.goal in lore.items)
    _party(world, known.party.order)
    _require(known.first_depth <= known.last_depth)


def apply_vetted(world: World, line: Line) -> None:
    """Apply a line's events, checking each before it is applied."""
    known = world.known
    _require(not known.ending and line.turn == (known.next_turn if line.command else 0))
    for event in line.events:
        if type(event) in _CHECKED_EVENTS:
            _record(world, event)
        event.apply(world)
    if known.depth:
        _require(known.at in world.ground.floor)
    _require(known.charts and (known.depth or not known.encounter) and (known.party.order or known.ending))


def _require(truth: object) -> None:
    if not truth:
        raise ValueError("the run contradicts itself")


def _record(world: World, record: msgspec.Struct) -> None:
    for field, check, required in _checks(type(record)):
        value = getattr(record, field) if field else record
        if value or required:
            check(world, value)


def _each_record(world: World, records: Iterable[msgspec.Struct]) -> None:
    for record in records:
        _record(world, record)


def _named(table: str) -> Check:
    """Checks an id, or several, against one table of the run's lore."""

    def check(world: World, ids: str | Iterable[str]) -> None:
        kinds = getattr(world.known.lore, table)
        if isinstance(ids, str):
            _require(ids in kinds)
        else:
            _require(all(name in kinds for name in ids))

    return check


def _creatures(world: World, ids: str | Iterable[str]) -> None:
    known = world.known
    for who in (ids,) if isinstance(ids, str) else ids:
        if who not in known.people and who.partition("#")[0] not in known.lore.monsters:
            _require(who in ("", DOG))


def _square(world: World, at: int) -> None:
    _require(at in _SQUARES)


def _squares(world: World, squares: list[int] | int) -> None:
    if squares and not isinstance(squares, int):  # a search gives only their number
        _require(min(squares) in _SQUARES and max(squares) in _SQUARES)


def _party(world: World, order: list[str] | tuple[str, ...]) -> None:
    _require(len(set(order)) == len(order) <= MAX_HEROES and world.known.people.keys() >= set(order))


def _hero(world: World, hero: Hero) -> None:
    _require(hero.id and len(hero.scores) == len(SCORES))
    _named("items")(world, hero.gear.values())
    _named("spells")(world, (*hero.spells, *hero.improved))
    _each_record(world, filter(None, (hero.standing, hero.order)))


def _order(world: World, order: Order) -> None:
    if order.what:
        _named("spells" if order.action == "cast" else "items")(world, order.what)


def _aim(world: World, target: str) -> None:
    if not target.isdecimal():  # a square
        _creatures(world, target)


def _plan(world: World, plan: Plan) -> None:
    """Room areas are checked first, since indexing the plan costs as much as they cover."""
    covered = sum(max(width, 1) * height for room in plan.rooms for _, _, width, height in room.areas)
    _require(covered <= MAX_ROOM_OVERLAP * sum(map(len, plan.rows)) + MAX_SIDE)
    groups = [group for lair in plan.lairs for group in lair.groups]
    things = (*plan.doors, *plan.traps, *plan.chests, *plan.clues, *plan.lairs, *plan.people)
    for band in (*(lair.groups for lair in plan.lairs), *((group,) for group in plan.wandering)):
        _require(sum(highest(group.number) for group in band) <= MAX_CROWD)
    _require(plan.ground.floor >= plan.ground.features | {lair.at for lair in plan.lairs})
    _each_record(world, (*things, *groups, *plan.wandering))


def _depth_made(world: World, made: DepthMade) -> None:
    _require(1 <= made.depth <= world.known.last_depth and made.depth not in world.plans)


def _role_changed(world: World, change: RoleChanged) -> None:
    if change.role == "hero":
        _party(world, [*world.known.party.order, change.who])


# A field's name says what it holds, in whichever event or record it stands.
_FIELDS: dict[str, Check] = {
    **dict.fromkeys(("who", "target", "by", "speaker", "foe", "hungry"), _creatures),
    **dict.fromkeys(("item", "items", "key", "kit"), _named("items")),
    **dict.fromkeys(("kinds", "heard", "monster"), _named("monsters")),
    **dict.fromkeys(("at", "bar_side", "entrance"), _square),
    **dict.fromkeys(("path", "seen", "squares", "route"), _squares),
    **dict.fromkeys(("person", "dog", "sighting", "pile", "plan"), _record),
    "foes": _each_record,
    "trick": lambda world, trick: _require(trick in DOG_COMMANDS),
    "spell": _named("spells"),
    "calling": _named("callings"),
    "race": _named("races"),
    "breed": _named("breeds"),
}
# What is special to one kind of record, by field; "" is the record as a whole.
_SPECIAL: dict[type, dict[str, Check]] = {
    Hero: {"": _hero},
    Order: {"": _order, "target": _aim},
    Plan: {"": _plan},
    Foe: {"id": _creatures, "kind": lambda world, kind: world.known.lore.monsters[kind]},
    Dog: {"master": lambda world, master: world.known.people[master]},
    Monster: {"spells": _named("spells")},
    Calling: {"xp": lambda world, xp: _require(len(xp) == MAX_LEVEL)},
    **{kind: {"kind": _named("traps")} for kind in (Trap, TrapSprung)},
    Found: {"": lambda world, find: find.what != "trap" or world.known.lore.traps[find.kind]},
    Practised: {"pupils": lambda world, pupils: _named("items")(world, [kind for _who, kind in pupils])},
    **{kind: {"": lambda world, band: _require(band.kinds)} for kind in (BandAppeared, EncounterBegan)},
    BandMustered: {"": lambda world, band: _require(len(band.foes) <= MAX_CROWD)},
    HeartTested: {"": lambda world, _: _require(len(world.known.loves) < MAX_CROWD)},
    Tried: {"who": lambda world, tries: None},  # tokens such as "h3@2", which are only compared
    Levelled: {"": lambda world, gain: _require(1 <= gain.level <= MAX_LEVEL and gain.hp >= 0)},
    DogLevelled: {"": lambda world, gain: _require(1 <= gain.level <= DOG_LEVELS and gain.hp >= 0)},
    DepthMade: {"": _depth_made},
    Arrived: {"depth": lambda world, depth: not depth or world.plans[depth]},
    RoomEntered: {"room": lambda world, room: _require(room not in world.known.chart.entered)},
    Ordered: {"order": _record},
    Reordered: {"order": _party},
    RoleChanged: {"": _role_changed},
}


@cache
def _checks(kind: type[msgspec.Struct]) -> tuple[tuple[str, Check, bool], ...]:
    """Each field, its check, and whether that applies even when the field is empty."""
    if kind is Roll:  # its `target` is a number, and its `who` is only a label
        return ()
    by_name = {field: _FIELDS[field] for field in kind.__struct_fields__ if field in _FIELDS}
    required = {field.name for field in msgspec.structs.fields(kind) if field.required}
    return tuple(
        (field, check, field in required) for field, check in (by_name | _SPECIAL.get(kind, {})).items()
    )


_CHECKED_EVENTS = frozenset(filter(_checks, EVENT_TYPES))
