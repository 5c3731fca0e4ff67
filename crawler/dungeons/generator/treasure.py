"""Chests, caches and piles, what is in them, and where the keys lie."""

from bisect import bisect
from dataclasses import dataclass, field

from crawler.dungeons.generator.recipes import tuning
from crawler.dungeons.generator.site import Place, Site
from crawler.model.depth_map import Chest
from crawler.model.party import TORCH
from crawler.model.setup import PRIZE
from crawler.model.squares import Square, apart

GEAR = ("weapon", "missile", "armour", "shield", "charm")
POTIONS = ("potion", "scroll")


@dataclass
class Hoard:
    at: Square
    kind: str  # a key of `shares` in depths.toml
    key: str = ""
    items: list[str] = field(default_factory=list)


def hide(site: Site) -> None:
    hoards = _hoards(site)
    lair_chests = [hoard for hoard in hoards if hoard.kind == "lair"]
    if lair_chests and site.likely(tuning().strongbox_chance):
        site.dice.pick(lair_chests).key = site.new_key()
    _scatter_keys(site, hoards)
    kinds = [hoard.kind for hoard in hoards]
    weights = [tuning().shares[kind] * site.dice.between(75, 125) // kinds.count(kind) for kind in kinds]
    for hoard, weight in zip(hoards, weights, strict=True):
        site.chests.append(_filled(site, hoard, site.setting.budget.gold * weight // sum(weights)))


def _hoards(site: Site) -> list[Hoard]:
    quiet = [room for room in site.rooms_for("", "down") if room not in site.lair_rooms]
    wanted = [(room, room.role) for room in site.rooms_for("sanctum", "vault", "secret", "den")]
    wanted += [(room, "lair") for room in site.lair_rooms if site.likely(tuning().lair_chest_chance)]
    wanted += [(room, "stray") for room in site.some(quiet, tuning().strays)]
    wanted += [(room, "cache") for room in site.some(site.rooms_for("", "down"), tuning().caches)]
    hoards = []
    for room, kind in wanted:
        at = site.claim(site.nooks(room) if kind in ("cache", "stray") else _back_wall(site, room))
        if at is not None:
            hoards.append(Hoard(at, kind, items=[PRIZE] if kind == "sanctum" else []))
    return hoards


def _back_wall(site: Site, room: Place) -> list[Square]:
    """The nooks farthest from the first way in."""
    mouth = room.links[0].mouth(room)
    nooks = [at for at in site.nooks(room) if at not in site.taken]
    return sorted(nooks, key=lambda at: -apart(at, mouth))[:3]


def _scatter_keys(site: Site, hoards: list[Hoard]) -> None:
    """Every key lies in plain sight on open ground, in one of the places farther from its lock."""
    locks = {lock.key: lock.at for lock in site.doors.values()} | {hoard.key: hoard.at for hoard in hoards}
    holders = [hoard for hoard in hoards if hoard.kind in ("lair", "stray") and not hoard.key]
    for key in site.lost_keys:
        if holders:
            far = sorted(holders, key=lambda hoard: -apart(hoard.at, locks[key]))
            holders.remove(holder := site.dice.pick(far[: 1 + len(far) // 2]))
            holder.items.append(key)
        else:
            at = site.claim([at for room in site.rooms_for("") for at in sorted(room.floor)])
            assert at is not None  # the open rooms have hundreds of squares
            site.chests.append(Chest(at, items=(key,), loose=True))


def _filled(site: Site, hoard: Hoard, worth: int) -> Chest:
    dice, items = site.dice, list(hoard.items)
    prices = {name: site.content.items[name].price for name in _found_here(site, ("treasure",))}
    by_price = sorted(prices, key=prices.__getitem__)
    while worth > tuning().coins:
        dearest = by_price[: bisect(by_price, worth, key=prices.__getitem__)][-2:]
        if not dearest:
            break
        items.append(dice.pick(dearest))
        worth -= prices[items[-1]]
    for kinds, chances in ((GEAR, tuning().gear_chance), (POTIONS, tuning().potion_chance)):
        if site.likely(chances[hoard.kind]) and (choices := _found_here(site, kinds)):
            placed = {item for chest in site.chests for item in chest.items}
            items.append(dice.pick([item for item in choices if item not in placed] or choices))
    items += [TORCH] * site.likely(tuning().torch_chance[hoard.kind])
    return Chest(
        hoard.at,
        worth,
        tuple(items),
        locked=bool(hoard.key),
        key=hoard.key,
        hidden=hoard.kind == "cache",
        loose=hoard.kind == "stray" and dice.chance(2, 3),
    )


def _found_here(site: Site, kinds: tuple[str, ...]) -> list[str]:
    return [name for name, kind in site.native_items if kind in kinds]
