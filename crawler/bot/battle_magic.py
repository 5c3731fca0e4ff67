"""Spells, potions and scrolls in a fight, weighed in hit points."""

from crawler.bot import magic
from crawler.bot.choice import Choice, Choices, say
from crawler.bot.magic import Source
from crawler.bot.threat import EASY, HARD, TOO_STRONG, worst_round
from crawler.model.content import save_bonus
from crawler.model.creatures import Foe, Hero
from crawler.model.dice import average
from crawler.model.errors import N_
from crawler.model.knowledge import Encounter, Knowledge
from crawler.rules.combat.estimate import Estimate, spell_damage
from crawler.rules.magic import casting, effects

_IN_BATTLE = (*effects.ON_FOES, "boon")
_A_BONUS = 1.2  # hit points that a point of a boon spares or deals in a round
_FREE_BLOWS = 4  # hit points that a helpless foe loses besides


def _order(why: str, hero: Hero, source: Source, target: str = "") -> Choice:
    action = ("cast", source.name) if source.caster else ("use", source.item)
    return say(why, "order", hero.id, *action, target)


def cure(known: Knowledge, free: list[Hero], patient: Hero, blow: float) -> Choices:
    """The strongest cure, from the hindmost who can give it; but none that the next blow would undo."""
    cures = [source for hero in free for source in magic.castable(known, hero, "heal")]
    cures += magic.packed(known, "heal")
    for source in sorted(cures, key=lambda it: -min(average(it.spell.dice), patient.max_hp - patient.hp)):
        if average(source.spell.dice) > blow:
            yield _order(
                N_("Healing a friend who is in danger."), source.caster or free[-1], source, patient.id
            )


def attack(
    known: Knowledge, encounter: Encounter, free: list[Hero], estimate: Estimate, cost: float
) -> Choices:
    """Mags are spent more freely in a hard fight, or while most are left; scrolls only at need."""
    foes = sorted(encounter.present, key=lambda foe: (bool(foe.conditions), -foe.hp))
    ordered = {hero.order.what for hero in known.heroes if hero.order}
    for hero in free:
        wizard = hero.calling == "wizard"
        thrift = EASY if wizard and 2 * hero.mags > hero.max_mags else HARD
        offered = list(magic.castable(known, hero, *_IN_BATTLE)) if cost > thrift else []
        if cost > TOO_STRONG and hero is free[-1]:
            offered += magic.packed(known, *_IN_BATTLE)
        offered = [
            it
            for it in offered
            if casting.in_range(known, it.spell) and {it.name, it.item}.isdisjoint(ordered - {""})
        ]
        if not offered:
            continue
        gains = [
            _gain(known, it, foes, estimate) - (it.spell.mags if cost < HARD else 0) / 2 for it in offered
        ]
        blow = max(estimate.against(foes[0].kind).dealt, 0) / len(known.able)
        if max(gains) > blow * (0.5 if wizard else 1.5):
            best = offered[gains.index(max(gains))]
            target = foes[0].id if best.spell.effect != "boon" else ""
            yield _order(N_("Magic will do more here than a blow."), hero, best, target)


def _gain(known: Knowledge, source: Source, foes: list[Foe], estimate: Estimate) -> float:
    """Hit points dealt or spared, for each round of casting."""
    spell, monsters = source.spell, known.content.monsters
    rounds_left = sum(foe.hp for foe in foes) / max(estimate.against(foes[0].kind).dealt, 1)
    rounds, gain = min(rounds_left, spell.duration), 0.0
    if spell.effect == "boon":
        points = sum(amount for rule, amount in spell.bonuses.items() if rule.startswith("combat."))
        wanted = spell.unit == "rounds" and source.name not in known.party.spells
        return wanted * points * _A_BONUS * (rounds - 1) / spell.casting
    for foe in foes[: spell.area or 1]:
        monster = monsters[foe.kind]
        if spell.effect == "harm":
            gain += min(spell_damage(spell), foe.hp)
        elif not foe.conditions and not effects.is_immune(monster, spell):
            save = save_bonus(monster.vitality)
            fails = (spell.danger - 1 - save) / 10 if spell.danger else 1
            worth = (
                foe.hp if spell.effect == "fear" else rounds * worst_round(estimate, foe.kind) + _FREE_BLOWS
            )
            gain += max(fails, 0) * (spell.hit / 100 or 1) * worth
    return gain / (spell.casting if source.caster else 1)
