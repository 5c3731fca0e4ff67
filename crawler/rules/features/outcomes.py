"""feature.outcome: what a choice, a trigger or a wandering event does."""

from collections import Counter

from crawler.model.content import Score
from crawler.model.creatures import Hero
from crawler.model.events.features import Blessed, Happened, NoiseMade, VigourChanged
from crawler.model.events.fights import Hurt
from crawler.model.events.heroes import Goods, SpellLasts
from crawler.model.features import Choice, Outcome
from crawler.model.knowledge import Knowledge
from crawler.rules.campaign import follower
from crawler.rules.core.referee import Referee, total_of
from crawler.rules.features import ground, lairs
from crawler.rules.features.prices import CAUSE
from crawler.rules.monsters import arrivals
from crawler.rules.party import experience, restoring, wounds
from crawler.rules.seeing.charting import look

RULE = "feature.outcome"
_SAVE_DIE = 10


def best_at(known: Knowledge, score: Score) -> Hero:
    return max(known.able or known.heroes, key=lambda it: total_of(wounds.save_modifiers(known, it, score)))


def odds(known: Knowledge, choice: Choice) -> float:
    """That it goes well."""
    if not choice.save:
        return choice.chance / 6
    bonus = total_of(wounds.save_modifiers(known, best_at(known, choice.save), choice.save))
    return min(max(_SAVE_DIE + 1 + bonus - choice.danger, 0), _SAVE_DIE) / _SAVE_DIE


def set_off(ref: Referee, choice: Choice) -> None:
    if choice.save:
        well = wounds.save(ref, best_at(ref.known, choice.save), choice.save, choice.danger)
    else:
        well = choice.is_certain or bool(ref.check(RULE, choice.chance, who="party").success)
    outcome = choice.then if well else choice.otherwise
    if outcome.say or not well:
        ref.emit(Happened(outcome.say, not well, outcome.say_id))
    ground.change(ref, outcome)
    lairs.strike(ref, outcome)
    _reward(ref, outcome)
    if outcome.snuffer:
        follower.ward(ref, outcome.snuffer)
    _harm(ref, outcome)
    look(ref)


def _reward(ref: Referee, outcome: Outcome) -> None:
    known = ref.known
    standing = [hero for hero in known.heroes if hero.hp]
    if outcome.gold:
        ref.emit(Goods("taken", gold=outcome.gold))
    for item, count in Counter(outcome.give).items():
        ref.emit(Goods("taken", item, count))
    experience.award(ref, outcome.xp)
    if outcome.vigour:
        ref.emit(VigourChanged(tuple(hero.id for hero in standing), outcome.vigour))
    for hero in standing:
        if outcome.heal != "0" and hero.hp < hero.max_hp:
            wounds.heal(ref, hero, ref.roll(RULE, outcome.heal, hero.id), hero)
        restoring.mags(ref, hero, outcome.mags)
    if outcome.bless:
        ref.emit(Blessed(outcome.bless))
        # The turn's own end takes one off.
        ref.emit(SpellLasts(outcome.bless, known.content.spells[outcome.bless].duration + 1))


def _harm(ref: Referee, outcome: Outcome) -> None:
    standing = [hero for hero in ref.known.heroes if hero.hp]
    if outcome.tire:
        wounds.tire(ref, standing, outcome.tire)
    if outcome.hurt != "0":
        for hero in standing:
            if (damage := ref.roll(RULE, outcome.hurt, hero.id)) > 0:
                ref.emit(Hurt(hero.id, damage, CAUSE))
                wounds.after_wound(ref, hero, CAUSE)
        if not ref.known.encounter:
            wounds.tend_all(ref)
    if outcome.noise:
        ref.emit(NoiseMade())
        arrivals.send_wanderers(ref)
