"""Whether what a run says makes sense, so that a run which opens cannot crash or stall a screen.

A field is checked by its type (model/ids.py). Everything here raises ValueError or KeyError, which the
reader takes for damage.
"""

from collections.abc import Sequence
from functools import cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import msgspec

from crawler.model.ids import Refers
from crawler.model.setup import Setup
from crawler.model.squares import Square
from crawler.model.world import World
from crawler.runs.lines import Line
from crawler.runs.record_checks import IDS, WHOLE, Check, are_squares, is_party


def vet_start(world: World) -> None:
    known = world.known
    check = _record(Setup)
    _require(check and check(world, world.setup))
    _require(not known.goal or known.goal in known.content.items)
    _require(is_party(world, known.party.order) and known.first_depth <= known.last_depth)


def apply_vetted(world: World, line: Line) -> None:
    """Apply a line's events, checking each before it is applied."""
    known = world.known
    _require(not known.ending and line.turn == (known.next_turn if line.command else 0))
    for event in line.events:
        if check := _record(type(event)):
            _require(check(world, event))
        event.apply(world)
    if known.depth:
        _require(known.at in world.terrain.floor)
    _require(
        (known.charts or not known.descent)
        and (known.depth or not known.encounter)
        and (known.party.order or known.ending)
    )


def _require(truth: object) -> None:
    if not truth:
        raise ValueError("the run contradicts itself")


@cache
def _record(kind: type[msgspec.Struct]) -> Check | None:
    """None if nothing in such a record needs checking. A field that has a default may be empty."""
    fields = [
        (field.name, check, field.required)
        for field in msgspec.structs.fields(kind)
        if (check := _of_type(field.type))
    ]
    whole = WHOLE.get(kind)

    def sound(world: World, record: msgspec.Struct) -> object:
        for name, check, required in fields:
            value = getattr(record, name)
            if (value or required) and not check(world, value):
                return False
        return not whole or whole(world, record)

    return sound if fields or whole else None


def _of_type(kind: Any) -> Check | None:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is None:
        return _record(kind) if isinstance(kind, type) and issubclass(kind, msgspec.Struct) else None
    if origin is Annotated:
        refers = next((part for part in parts if isinstance(part, Refers)), None)
        return _id(refers) if refers else _of_type(parts[0])
    if origin in (list, set) or parts[-1] is ...:
        return are_squares if parts[0] == Square else _each(_of_type(parts[0]))
    checks = [*map(_of_type, parts)]
    if not any(checks):
        return None
    if origin in (Union, UnionType):
        inner = next(filter(None, checks))
        return lambda world, value: value is None or inner(world, value)

    def in_order(world: World, values: Sequence[object]) -> bool:
        return all(not check or check(world, value) for check, value in zip(checks, values, strict=True))

    if origin is dict:
        return lambda world, table: all(in_order(world, pair) for pair in table.items())
    return in_order


def _each(check: Check | None) -> Check | None:
    return (lambda world, values: all(check(world, value) for value in values)) if check else None


def _id(refers: Refers) -> Check:
    table = refers.name.lower()
    return IDS.get(refers) or (lambda world, name: name in getattr(world.known.content, table))
