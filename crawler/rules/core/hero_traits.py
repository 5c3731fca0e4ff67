"""What perks and scars add to a hero's rolls. Each modifier is named for its perk or its scar."""

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.content import HeroTrait, When
from crawler.model.creatures import Hero
from crawler.model.events.base import Modifier
from crawler.model.knowledge import Knowledge

PERK, SCAR = "perk.", "scar."  # before its id, in a modifier


def modifiers(known: Knowledge, rule: str, hero: Hero) -> list[Modifier]:
    mods, content = [], known.content
    for name in hero.perks:
        perk = content.perks[name]
        if rule in perk.bonuses and not perk.shared and applies(known, hero, name, perk):
            mods.append((PERK + name, perk.bonuses[rule]))
    for name in hero.scars:
        scar = content.scars[name]
        if rule in scar.bonuses and applies(known, hero, name, scar):
            mods.append((SCAR + name, scar.bonuses[rule]))
        elif rule in scar.gift:
            mods.append((SCAR + name, scar.gift[rule]))
    return mods


def applies(known: Knowledge, hero: Hero, name: str, trait: HeroTrait) -> bool:
    if trait.when == "heard":  # it was called on as the encounter began
        return bool(known.encounter and (hero.id, name) in known.encounter.perks_used)
    return not trait.when or holds(known, hero, trait.when)


def holds(known: Knowledge, hero: Hero, when: When) -> bool:
    if when == "hurt":
        return 2 * hero.hp <= hero.max_hp
    if when == "half mags":
        return 2 * hero.mags >= hero.max_mags > 0
    if not (encounter := known.encounter):
        return False
    if when in ("room", "passage"):
        return (known.at in known.chart.room_of) == (when == "room")
    if when == "lone foe":
        return len(encounter.foes) == 1
    if when == "outnumbered":
        return len(encounter.present) >= len(known.party.order)
    monsters = (known.content.monsters[foe.kind] for foe in encounter.present)
    return when == "undead foes" and abilities.any_has(monsters, Quality.LIFELESS)
