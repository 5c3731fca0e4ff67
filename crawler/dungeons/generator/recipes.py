"""The generator's data, typed. The files in content/ say what each figure means."""

from functools import cache
from typing import Literal

import msgspec

from crawler.content import loader
from crawler.model.record import Fixed

Span = tuple[int, int]
Texts = dict[str, str]  # by the last part of their ids
ThemeName = Literal["halls", "crypt", "caves", "flooded", "temple", "mines", "forge"]


class Budget(Fixed, frozen=True):
    gold: int
    lair: int
    level: int


class Tuning(Fixed, frozen=True):
    budgets: tuple[Budget, ...]

    width: int
    height: int
    open_rooms: Span
    loops: Span
    stairs_apart: Span
    vaults: Span
    secret_rooms: Span
    shortcuts: Span
    dead_ends: Span
    den_chance: int
    captive_chance: int
    stranger_chance: int

    shut_in_chance: int
    sign_chance: int
    stale_sign_chance: int
    stuck_on_route: Span
    stuck_chance: int

    lairs: Span
    lair_strength: Span
    wanderer_strength: int
    den_strength: int
    den_reach: int
    den_warning_chance: int
    secret_guard_chance: int
    wandering_rows: int

    room_traps: Span
    trapped_chest_chance: int
    trapped_vault_door_chance: int
    clue_chance: dict[str, int]
    false_clue_chance: int

    shares: dict[str, int]
    gear_chance: dict[str, int]
    potion_chance: dict[str, int]
    caches: Span
    strays: Span
    lair_chest_chance: int
    strongbox_chance: int
    coins: int
    winch: dict[str, int]
    torch_chance: dict[str, int]


class Theme(Fixed, frozen=True):
    name: Texts
    text: Texts
    shapes: tuple[str, ...]
    scenery: tuple[str, ...]
    doors: int
    bends: int
    monsters: tuple[str, ...]
    rivers: int = 0


class RoomKind(Fixed, frozen=True):
    needs: frozenset[str]
    name: str
    text: str


class RoomWords(Fixed, frozen=True):
    kinds: dict[str, RoomKind]
    details: dict[str, Texts]


class Title(Fixed, frozen=True):
    name: str
    text: str


class Hints(Fixed, frozen=True):
    sign: dict[str, dict[str, str]]  # by kinship
    brazier: str
    door: Texts
    cache: Texts
    prize: Title
    captive: Texts
    rival: Texts
    hermit: Texts


@cache
def tuning() -> Tuning:
    return msgspec.convert(loader.read("depths"), Tuning)


@cache
def themes() -> dict[ThemeName, Theme]:
    return msgspec.convert(loader.read("themes"), dict[ThemeName, Theme])


@cache
def room_words() -> RoomWords:
    return msgspec.convert(loader.read("rooms"), RoomWords)


@cache
def hints() -> Hints:
    return msgspec.convert(loader.read("hints"), Hints)


@cache
def names() -> dict[str, list[str]]:
    return loader.read("names")
