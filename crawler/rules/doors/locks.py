"""lock.pick and trap.disarm: a thief's work on doors and chests."""

from crawler.model.creatures import Hero
from crawler.model.errors import Refused
from crawler.model.events.doors import DoorHeld, PickFailed, Unlocked
from crawler.model.events.exploring import TrapDisarmed, Tried
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square
from crawler.rules.core import arguments, chances
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.doors import opening
from crawler.rules.finding import traps
from crawler.rules.moving import targets
from crawler.rules.moving.walking import once_there

NO_LOCK = "none"  # stands among a place's tries once it is known to have no lock


def _try(thief: Hero) -> str:
    """A thief has one try a lock at each level."""
    return f"{thief.id}@{thief.level}"


def disarmer(known: Knowledge, at: Square) -> Hero | None:
    chart = known.chart
    if at not in chart.traps or (at not in chart.doors and at not in chart.chests):
        return None
    tried = chart.has_tried("trap.disarm", at)
    return next((thief for thief in chances.thieves(known, "trap.disarm") if thief.id not in tried), None)


def picker(known: Knowledge, at: Square) -> Hero | None:
    door, tried = known.chart.doors.get(at), known.chart.has_tried("lock.pick", at)
    if (
        not opening.is_shut(known, at)
        or (door and door.lock not in ("locked", "untried"))
        or NO_LOCK in tried
    ):
        return None
    return next((thief for thief in chances.thieves(known, "lock.pick") if _try(thief) not in tried), None)


def known_locked(known: Knowledge, at: Square) -> bool:
    door, chest = known.chart.doors.get(at), known.chart.chests.get(at)
    return bool((door and door.lock == "locked") or (chest and chest.locked))


def needs_thief(known: Knowledge, at: Square) -> bool:
    """Whether there is work here that the party is sure of."""
    return bool(disarmer(known, at) or (known_locked(known, at) and picker(known, at)))


def plan_pick(known: Knowledge, said: arguments.Words) -> Intent:
    if not chances.thieves(known, "trap.disarm"):
        raise Refused("Only a thief picks locks and disarms traps.")
    suits = needs_thief if not said and targets.targets(known, needs_thief) else _may_need_thief
    if not chances.thieves(known, "lock.pick"):
        none = Refused("Picking a lock needs thieves' tools.")
    elif targets.targets(known, known_locked):
        none = Refused("A thief has one try at a lock, and another after gaining a level.")
    else:
        none = Refused("There is nothing to pick or disarm within 30 ft.")
    target = targets.choose(known, said, suits, none)
    return Intent(once_there(target, lambda ref: _work(ref, target.at)))


def _may_need_thief(known: Knowledge, at: Square) -> bool:
    return bool(disarmer(known, at) or picker(known, at))


def _work(ref: Referee, at: Square) -> None:
    if thief := disarmer(ref.known, at):
        ref.emit(Tried("trap.disarm", at, (thief.id,)))
        ref.emit(TrapDisarmed(at, thief.id, _roll(ref, thief, "trap.disarm", at)))
    elif thief := picker(ref.known, at):
        _pick(ref, thief, at)


def _pick(ref: Referee, thief: Hero, at: Square) -> None:
    if at not in ref.world.here.locked:
        ref.emit(Tried("lock.pick", at, (NO_LOCK,)))
        ref.emit(PickFailed(at, thief.id, locked=False))
        if known_locked(ref.known, at):
            ref.emit(DoorHeld(at, "free"))  # the chart was out of date
        return
    ref.emit(Tried("lock.pick", at, (_try(thief),)))
    if _roll(ref, thief, "lock.pick", at):
        ref.emit(Unlocked(at, "pick", thief.id))
        opening.open_it(ref, at, opener=thief)
        return
    if not known_locked(ref.known, at):
        ref.emit(DoorHeld(at, "locked", key=opening.key_of(ref, at)))
    ref.emit(PickFailed(at, thief.id))
    traps.handle(ref, at, thief)


def _roll(ref: Referee, thief: Hero, rule: str, at: Square) -> bool:
    chance = chances.skill(ref.known, thief, rule)
    return bool(ref.check(rule, chance.target, "1d100", thief.id, chance=chance.mods, at=at).success)
