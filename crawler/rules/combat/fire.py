"""light.weapon: oil thrown over the foes, and a torch thrust at one of them."""

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.creatures import Foe, Hero
from crawler.model.dice import average
from crawler.model.errors import Refused
from crawler.model.events.fights import Afflicted, Hurt
from crawler.model.events.heroes import Goods
from crawler.model.events.lairs import FireUsed
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.party import OIL, TORCH
from crawler.rules.combat import ground, morale, numbers, ranks
from crawler.rules.core import arguments, chances, hooks
from crawler.rules.core.referee import Referee
from crawler.rules.party import wounds

RULE = "light.weapon"
ITEMS = (TORCH, OIL)
BURN = "2d6"
OIL_ROUNDS, OIL_RANGE = 3, 30  # and feet
RECOILS = 2  # rounds, counting that of the thrust


def check(known: Knowledge, item: str) -> None:
    if why := _why_not(known, arguments.encounter(known), item):
        raise why


def _why_not(known: Knowledge, encounter: Encounter, item: str) -> Refused | None:
    if not chances.has_light(known):
        return Refused("You have no flame to light it from.")
    if item == TORCH and not ranks.engaged(known, encounter):
        return Refused("That can be done only at arm's length.")
    if item == TORCH:
        return None if mark(known, encounter) else Refused("They have learned to keep clear of a torch.")
    if ranks.feet_apart(known, encounter) > OIL_RANGE:
        return Refused("A flask can be thrown only {feet} ft.", feet=OIL_RANGE)
    if ground.is_in_water(known, encounter.at):
        return Refused("They stand in water, where it would not burn.")
    return Refused("They are burning already.") if is_burning(encounter) else None


def mark(known: Knowledge, encounter: Encounter) -> Foe | None:
    """For a torch: the party's chosen foe, or else the strongest in reach. None is caught by it twice."""
    foes = [foe for foe in ranks.foes_in_front(known, encounter) if foe.id not in encounter.scorched]
    return max(foes, key=lambda foe: (foe.id == encounter.target, foe.hp), default=None)


def is_burning(encounter: Encounter) -> bool:
    return "burning" in encounter.changes and encounter.round < encounter.changes["burning"] + OIL_ROUNDS


def harm(known: Knowledge, encounter: Encounter, item: str) -> float:
    """The hit points that it should take from the foes, or 0 if it cannot be used."""
    if item not in known.party.pack or _why_not(known, encounter, item):
        return 0
    if item == OIL:
        return sum(min(foe.hp, OIL_ROUNDS * average(BURN)) for foe in encounter.present)
    foe = mark(known, encounter)
    return min(foe.hp, average(BURN)) if foe else 0


def use(ref: Referee, hero: Hero, item: str) -> None:
    """Nothing is spent if the chance has passed since the order."""
    known, encounter = ref.known, arguments.encounter(ref.known)
    if not encounter.present or _why_not(known, encounter, item):
        return
    foe = mark(known, encounter) if item == TORCH else None
    ref.emit(Goods("used", item, -1))
    ref.emit(FireUsed(hero.id, item, foe.id if foe else ""))
    if foe:
        _burn(ref, [foe], item)
    monsters = [known.content.monsters[it.kind] for it in encounter.present]
    if "fright" not in encounter.morale_checks and abilities.any_has(monsters, Quality.BEAST):
        morale.check(ref, encounter, "fright")
    if foe and foe in encounter.present:
        ref.emit(Afflicted(foe.id, "held", RECOILS, item))


@hooks.PARTY_ACTED.register()
def _keep_burning(ref: Referee, fought: bool) -> None:
    encounter = arguments.encounter(ref.known)
    if is_burning(encounter) and not ground.is_in_water(ref.known, encounter.at):
        _burn(ref, encounter.present, OIL)


def _burn(ref: Referee, foes: list[Foe], item: str) -> None:
    damage = ref.roll(RULE, BURN, mods=tuple(numbers.rest_penalty(ref.known))) if foes else 0
    for foe in foes:
        ref.emit(Hurt(foe.id, damage, item))
        wounds.after_wound(ref, foe, item)
