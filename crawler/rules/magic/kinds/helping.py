"""Spells on friends."""

from msgspec.structs import replace

from crawler.model.content import Spell
from crawler.model.creatures import Creature, Hero
from crawler.model.events.fights import Recovered, Tired
from crawler.model.events.heroes import Reordered
from crawler.model.events.spells import SpellWorked
from crawler.model.knowledge import Knowledge
from crawler.rules.combat import ranks
from crawler.rules.core import hooks
from crawler.rules.core.referee import Referee
from crawler.rules.magic import marks
from crawler.rules.magic.marks import Working
from crawler.rules.party import restoring, wounds


def _health(one: Creature) -> float:
    return one.hp / one.max_hp


def friends(known: Knowledge, spell: Spell) -> list[Creature]:
    """Those whom it would help, the neediest first."""
    heroes = known.heroes
    match spell.effect:
        case "heal":
            return sorted((it for it in known.company if it.hp < it.max_hp or it.hurt_arms), key=_health)
        case "refresh" if not spell.caster:
            drained = [hero for hero in heroes if hero.fatigue or hero.mags < hero.max_mags]
            return [*sorted(drained, key=lambda hero: hero.mags - hero.max_mags - hero.fatigue)]
        case "refresh":
            return [*sorted((hero for hero in heroes if hero.fatigue), key=lambda hero: -hero.fatigue)]
        case "focus":
            drained = [hero for hero in heroes if hero.mags < hero.max_mags]
            return [*sorted(drained, key=lambda hero: hero.mags - hero.max_mags)]
        case "revive":
            return [hero for hero in heroes if not hero.hp]
    front, back = ranks.ranks(known)
    if spell.effect == "swap":
        return [*sorted(front, key=_health)] if back else []
    if spell.effect != "haste":
        front, back = sorted(front, key=_health), sorted(back, key=_health)
    return [hero for hero in front + back if not marks.of(known, spell.effect, hero.id)]


def _amount(it: Working) -> int:
    return it.ref.roll("spell.heal", it.spell.dice, it.caster.id)


def heal(it: Working, friend: Creature) -> None:
    assert isinstance(it.caster, Hero)
    wounds.heal(it.ref, friend, _amount(it), it.caster, surely=it.spell.effect == "revive")


def heal_all(it: Working) -> None:
    for friend in friends(it.ref.known, replace(it.spell, effect="heal")):
        heal(it, friend)


def refresh(it: Working, friend: Creature) -> None:
    amount = _amount(it)
    if it.spell.effect == "refresh":
        it.ref.emit(Tired((friend.id,), -amount))
    if it.spell.caster:  # a spell that gave mags could pay for itself
        return
    if isinstance(friend, Hero):
        restoring.mags(it.ref, friend, amount)


def relief(known: Knowledge) -> Hero:
    """Who comes forward in a swap."""
    return max(ranks.ranks(known)[1], key=lambda hero: hero.hp)


def swap(it: Working, friend: Creature) -> None:
    known = it.ref.known
    places = {friend.id: relief(known).id, relief(known).id: friend.id}
    it.ref.emit(SpellWorked(it.name, friend.id))
    it.ref.emit(Reordered(tuple(places.get(who, who) for who in known.party.order)))


def rouse(it: Working) -> bool:
    for hero in it.ref.known.heroes:
        for condition in ("asleep", "held"):
            if condition in hero.conditions:
                it.ref.emit(Recovered(hero.id, condition))
    return marks.begin(it)


def hastened(known: Knowledge) -> list[Hero]:
    """Those who have a further blow this round."""
    quick = [mark.who for mark in marks.of(known, "haste")]
    return [hero for hero in known.able if hero.id in quick] if quick else []


def _mend(ref: Referee, hero: Hero, spell: Spell) -> None:
    restoring.hit_points(ref, hero, max(ref.roll("spell.heal", spell.dice), 1))


@hooks.PARTY_ACTED.register()
def _regrow(ref: Referee, fought: bool) -> None:
    for mark in marks.of(ref.known, "regrow"):
        hero = ref.known.people[mark.who]
        if 0 < hero.hp < hero.max_hp:
            _mend(ref, hero, mark.spell)


@hooks.FALLING.register()
def _spare(ref: Referee, hero: Hero) -> None:
    for mark in marks.of(ref.known, "spare", hero.id):
        if not hero.hp and hero.conditions.keys().isdisjoint(("dying", "down")):
            marks.lift(ref, mark)
            ref.emit(SpellWorked(mark.name, hero.id))
            _mend(ref, hero, mark.spell)
