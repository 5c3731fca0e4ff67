"""What a level is worth: shared by training in town and by heroes who start as veterans."""

from typing import NamedTuple

from crawler.model.content import MAX_LEVEL, Content, Perk, Scar, Spell
from crawler.model.creatures import Dog, Hero, score_bonus
from crawler.model.options import Options

FLAT_HP_FROM = 10
POINTS_FROM = 6  # wizard.points
POINTS_EACH = 10
BY_POINTS = ("wizard", "cleric")
TRAINS_AT_ONCE = {"warrior": 3, "ranger": 2, "cleric": 2, "thief": 2, "wizard": 1}  # weapon.mastery

DOG_LEVELS = 9
DOG_ROLLED_HP_TO = 5
DOG_XP = (0, 100, 200, 300, 450, 650, 1100, 1900, 3200)  # to reach level 1, 2, … 9
DOG_FEES = (0, 30, 45, 65, 90, 115, 145, 180, 220)  # to reach level 1, 2, … 9
DOG_FIRST_TRICKS = 2
SELF_TAUGHT = "1d10+25"  # per cent


class Gain(NamedTuple):
    mags: int
    spells: int
    points: int


def hit_dice(content: Content, hero: Hero, level: int) -> tuple[str, int]:
    """The dice for a level's hit points, and what is added to them."""
    calling = content.callings[hero.calling]
    if level >= FLAT_HP_FROM:
        return str(calling.late_hp), 0
    return str(calling.first_hp) if level == 1 else calling.hit_die, score_bonus(hero.scores["constitution"])


def mags_at(content: Content, hero: Hero, level: int) -> int:
    table = content.callings[hero.calling].mags
    if not table or not level:
        return 0
    # The table is for Intelligence 16–17; every two points either way are worth a tenth.
    return table[level - 1] * (10 + (hero.scores["intelligence"] - 16) // 2) // 10


def has_points(options: Options, hero: Hero, level: int) -> bool:
    return options.wizard_points and hero.calling in BY_POINTS and level >= POINTS_FROM


def gain_at(content: Content, options: Options, hero: Hero, level: int) -> Gain:
    mags = mags_at(content, hero, level) - mags_at(content, hero, level - 1)
    table = content.callings[hero.calling].spells
    spells = table[level - 1] if table else 0
    if has_points(options, hero, level):
        return Gain(0, 0, POINTS_EACH * (mags + spells))
    return Gain(mags, spells, 0)


def xp_for_next(content: Content, hero: Hero) -> int | None:
    return content.callings[hero.calling].xp[hero.level] if hero.level < MAX_LEVEL else None


def may_know(hero: Hero, name: str, spell: Spell) -> bool:
    return spell.caster == hero.calling and spell.level <= hero.level and name not in hero.spells


def learnable(content: Content, hero: Hero) -> dict[str, Spell]:
    return {
        name: spell for name, spell in content.spells.items() if spell.taught and may_know(hero, name, spell)
    }


def may_take(content: Content, hero: Hero, perk: Perk) -> bool:
    fits = perk.calling == hero.calling and perk.level <= hero.level
    return fits and all(content.perks[name].level != perk.level for name in hero.perks)


def perks_on_offer(content: Content, hero: Hero) -> dict[str, Perk]:
    """The pair of the lowest level that the hero has reached and not chosen for."""
    waiting = {name: perk for name, perk in content.perks.items() if may_take(content, hero, perk)}
    first = min((perk.level for perk in waiting.values()), default=0)
    return {name: perk for name, perk in waiting.items() if perk.level == first}


def hp_lost_to(scar: Scar, hero: Hero) -> int:
    return hero.max_hp * scar.hp // 100


def dog_xp_for(level: int) -> int:
    return DOG_XP[level - 1]


def dog_hit_dice(content: Content, breed: str, level: int) -> str:
    kind = content.breeds[breed]
    if level == 1:
        return kind.first_hp
    return kind.hit_die if level <= DOG_ROLLED_HP_TO else str(kind.late_hp)


def dog_trick_limit(dog: Dog) -> int:
    return DOG_FIRST_TRICKS + dog.level - 1
