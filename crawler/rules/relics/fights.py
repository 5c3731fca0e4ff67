"""Relics that change how a fight is best fought."""

from crawler.content.relics import number
from crawler.model.creatures import Creature, Foe, Hero
from crawler.model.errors import Refused
from crawler.model.events.fights import Hurt
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.party import TORCH
from crawler.rules.combat import ranks
from crawler.rules.combat.blows import strike
from crawler.rules.core import hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.party import restoring, wounds
from crawler.rules.relics import effects, modifiers
from crawler.rules.relics.carrying import act, charges, has_acted, part
from crawler.rules.relics.using import used, with_the_round
from crawler.rules.town import homecoming

PELT, DRUM, CHAIN, FEATHER, GLOVE = (
    "wolf-pelt",
    "war-drum",
    "martyrs-chain",
    "phoenix-feather",
    "duellists-glove",
)
HOURGLASS, CROWN, JESS, RING, PURSE = (
    "cracked-hourglass",
    "bramble-crown",
    "hawk-jess",
    "mourning-ring",
    "dragon-purse",
)


def is_low(relic: str, hero: Hero) -> bool:
    return 100 * hero.hp <= number(relic, "share") * hero.max_hp


@used(DRUM, "fight")
def _beat(known: Knowledge) -> Intent:
    if has_acted(known, DRUM):
        raise Refused("It is so already.")
    return Intent(lambda ref: act(ref, DRUM), "free")


@hooks.FOUGHT.register(relic=DRUM)
def _echo(ref: Referee, encounter: Encounter) -> None:
    if DRUM in encounter.relics:
        effects.make_noise(ref, DRUM)


@hooks.TARGETED.register(relic=CHAIN)
def _take_the_blow(ref: Referee, foe: Foe, hero: Hero) -> Creature | None:
    martyr = max(ref.known.able, key=lambda other: other.hp, default=hero)
    if not is_low(CHAIN, hero) or martyr.hp <= hero.hp:
        return None
    act(ref, CHAIN, martyr.id)
    return martyr


@hooks.FALLING.register(relic=FEATHER)
def _rise(ref: Referee, hero: Hero) -> None:
    torches = number(FEATHER, "torches")
    if not hero.hp and charges(ref.known, FEATHER) and ref.known.party.pack.get(TORCH, 0) >= torches:
        act(ref, FEATHER, hero.id)
        effects.burn_torches(ref, torches)
        restoring.hit_points(ref, hero, hero.max_hp)


def _by_their_number(known: Knowledge, hero: Hero, weapon: str) -> int:
    foes = sum(not foe.conditions for foe in known.encounter.present) if known.encounter else 0
    return number(GLOVE, "attack") if foes == 1 else -number(GLOVE, "crowded") * (foes > len(known.able))


@used(HOURGLASS, "fight")
def _spill(known: Knowledge) -> Intent:
    if all(ranks.weapon_now(known, hero) is None for hero in known.able):
        raise Refused("It would do no good just now.")

    def spill(ref: Referee) -> None:
        act(ref, HOURGLASS)
        for hero in known.able * number(HOURGLASS, "blows"):
            weapon = None if hero.conditions else ranks.weapon_now(known, hero)
            missile = ranks.is_missile(known, weapon or "")
            if weapon is not None and (foe := ranks.target_for(known, "", missile)):
                strike(ref, hero, foe, weapon, missile)
        wounds.tire(ref, known.able, number(HOURGLASS, "fatigue"))

    return with_the_round(spill)


def _leads(known: Knowledge, creature: Creature) -> bool:
    return known.party.order[:1] == [creature.id]


@hooks.BLOW_ENDED.register(relic=CROWN)
def _tear(ref: Referee, attacker: Creature, defender: Creature, missile: bool, damage: int) -> None:
    harm = min(part(CROWN, "share", damage), attacker.hp - 1)
    if harm > 0 and not missile and _leads(ref.known, defender):
        act(ref, CROWN, attacker.id)
        ref.emit(Hurt(attacker.id, harm, CROWN))


def _from_afar(known: Knowledge, hero: Hero, weapon: str) -> int:
    far = known.encounter and not ranks.engaged(known, known.encounter)
    return number(JESS, "attack") if far and ranks.is_missile(known, weapon) else 0


def _missing(known: Knowledge) -> int:
    return max(number(RING, "heroes") - sum(not is_low(RING, hero) for hero in known.able), 0)


def _hoard(known: Knowledge) -> int:
    return min(
        homecoming.haul_worth(known) // (number(PURSE, "gold") * max(known.depth, 1)), number(PURSE, "most")
    )


modifiers.on_attack(PELT, lambda known, hero, weapon: number(PELT, "attack") * is_low(PELT, hero))
modifiers.while_(DRUM, lambda known: has_acted(known, DRUM))
modifiers.on_attack(GLOVE, _by_their_number)
modifiers.on_defence(CROWN, lambda known, hero: -number(CROWN, "defence") * _leads(known, hero), told=False)
modifiers.on_attack(JESS, _from_afar)
modifiers.while_(RING, _missing)
modifiers.while_(PURSE, _hoard)
