"""Spells, potions and scrolls in a fight, weighed in hit points."""

from crawler import abilities
from crawler.bot import magic, spell_worth
from crawler.bot.choice import Choice, Choices, say
from crawler.bot.magic import Source
from crawler.bot.spell_worth import Enemy, Fight
from crawler.bot.threat import EASY, HARD, TOO_STRONG, badly_hurt, worst_round
from crawler.model.ability import Quality
from crawler.model.content import Spell
from crawler.model.creatures import Foe, Hero
from crawler.model.dice import average
from crawler.model.errors import N_
from crawler.model.knowledge import Encounter, Knowledge
from crawler.rules.campaign.terms import is_last_descent
from crawler.rules.combat import parley, ranks
from crawler.rules.combat.estimate import Estimate
from crawler.rules.magic import casting, effects, marks


def _order(why: str, hero: Hero, source: Source, target: str = "") -> Choice:
    action = ("cast", source.name) if source.caster else ("use", source.item)
    return say(why, "order", hero.id, *action, target)


def before_words(known: Knowledge, encounter: Encounter) -> Choices:
    """What makes talk possible, or likelier to go well."""
    kinds = [foe.kind for foe in encounter.present]
    understood = parley.understands(known, kinds)
    beasts = abilities.any_has((known.content.monsters[kind] for kind in kinds), Quality.BEAST)
    for source in magic.sources(known, "boon" if understood else "speak") if not encounter.round else ():
        helps = parley.RULE in source.spell.bonuses if understood else beasts
        if helps and source.name not in known.party.spells:
            yield source.used(N_("A spell will help the talk along."))


def cure(known: Knowledge, free: list[Hero], patient: Hero, blow: float) -> Choices:
    """The strongest cure, from the hindmost who can give it; but none that the next blow would undo."""
    kinds = ("heal",) if patient.hp else ("heal", "revive")
    cures = [source for hero in free for source in magic.castable(known, hero, *kinds)]
    cures += magic.packed(known, *kinds)
    lost = patient.max_hp - patient.hp
    for source in sorted(
        cures, key=lambda it: (it.spell.effect != "revive", -min(average(it.spell.dice), lost))
    ):
        if average(source.spell.dice) > blow or source.spell.effect == "revive":
            why = N_("Healing a friend who is in danger.")
            yield _order(why, source.caster or free[-1], source, patient.id)


def attack(
    known: Knowledge, encounter: Encounter, free: list[Hero], estimate: Estimate, cost: float
) -> Choices:
    """Mags are spent more freely in a hard fight, or while most are left; scrolls only at need."""
    if cost <= EASY:
        return
    foes = _strongest_first(encounter)
    ordered = {hero.order.what for hero in known.heroes if hero.order} - {""}
    fight = None
    for hero in free:
        flush = 2 * hero.mags > hero.max_mags
        offered = list(magic.castable(known, hero, *spell_worth.IN_BATTLE)) if flush or cost > HARD else []
        if hero is free[-1] and cost > (HARD if is_last_descent(known) else TOO_STRONG):
            offered += magic.packed(known, *spell_worth.IN_BATTLE)
        offered = [it for it in offered if _is_of_use(known, it) and ordered.isdisjoint((it.name, it.item))]
        if not offered:
            continue
        fight = fight or _fight(known, foes, estimate, ranks.engaged(known, encounter))
        gains = [_gain(known, it, fight, foes) - it.spell.mags / (2 if cost < HARD else 4) for it in offered]
        if max(gains) > fight.dealt / len(known.able) * (1.2 if ranks.in_front(known, hero) else 0.5):
            best = offered[gains.index(max(gains))]
            why = N_("Magic will do more here than a blow.")
            yield _order(why, hero, best, aim(known, encounter, best.spell))


def aim(known: Knowledge, encounter: Encounter, spell: Spell) -> str:
    """The foe on whom a spell is best spent; nobody, if it picks its own."""
    if spell.effect != "slay" and (spell.effect not in effects.ON_FOES or spell.only):
        return ""
    foes = _strongest_first(encounter)
    return foes[_places(known, spell, foes)[0]].id


def _strongest_first(encounter: Encounter) -> list[Foe]:
    return sorted(encounter.present, key=lambda foe: (bool(foe.conditions), -foe.hp))


def _is_of_use(known: Knowledge, source: Source) -> bool:
    spell = source.spell
    if spell.unit == "turns" and spell.effect in effects.LASTING:
        return False
    in_force = source.name in known.party.spells or marks.of(known, spell.effect)
    return not in_force and casting.in_range(known, spell)


def _places(known: Knowledge, spell: Spell, foes: list[Foe]) -> list[int]:
    """Among foes listed strongest first: the one to aim at, and then those on whom the spell falls next."""
    places = list(range(len(foes)))
    if spell.effect == "slay":
        slain = [spell_worth.slain(spell, foe.hp, known.content.monsters[foe.kind]) for foe in foes]
        first = slain.index(max(slain))
        return [first, *(n for n in reversed(places) if n != first)]
    return places[::-1] if spell.effect == "chain" else places


def _gain(known: Knowledge, source: Source, fight: Fight, foes: list[Foe]) -> float:
    """For each round of casting."""
    fight = fight._replace(foes=[fight.foes[n] for n in _places(known, source.spell, foes)])
    return spell_worth.gain(source.spell, fight) / (source.spell.casting if source.caster else 1)


def _fight(known: Knowledge, foes: list[Foe], estimate: Estimate, engaged: bool) -> Fight:
    enemies = []
    for foe in foes:
        it = known.content.monsters[foe.kind]
        blow, casts = worst_round(estimate, foe.kind), bool(casting.next_spell(known, foe))
        enemies.append(Enemy(foe.hp, blow, it.vitality, bool(it.range), casts, bool(foe.conditions), it))
    front, back = ranks.ranks(known)
    failing = [hero.hp for hero in front if badly_hurt(hero) or hero.hp < 2 * enemies[0].blow]
    return Fight(
        enemies,
        dealt=max(estimate.against(foes[0].kind).dealt, 0),
        heroes=len(front + back),
        wounds=sorted((hero.max_hp - hero.hp for hero in front + back), reverse=True),
        peril=bool(failing),
        relief=bool(failing) and any(hero.hp > 2 * min(failing) for hero in back),
        held=sum(bool(hero.conditions) for hero in front + back),
        engaged=engaged,
    )
