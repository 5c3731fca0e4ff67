"""The factions, and which of them a seed has."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal

import msgspec
from msgspec.structs import replace

from crawler.content import loader
from crawler.model.content import Content
from crawler.model.dice import Stream, parse_dice
from crawler.model.record import Fixed

Roster = dict[str, tuple[int, int]]  # monster -> its first and last depth
Boon = Literal["rearguard", "guides", "secrets", "healing"]


class Seat(Fixed, frozen=True):
    holds: tuple[int, ...]
    outposts: tuple[int, ...]
    court: int
    vitality: int
    attack: int
    defence: int
    xp: int
    trap: int

    @property
    def depths(self) -> tuple[int, ...]:
        return tuple(sorted(self.holds + self.outposts))


class Want(Fixed, frozen=True):
    item: str = ""
    kind: str = ""
    count: int = 0
    rival: bool = False


class Words(Fixed, frozen=True):
    name: str
    who: str
    advice: str
    plea: str


class Faction(Fixed, frozen=True):
    leader: str
    trap: str
    members: Roster
    want: Want
    boon: Boon
    words: Words
    signs: dict[str, str]
    traces: dict[str, str]


class Factions(Fixed, frozen=True):
    seats: tuple[Seat, ...]
    retinue: int
    vermin_drawn: int
    vermin: Roster
    named: dict[str, Faction]


@cache
def factions() -> Factions:
    return msgspec.convert(loader.read("factions"), Factions)


def seated(content: Content, seed: str) -> dict[str, Seat]:
    """From the top down. Empty for a run whose content is older than the factions."""
    names = tuple(name for name, it in factions().named.items() if it.leader in content.monsters)
    return _draw(names, seed)


@lru_cache(maxsize=16)
def _draw(names: tuple[str, ...], seed: str) -> dict[str, Seat]:
    return dict(zip(Stream(seed, "factions").shuffled(names), factions().seats, strict=False))


def on_depth(content: Content, seed: str, depth: int) -> list[str]:
    """The one that holds it, and then any with an outpost there."""
    seats = seated(content, seed)
    present = [name for name, seat in seats.items() if depth in seat.depths]
    return sorted(present, key=lambda name: depth not in seats[name].holds)


def at_home(roster: Roster, depth: int) -> list[str]:
    return [kind for kind, (first, last) in roster.items() if first <= depth <= last]


def natives(content: Content, seed: str, depth: int) -> list[str]:
    """The monsters that a generated depth may have: its factions' and the vermin, or else by `depths`."""
    rosters = [factions().named[name].members for name in on_depth(content, seed, depth)]
    if not rosters:
        return at_home({kind: monster.depths for kind, monster in content.monsters.items()}, depth)
    return [kind for roster in (*rosters, _vermin(seed)) for kind in at_home(roster, depth)]


@lru_cache(maxsize=16)
def _vermin(seed: str) -> Roster:
    table = factions()
    return dict(Stream(seed, "vermin").shuffled([*table.vermin.items()])[: table.vermin_drawn])


def faction_of(kind: str) -> str:
    """Empty for a monster that belongs to none."""
    return _allegiances().get(kind, "")


def faction_of_band(kinds: Iterable[str]) -> str:
    """Only if all belong to it: the keeper's attendants serve nobody else."""
    names = set(map(faction_of, kinds))
    return names.pop() if len(names) == 1 else ""


def is_member(kind: str) -> bool:
    """Of the rank and file."""
    return bool(name := faction_of(kind)) and kind != factions().named[name].leader


def signs_of(kind: str) -> list[str]:
    """What its faction leaves on a lair's door. `texts.id_of` gives a sentence's id."""
    return [*factions().named[name].signs.values()] if (name := faction_of(kind)) else []


@cache
def _allegiances() -> dict[str, str]:
    return {kind: name for name, it in factions().named.items() for kind in (it.leader, *it.members)}


def grown(content: Content, seed: str) -> Content:
    """With each leader and trap as strong as its faction's seat is deep."""
    monsters, traps = {}, {}
    for name, seat in seated(content, seed).items():
        faction = factions().named[name]
        leader, trap = content.monsters[faction.leader], content.traps[faction.trap]
        monsters[faction.leader] = replace(
            leader,
            vitality=leader.vitality + seat.vitality,
            attack=leader.attack + seat.attack,
            defence=leader.defence + seat.defence,
            xp=leader.xp * seat.xp,
        )
        count, sides, _plus = parse_dice(trap.damage)
        traps[faction.trap] = replace(trap, damage=f"{count * seat.trap}d{sides}")
    return content.extended(Content(monsters=monsters, traps=traps))
