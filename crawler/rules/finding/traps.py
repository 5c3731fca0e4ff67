"""trap.trigger: each time a character does what a trap waits for, it springs 2-in-6."""

from crawler.model.content import TrapKind
from crawler.model.creatures import Hero
from crawler.model.events.bands import AlarmRaised, BandLeft, BandMustered
from crawler.model.events.exploring import TrapSprung
from crawler.model.events.fights import Hurt, Tired
from crawler.model.events.heroes import Goods
from crawler.model.party import FOOD
from crawler.model.record import clone
from crawler.model.squares import Square
from crawler.model.world import Band
from crawler.rules.combat.ranks import ranks
from crawler.rules.core import chances, constants, hooks
from crawler.rules.core.referee import Referee
from crawler.rules.monsters import arrivals
from crawler.rules.party import wounds
from crawler.rules.time import light

RULE = "trap.trigger"
TIRES = 6  # fatigue points


def is_room_trap(ref: Referee, at: Square) -> bool:
    terrain = ref.world.terrain
    return at not in terrain.door_squares and at not in terrain.chest_squares


def cross(ref: Referee, at: Square) -> bool:
    """The party steps on a trapped square. True if it springs."""
    if at in ref.known.chart.traps or not is_room_trap(ref, at):
        return False
    for rank in ranks(ref.known):
        for hero in rank:
            if _springs(ref, hero, at):
                spring(ref, at, hero, rank)
                return True
    return False


def handle(ref: Referee, at: Square, hero: Hero) -> bool:
    """Someone opens a door or a lid, or works its lock. True if a trap springs."""
    if at not in ref.world.here.traps or not _springs(ref, hero, at):
        return False
    spring(ref, at, hero, [hero])
    return True


def _springs(ref: Referee, hero: Hero, at: Square) -> bool:
    return _roll(ref, hero.id, at, chances.springing(ref.known, hero))


def _roll(ref: Referee, who: str, at: Square, chance: chances.Chance) -> bool:
    stream = f"{RULE}@{ref.known.depth}.{at}"
    roll = ref.check(
        RULE, chance.target, who=who, hidden=True, chance=chance.mods, at=at, truth="trap", stream=stream
    )
    return bool(roll.success)


def spring(ref: Referee, at: Square, hero: Hero, in_place: list[Hero]) -> None:
    known, name = ref.known, ref.world.here.traps[at]
    trap = known.content.traps[name]
    ref.emit(TrapSprung(at, name, hero.id, spent=not is_room_trap(ref, at)))
    for victim in [hero for hero in known.heroes if hero.hp] if trap.area == "party" else in_place:
        _strike(ref, name, trap, victim)
    if trap.effect == "douse":
        light.blow_out(ref)
    elif trap.effect == "alarm":
        ref.emit(AlarmRaised())
        arrivals.send_wanderers(ref)
    elif trap.effect == "spoil" and (portions := known.party.pack.get(FOOD)):
        ref.emit(Goods("lost", FOOD, -((portions + 1) // 2)))
    if not known.encounter:
        wounds.tend_all(ref)


def _strike(ref: Referee, name: str, trap: TrapKind, victim: Hero) -> None:
    """Damage needs no attack roll."""
    damage = ref.roll("trap.damage", trap.damage, victim.id)
    saved = trap.save is not None and wounds.save(ref, victim, trap.save, trap.danger)
    if (damage := damage // 2 if saved else damage) > 0:
        ref.emit(Hurt(victim.id, damage, name))
        wounds.after_wound(ref, victim, name)
    if not saved and trap.effect == "arm":
        hooks.MAIMED(ref.known, ref, victim)
    if not saved and trap.effect == "tire":
        ref.emit(Tired((victim.id,), TIRES))


def monsters_caught(ref: Referee, at: Square, names: list[str]) -> range:
    """Which of some monsters a trapped square strikes, where the table does not let them pass safely."""
    if ref.known.options.monsters_avoid_traps or not is_room_trap(ref, at):
        return range(0)
    for index, name in enumerate(names):
        if _roll(ref, name, at, chances.Chance(constants.TRAP_SPRINGS)):
            if ref.known.content.traps[ref.world.here.traps[at]].area == "party":
                return range(len(names))
            rank = index - index % constants.CORRIDOR_FRONT
            return range(rank, min(rank + constants.CORRIDOR_FRONT, len(names)))
    return range(0)


def monsters_cross(ref: Referee, band: Band, at: Square) -> bool:
    """Outside an encounter. True if the band is wiped out."""
    caught = monsters_caught(ref, at, [f"{kind}#" for kind in band.kinds])
    if not caught:
        return False
    trap = ref.known.content.traps[ref.world.here.traps[at]]
    foes = [clone(foe) for foe in arrivals.muster(ref, band)]
    for index in caught:
        foes[index].hp -= max(ref.roll("trap.damage", trap.damage, foes[index].id, hidden=True), 0)
    alive = [foe for foe in foes if foe.hp > 0]
    ref.emit(BandMustered(band.id, alive) if alive else BandLeft(band.id))
    return not alive
