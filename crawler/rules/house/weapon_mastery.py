"""weapon.mastery: the XP of fights with a weapon in training earns +1, +2 and +3 to attack with its kind."""

from bisect import bisect_right
from itertools import accumulate

from crawler.model.creatures import Creature, Hero
from crawler.model.errors import Refused
from crawler.model.events.base import Modifier
from crawler.model.events.house import Mastered, Practised, ProgressLost, TrainingChosen, WeaponUsed
from crawler.model.knowledge import Encounter, Knowledge
from crawler.parties.advancement import TRAINS_AT_ONCE
from crawler.parties.gear import can_use, family_of
from crawler.rules.core import arguments, hooks
from crawler.rules.core.referee import Intent, Referee, freely

RULE, SWITCH = "weapon.mastery", "weapon_mastery"
STEPS = {  # further XP for each step
    "warrior": (1000, 3000, 9000),
    "ranger": (1500, 4500, 13500),
    "cleric": (2000, 6000, 18000),
    "thief": (2000, 6000, 18000),
    "wizard": (3000, 9000, 27000),
}
THRESHOLDS = {calling: tuple(accumulate(steps)) for calling, steps in STEPS.items()}


def bonus_at(hero: Hero, xp: int) -> int:
    return bisect_right(THRESHOLDS[hero.calling], xp)


def next_step(hero: Hero, family: str) -> int | None:
    """The XP at which the next bonus comes; none once the weapon is mastered."""
    return next((needed for needed in THRESHOLDS[hero.calling] if needed > hero.mastery.get(family, 0)), None)


def families(known: Knowledge, hero: Hero) -> list[str]:
    """The kinds of weapon that a hero could train."""
    content = known.content
    arms = [name for name, item in content.items.items() if item.kind in ("weapon", "missile")]
    return list(dict.fromkeys(family_of(content, name) for name in arms if can_use(content, hero, name)))


def plan_practise(known: Knowledge, said: arguments.Words) -> Intent:
    """`practise HERO WEAPON` takes a kind of weapon into training, or out of it."""
    arguments.house_rule(known, SWITCH)
    hero, family = arguments.hero(known, arguments.word(said, 0)), arguments.word(said, 1)
    if family in hero.training:
        xp = hero.mastery.get(family, 0)
        progress = xp - (0, *THRESHOLDS[hero.calling])[bonus_at(hero, xp)]
        lost = [ProgressLost(RULE, hero.id, family, progress)] if progress else []
        return freely(TrainingChosen(RULE, hero.id, tuple(it for it in hero.training if it != family)), *lost)
    if family not in families(known, hero):
        raise Refused("{who} cannot use that.", who=hero.id)
    if next_step(hero, family) is None:
        raise Refused("{who} has nothing left to learn with it.", who=hero.id)
    if len(hero.training) >= TRAINS_AT_ONCE[hero.calling]:
        raise Refused("{who} can train no more weapons at once. Set one aside first.", who=hero.id)
    return freely(TrainingChosen(RULE, hero.id, (*hero.training, family)))


@hooks.STRIKING.register(SWITCH)
def _note_the_weapon(ref: Referee, attacker: Creature, defender: Creature, weapon: str) -> None:
    if weapon and isinstance(attacker, Hero) and (encounter := ref.known.encounter):
        family = family_of(ref.known.content, weapon)
        if family in attacker.training and (attacker.id, family) not in encounter.wielded:
            ref.emit(WeaponUsed(RULE, attacker.id, family))


@hooks.XP_WON.register(SWITCH)
def _practise(ref: Referee, encounter: Encounter, xp: int) -> None:
    pupils = [
        (hero, it) for hero in ref.known.heroes for it in hero.training if (hero.id, it) in encounter.wielded
    ]
    if pupils:
        ref.emit(Practised(RULE, xp, tuple((hero.id, family) for hero, family in pupils)))
    for hero, family in pupils:
        bonus = bonus_at(hero, hero.mastery[family])
        if bonus > bonus_at(hero, hero.mastery[family] - xp):
            ref.emit(Mastered(RULE, hero.id, family, bonus))
        if bonus == len(THRESHOLDS[hero.calling]):
            others = tuple(other for other in hero.training if other != family)
            ref.emit(TrainingChosen(RULE, hero.id, others))


@hooks.ATTACK.register(SWITCH)
def _attack(known: Knowledge, creature: Creature, weapon: str) -> Modifier | None:
    if not weapon or not isinstance(creature, Hero):
        return None
    bonus = bonus_at(creature, creature.mastery.get(family_of(known.content, weapon), 0))
    return (RULE, bonus) if bonus else None
