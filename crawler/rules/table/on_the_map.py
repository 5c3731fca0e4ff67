"""The referee's commands that are aimed at a square."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from crawler.model.chart import Sighting
from crawler.model.depth_map import MOST_IN_A_BAND, Group
from crawler.model.dice import highest
from crawler.model.errors import Refused
from crawler.model.events.bands import BandLeft, BandSeen
from crawler.model.events.exploring import ChestSeen, Found
from crawler.model.events.features import TriggerSprung
from crawler.model.events.table import BandPlaced, FoesRemoved, SprungOpen
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square, apart
from crawler.model.world import Band, World
from crawler.rules.combat.ranks import ranks
from crawler.rules.core import arguments
from crawler.rules.core.arguments import Words
from crawler.rules.core.referee import Referee
from crawler.rules.features import outcomes
from crawler.rules.finding import traps
from crawler.rules.monsters import arrivals
from crawler.rules.seeing import rumours

Act = Callable[[Referee], object]

_NUMBER = re.compile(r"[1-9]\d?(d[1-9]\d?([+-]\d\d?)?)?")


def band_at(world: World, at: Square) -> Band | None:
    """One that the party is not fighting."""
    fighting = world.known.encounter.band if world.known.encounter else None
    return next((it for it in world.here.bands_on((at,)) if it.id != fighting), None)


def has_monsters(world: World, at: Square) -> bool:
    encounter = world.known.encounter
    return bool(band_at(world, at) or (encounter and encounter.at == at))


def is_free(world: World, at: Square) -> bool:
    terrain, here = world.terrain, world.here
    taken = at in terrain.doors or at == world.known.at or at in here.bands or at in here.joined
    return at in terrain.floor and not (taken or has_monsters(world, at))


def secrets_at(world: World, at: Square) -> list[Found]:
    here = world.here
    found = [Found("door", at)] * (at in here.secret) + [Found("cache", at)] * (at in here.hidden)
    found += [Found("feature", at)] * (at in here.concealed)
    if at in here.traps and at not in world.known.chart.traps:
        found.append(Found("trap", at, kind=here.traps[at]))
    return found


def can_reveal(world: World, at: Square) -> bool:
    chart, band = world.known.chart, band_at(world, at)
    unseen = band is not None and (band.id not in chart.bands or chart.bands[band.id].at != at)
    return unseen or bool(secrets_at(world, at)) or (at in world.terrain.floor and at not in chart.floor)


def can_open(world: World, at: Square) -> bool:
    here = world.here
    return at not in here.open if at in world.terrain.doors else at in here.chests and at in here.locked


def can_spring(world: World, at: Square) -> bool:
    return at in world.here.traps or bool(_triggers(world, at))


def _triggers(world: World, at: Square) -> list[int]:
    return [it for it in world.terrain.triggers.get(at, ()) if it not in world.here.sprung]


SUITS = {"remove": has_monsters, "reveal": can_reveal, "open": can_open, "spring": can_spring}


def suiting(world: World, word: str) -> Iterator[Square]:
    """Where that command has something to act on, in no order, and some of them twice."""
    here, terrain, encounter = world.here, world.terrain, world.known.encounter
    monsters = chain((band.at for band in here.bands.values()), [encounter.at] if encounter else ())
    candidates: dict[str, Iterable[Square]] = {
        "remove": monsters,
        "reveal": chain(terrain.features, terrain.triggers, here.traps, monsters),
        "open": chain(terrain.doors, here.chests),
        "spring": chain(here.traps, terrain.triggers),
    }
    return (at for at in candidates[word] if SUITS[word](world, at))


def likely_squares(world: World, word: str) -> list[Square]:
    """The same, nearest first."""
    return sorted(set(suiting(world, word)), key=lambda at: (apart(at, world.known.at), at))


def place(known: Knowledge, said: Words) -> Act:
    """`place [NUMBER] MONSTER X Y`. They make their lair there."""
    if len(said) not in (3, 4):
        raise Refused("Say how many, of what, and where: “referee place 2 goblin 7 1”.")
    number, kind, at = said[0] if len(said) == 4 else "1", said[-3], arguments.place(said[-2:])
    if kind not in known.content.monsters:
        raise Refused("There is no such thing as “{word}”.", word=kind)
    if not _NUMBER.fullmatch(number) or highest(number) > MOST_IN_A_BAND:
        raise Refused("That needs a number from {low} to {high}.", low=1, high=MOST_IN_A_BAND)

    def act(ref: Referee) -> None:
        if not is_free(ref.world, at):
            raise Refused("Monsters need a free square of floor, where no others stand or live.")
        group = Group(kind, number)
        kinds = arrivals.members([group], lambda dice: ref.roll("encounter.number", dice, hidden=True))
        ref.emit(BandPlaced(at, kinds))

    return act


def remove(known: Knowledge, said: Words) -> Act:
    """`remove X Y`, or in an encounter `remove FOE`."""
    if len(said) == 1 and known.encounter:
        foe = arguments.foe(known, said[0])
        return lambda ref: ref.emit(FoesRemoved((foe,)))
    at = arguments.place(said)

    def act(ref: Referee) -> None:
        if known.encounter and known.encounter.at == at:
            ref.emit(FoesRemoved(tuple(foe.id for foe in known.encounter.present)))
        elif band := band_at(ref.world, at):
            ref.emit(BandLeft(band.id))
        else:
            raise Refused("There are no monsters there.")

    return act


def reveal(known: Knowledge, said: Words) -> Act:
    """What is secret on a square. With no secret there, its whole room."""
    at = arguments.place(said)

    def act(ref: Referee) -> None:
        world, terrain = ref.world, ref.world.terrain
        if not can_reveal(world, at):
            raise Refused("There is nothing there that the party does not know.")
        found, band = secrets_at(world, at), band_at(world, at)
        if not (found or band) and at in terrain.room_of:
            rumours.chart_squares(ref, sorted(terrain.room_squares[terrain.room_of[at]] - world.here.secret))
        _chart(ref, at)
        for secret in secrets_at(world, at):
            ref.emit(secret)
        if band:
            ref.emit(BandSeen(band.id, Sighting(at, band.kinds, band.aim == "peace"), sensed=True))

    return act


def open_up(known: Knowledge, said: Words) -> Act:
    at = arguments.place(said)

    def act(ref: Referee) -> None:
        if not can_open(ref.world, at):
            raise Refused("There is no shut door or locked chest there.")
        _chart(ref, at)
        ref.emit(SprungOpen(at, chest=at not in ref.world.terrain.doors))

    return act


def spring(known: Knowledge, said: Words) -> Act:
    """`spring X Y [HERO]`. The trap strikes as if that hero, or the first, had set it off."""
    at = arguments.place(said[:2])
    arguments.nothing_more(said[3:])
    standing = [hero for hero in known.heroes if hero.hp]
    hero = arguments.hero(known, said[2]) if said[2:] else standing[0]
    if not hero.hp:
        raise Refused("{who} cannot act now.", who=hero.id)

    def act(ref: Referee) -> None:
        world = ref.world
        if not can_spring(world, at):
            raise Refused("There is no trap or trigger there.")
        if at in world.here.traps:
            _chart(ref, at)
            rank = next((rank for rank in ranks(known) if hero in rank), [hero])
            traps.spring(ref, at, hero, rank if traps.is_room_trap(ref, at) else [hero])
            return
        for index in _triggers(world, at):
            ref.emit(TriggerSprung(index))
            outcomes.set_off(ref, world.depth_map.triggers[index].does)

    return act


def _chart(ref: Referee, at: Square) -> None:
    """With the door or the chest that is on it."""
    if at in ref.world.here.secret:
        ref.emit(Found("door", at))
    rumours.chart_squares(ref, [at])
    if at in ref.world.here.hidden:
        ref.emit(Found("cache", at))
    elif at in ref.world.here.chests and at not in ref.known.chart.chests:
        ref.emit(ChestSeen(at, ref.world.here.chests[at].loose))
