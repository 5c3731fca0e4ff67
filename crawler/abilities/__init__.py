"""Monsters' abilities. Every module here is one, found by its name: `venom.py` is "venom"."""

from collections.abc import Iterable
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import get_args

import msgspec

from crawler.model.ability import Ability, Quality
from crawler.model.content import AbilityEntry, Monster, Trait

_encode = msgspec.json.Encoder().encode


def abilities_of(monster: Monster) -> tuple[Ability, ...]:
    """In the order in which they take effect. Raises ValueError if one makes no sense."""
    return _abilities(monster.traits, _encode(monster.abilities), monster.vitality)


def has(monster: Monster, quality: Quality) -> bool:
    for ability in abilities_of(monster):  # noqa: SIM110 (twice as quick as `any`)
        if quality in ability.qualities:
            return True
    return False


def any_has(monsters: Iterable[Monster], quality: Quality) -> bool:
    return any(has(monster, quality) for monster in monsters)


def healing(monster: Monster) -> int:
    """Hit points a round."""
    return sum(ability.healing() for ability in abilities_of(monster))


@cache
def ids() -> tuple[str, ...]:
    return tuple(sorted(path.stem.replace("_", "-") for path in Path(__file__).parent.glob("[a-z]*.py")))


@cache
def named(id: str) -> type[Ability]:
    if id not in ids():
        raise ValueError(f"“{id}” is not an ability. There are: {', '.join(ids())}")
    module = import_module(f"{__name__}.{id.replace('-', '_')}")
    return next(kind for kind in Ability.__subclasses__() if kind.__module__ == module.__name__)


def every() -> list[type[Ability]]:
    return [named(id) for id in ids()]


@lru_cache(maxsize=1024)
def _abilities(traits: tuple[Trait, ...], entries: bytes, vitality: int) -> tuple[Ability, ...]:
    """The entries come as JSON, since a table cannot be a cache's key."""
    written = [trait for trait in get_args(Trait) if trait in traits] + msgspec.json.decode(entries)
    by_id = {ability.id(): ability for ability in map(_read, written)}
    return tuple(ability.for_vitality(vitality) for ability in by_id.values())


def _read(entry: AbilityEntry) -> Ability:
    numbers = {"id": entry} if isinstance(entry, str) else dict(entry)
    id = str(numbers.pop("id", ""))
    try:
        return msgspec.convert(numbers, named(id))
    except msgspec.ValidationError as error:
        raise ValueError(f"{id}: {error}") from None
