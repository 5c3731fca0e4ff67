"""Perks that give one more attack."""

from crawler.model.creatures import Creature, Foe, Hero
from crawler.rules.combat import pursuit, ranks
from crawler.rules.combat.blows import strike
from crawler.rules.core import hero_traits, hooks
from crawler.rules.core.referee import Referee
from crawler.rules.house.dog.tricks import is_fit
from crawler.rules.party import perks

STAGGERED = 4  # a foe is, with this many times fewer hit points than its most


@hooks.ROUND_BEGAN.register()
def _snap_shot(ref: Referee, fighting: bool) -> None:
    known, encounter = ref.known, ref.known.encounter
    if not (fighting and encounter and encounter.round == 1):
        return
    for hero in perks.holders(known, "snap-shot"):
        bow, foe = ranks.wielded(known, hero, "missile"), ranks.target_for(known, "", at_range=True)
        in_range = bow and known.content.items[bow].range >= ranks.feet_apart(known, encounter)
        if foe and in_range and not hero.guarding and pursuit.in_sight(ref, encounter):
            perks.use(ref, hero, "snap-shot")
            strike(ref, hero, foe, bow, missile=True)


@hooks.BLOW_ENDED.register()
def _follow_up(ref: Referee, attacker: Creature, defender: Creature, missile: bool, damage: int) -> None:
    known = ref.known
    if not known.encounter:
        return
    if isinstance(defender, Foe):
        if isinstance(attacker, Hero) and attacker.perks:
            _press_on(ref, attacker, defender, missile, damage)
        if damage and 0 < STAGGERED * defender.hp <= defender.max_hp:
            for thief in perks.holders(known, "opportunist", "round"):
                if thief is not attacker and defender.hp:
                    _attack(ref, thief, "opportunist", defender)
    elif isinstance(defender, Hero) and defender.perks and not (damage or missile):
        at_bay = hero_traits.holds(known, defender, "passage") and not known.encounter.chase
        if at_bay and isinstance(attacker, Foe) and attacker.hp:
            _attack(ref, defender, "doorkeeper", attacker)


def _press_on(ref: Referee, hero: Hero, foe: Foe, missile: bool, damage: int) -> None:
    known, encounter, dog = ref.known, ref.known.encounter, ref.known.party.dog
    assert encounter
    if not foe.hp and not missile and hero_traits.holds(known, hero, "room"):
        _attack(ref, hero, "cleaver")
    if missile and "volley" in hero.perks and len(encounter.present) >= perks.amount(known, "volley"):
        _attack(ref, hero, "volley")
    if "foes" in encounter.surprised or (foe.hp and foe.conditions):
        _attack(ref, hero, "assassin", foe if foe.hp else None)
    if damage and foe.hp and dog and is_fit(dog) and perks.has(known, hero, "pack-leader", "round"):
        perks.use(ref, hero, "pack-leader")
        strike(ref, dog, foe)


def _attack(ref: Referee, hero: Hero, perk: str, foe: Foe | None = None) -> None:
    """Once a round, if they have the perk, have not given up attacking, and can reach that foe or any."""
    known = ref.known
    if not perks.has(known, hero, perk, "round") or hero.casting:
        return
    if (weapon := ranks.weapon_now(known, hero)) is None:
        return
    missile = ranks.is_missile(known, weapon)
    target = ranks.target_for(known, foe.id if foe else "", missile)
    if target and (target is foe or not foe):
        perks.use(ref, hero, perk)
        strike(ref, hero, target, weapon, missile)
