"""combat.attack and combat.defence: each number as a sum of modifiers, every one under its rule's id."""

from crawler.abilities import abilities_of
from crawler.model.ability import RULE as ABILITY_RULE
from crawler.model.ability import Ability
from crawler.model.creatures import Creature, Dog, Foe, Hero
from crawler.model.events.base import Modifier
from crawler.model.knowledge import Knowledge
from crawler.rules.combat.ranks import is_missile, wielded
from crawler.rules.core import chances, constants, hooks

UNARMOURED = 1


def attack(known: Knowledge, creature: Creature, weapon: str = "") -> list[Modifier]:
    content = known.content
    if isinstance(creature, Hero):
        strength = content.items[weapon].strength if weapon else constants.FISTS[0]
        mods = chances.bonus(
            creature, "dexterity" if is_missile(known, weapon) else "strength", "combat.attack", strength
        )
        mods += chances.magic(known, "combat.attack", creature)
        mods += rest_penalty(known)
        if known.depth and not chances.has_light(known):
            mods.append(("light.burn", constants.DARK_PENALTY))
    elif isinstance(creature, Foe):
        monster = content.monsters[creature.kind]
        mods = [("combat.attack", monster.attack)]
        if extra := sum(ability.attack_bonus(known) for ability in abilities_of(monster)):
            mods.append((ABILITY_RULE, extra))
    else:
        assert isinstance(creature, Dog)
        mods = [("combat.attack", content.breeds[creature.breed].attack)]
    return mods + hooks.ATTACK(known, known, creature, weapon)


def defence(known: Knowledge, creature: Creature) -> list[Modifier]:
    content = known.content
    if isinstance(creature, Hero):
        gear = creature.gear
        armour = content.items[gear["armour"]].defence if "armour" in gear else UNARMOURED
        if "shield" in gear and _has_shield_arm(known, creature):
            armour += content.items[gear["shield"]].defence
        mods = chances.bonus(creature, "dexterity", "combat.defence", armour)
        mods += chances.magic(known, "combat.defence", creature)
    elif isinstance(creature, Foe):
        mods = [("combat.defence", content.monsters[creature.kind].defence)]
    else:
        assert isinstance(creature, Dog)
        mods = [("combat.defence", content.breeds[creature.breed].defence)]
    if creature.conditions:
        mods.append(("combat.helpless", constants.HELPLESS))
    return mods + hooks.DEFENCE(known, known, creature)


def _has_shield_arm(known: Knowledge, hero: Hero) -> bool:
    weapon = wielded(known, hero, "weapon")
    return not hero.hurt_arms and not (weapon and known.content.items[weapon].two_handed)


def edge(known: Knowledge, creature: Creature, weapon: str = "") -> list[Modifier]:
    """What is added to the margin of a hit to make its damage, the weapon's own edge first."""
    if isinstance(creature, Foe):
        return [("combat.damage", known.content.monsters[creature.kind].edge)]
    if not isinstance(creature, Hero):
        return [("combat.damage", 0)]
    mods = [("combat.damage", known.content.items[weapon].edge if weapon else constants.FISTS[1])]
    mods += chances.magic(known, "combat.damage", creature)
    return mods + rest_penalty(known)


def abilities_of_defender(known: Knowledge, defender: Creature) -> tuple[Ability, ...]:
    return abilities_of(known.content.monsters[defender.kind]) if isinstance(defender, Foe) else ()


def damage(force: int, missile: bool, abilities: tuple[Ability, ...]) -> tuple[int, int]:
    """From a hit's margin plus its edge: the damage done, and how much the defender's abilities stopped."""
    stopped = 0
    for ability in abilities:
        stopped += ability.damage_stopped(max(force, 0), missile)
    return max(force - stopped, 1), stopped


def rest_penalty(known: Knowledge) -> list[Modifier]:
    return [("rest.due", constants.REST_PENALTY)] if chances.weary(known) else []
