"""Casting: the mags, the time, the roll; and the same magic out of a bottle or off a scroll."""

from msgspec.structs import replace

from crawler.model.content import Spell
from crawler.model.creatures import Foe, Hero
from crawler.model.events.campaign import LightConjured
from crawler.model.events.heroes import Cast, Casting, Goods
from crawler.model.knowledge import Knowledge
from crawler.model.squares import FEET
from crawler.rules.combat.ranks import feet_apart
from crawler.rules.core import chances, constants, hooks
from crawler.rules.core.referee import Referee
from crawler.rules.magic import effects, marks


def as_cast(known: Knowledge, hero: Hero, name: str) -> Spell:
    """A spell with whatever this caster has made of it."""
    spell = known.content.spells[name]
    return next(iter(hooks.SPELL(known, hero, name, spell)), spell)


def in_range(known: Knowledge, spell: Spell) -> bool:
    if spell.effect not in effects.ON_FOES:
        return True
    encounter = known.encounter
    return bool(encounter and encounter.present and feet_apart(known, encounter) <= max(spell.range, FEET))


def can_cast_now(known: Knowledge, hero: Hero, name: str) -> bool:
    spell = as_cast(known, hero, name)
    return hero.mags >= spell.mags and in_range(known, spell)


def cast(ref: Referee, hero: Hero, name: str, target: str) -> None:
    known = ref.known
    spell = as_cast(known, hero, name)
    if known.encounter and hero.casting + 1 < spell.casting:
        ref.emit(Casting(hero.id, name))
        return
    chance = chances.casting(known, hero)
    works = ref.check("spell.cast", chance.target, "1d100", hero.id, chance=chance.mods).success
    ref.emit(Cast(hero.id, name, spell.mags, failed=not works))
    if works and spell.effect == "light" and known.options.descents:
        ref.emit(LightConjured())
    if works:
        effects.take_effect(ref, hero, name, spell, target)


def is_quick(known: Knowledge, item: str) -> bool:
    """Out of a fight a potion takes no time."""
    return known.content.items[item].kind == "potion" and not known.encounter


def use(ref: Referee, hero: Hero, item: str, target: str) -> None:
    name = ref.known.content.items[item].spell
    spell = ref.known.content.spells[name]
    if is_quick(ref.known, item):  # no turn is under way to be left out of its duration
        spell = replace(spell, duration=spell.duration - 1)
    if in_range(ref.known, spell):
        ref.emit(Goods("used", item, -1))
        ref.emit(Cast(hero.id, name, item=item))
        effects.take_effect(ref, hero, name, spell, target)


def next_spell(known: Knowledge, foe: Foe) -> str:
    """A monster casts its spells in turn, so many in a fight, and only those that work on heroes."""
    if marks.of(known, "silence", foe.id):
        return ""
    names, spells = known.content.monsters[foe.kind].spells, known.content.spells
    usable = [name for name in names if spells[name].effect in ("harm", "sleep", "hold")]
    return usable[foe.spells_cast % len(usable)] if usable and foe.spells_cast < constants.FOE_SPELLS else ""


def foe_casts(ref: Referee, foe: Foe, feet: int) -> bool:
    """True if the monster spends its round on a spell."""
    name = next_spell(ref.known, foe)
    if not name or feet > max((spell := ref.known.content.spells[name]).range, FEET):
        return False
    if foe.casting + 1 < spell.casting:
        ref.emit(Casting(foe.id, name))
        return True
    ref.emit(Cast(foe.id, name))
    standing = [hero for hero in ref.known.heroes if hero.hp]
    first = standing.index(ref.pick("combat.target", standing))
    effects.assail(ref, foe, name, spell, (standing[first:] + standing[:first])[: spell.area or 1])
    return True
