"""Perks that shield heroes, mend them, or keep them on their feet."""

from crawler.model.creatures import Creature, Foe, Hero
from crawler.model.events.base import Modifier
from crawler.model.events.exploring import Found
from crawler.model.events.fights import Hurt
from crawler.model.knowledge import Knowledge
from crawler.rules.core import hero_traits, hooks
from crawler.rules.core.referee import Referee
from crawler.rules.party import perks, restoring


@hooks.DEFENCE.register()
def _shared_defence(known: Knowledge, creature: Creature) -> Modifier | None:
    """A hero is under one such perk at a time."""
    for hero in known.heroes if isinstance(creature, Hero) else ():
        for name in hero.perks:
            perk = known.content.perks[name]
            if perk.shared and not hero.conditions and hero_traits.applies(known, hero, name, perk):
                return hero_traits.PERK + name, perk.bonuses.get("combat.defence", 0)
    return None


@hooks.TARGETED.register()
def _step_in(ref: Referee, foe: Foe, hero: Hero) -> Creature | None:
    known = ref.known
    for guard in perks.holders(known, "bodyguard", "round") if hero_traits.holds(known, hero, "hurt") else ():
        if not hero_traits.holds(known, guard, "hurt"):
            perks.use(ref, guard, "bodyguard")
            return guard
    return None


@hooks.FALLING.register()
def _stay_up(ref: Referee, hero: Hero) -> None:
    known = ref.known
    if hero.hp:  # a relic has seen to it
        return
    if perks.has(known, hero, "last-stand", "day"):
        perks.use(ref, hero, "last-stand")
        restoring.hit_points(ref, hero, perks.amount(known, "last-stand"))
        return
    for cleric in perks.holders(known, "martyr", "fight") if known.encounter and not hero.conditions else ():
        if given := cleric.hp // 2:
            perks.use(ref, cleric, "martyr")
            ref.emit(Hurt(cleric.id, given, "martyr"))
            restoring.hit_points(ref, hero, given)
            return


@hooks.RESTED.register()
def _nurse(ref: Referee) -> None:
    for cleric in perks.holders(ref.known, "hospitaller", "hour") if ref.known.depth else ():
        _mend_the_worst(ref, cleric, "hospitaller", perks.amount(ref.known, "hospitaller"))


@hooks.BLOW_ENDED.register()
def _smite(ref: Referee, attacker: Creature, defender: Creature, missile: bool, damage: int) -> None:
    if damage > 1 and perks.has(ref.known, attacker, "smiter"):
        _mend_the_worst(ref, attacker, "smiter", damage // 2)


@hooks.SEARCHED.register()
def _give_thanks(ref: Referee, finds: list[Found]) -> None:
    for cleric in perks.holders(ref.known, "thanksgiving")[:1]:
        if hurt := restoring.hurt_heroes(ref.known):
            perks.use(ref, cleric, "thanksgiving")
            for hero in hurt:
                restoring.hit_points(ref, hero, perks.amount(ref.known, "thanksgiving"))


def _mend_the_worst(ref: Referee, healer: Creature, perk: str, hp: int) -> None:
    if worst := restoring.worst_hurt(ref.known):
        perks.use(ref, healer, perk)
        restoring.hit_points(ref, worst, hp)
