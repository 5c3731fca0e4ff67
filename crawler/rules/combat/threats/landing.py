"""As a round ends: each threat that is still standing is carried out."""

from crawler.model.creatures import Foe, Hero
from crawler.model.events.fights import Afflicted
from crawler.model.events.heroes import Cast
from crawler.model.events.threats import Answered, ThreatEnded
from crawler.model.knowledge import Encounter
from crawler.model.squares import FEET
from crawler.model.threat import Threat
from crawler.rules.combat import ability_use, pursuit, ranks
from crawler.rules.combat.blows import Force, strike
from crawler.rules.combat.threats import kinds, pending
from crawler.rules.core import arguments, hooks
from crawler.rules.core.referee import Referee
from crawler.rules.magic import casting, effects
from crawler.rules.monsters import joining
from crawler.rules.time import light

COVERED = Force(kinds.ANSWER_RULE, defence=kinds.COVER_DEFENCE)


def land(ref: Referee, encounter: Encounter) -> None:
    for foe in encounter.foes if encounter.threats else ():
        if foe.id not in encounter.threats:
            continue
        threat = pending.of(ref.known, foe)
        if not (threat and _is_possible(ref, encounter, foe, threat)):
            ref.emit(ThreatEnded(foe.id))
        elif warrior := _cover(ref, foe):
            ref.emit(Answered(warrior.id, "cover", foe.id, (foe.id,)))
            ref.emit(ThreatEnded(foe.id))
            _blow(ref, foe, warrior, COVERED)
        else:
            ref.emit(ThreatEnded(foe.id, threat))
            _carry_out(ref, foe, threat)


def force_of(threat: Threat) -> Force:
    attack, times = kinds.BLOWS.get(threat.kind, (0, 1))
    return Force(kinds.RULE, attack, times=times)


def _is_possible(ref: Referee, encounter: Encounter, foe: Foe, threat: Threat) -> bool:
    known = ref.known
    if encounter.chase or encounter.mood != "attack":
        return False
    if threat.kind in ("call", "steal"):
        return True
    if threat.spell and casting.next_spell(known, foe) != threat.spell:  # it has been silenced
        return False
    reach = known.content.spells[threat.spell].range if threat.spell else FEET
    if threat.kind == "volley":
        reach = known.content.monsters[foe.kind].range
    in_reach = ranks.feet_apart(known, encounter) <= max(reach, FEET) and pursuit.in_sight(ref, encounter)
    return in_reach and bool(pending.victims(known, threat))


def _cover(ref: Referee, foe: Foe) -> Hero | None:
    heroes = pending.answerers(ref.known, foe)
    return next((hero for hero in heroes if kinds.ANSWER_OF[hero.calling] == "cover"), None)


def _carry_out(ref: Referee, foe: Foe, threat: Threat) -> None:
    heroes = pending.victims(ref.known, threat)
    if threat.kind == "call":
        joining.call_for_help(ref, arguments.encounter(ref.known))
    elif threat.kind == "steal":
        ref.emit(Afflicted(foe.id, "gone"))
    elif threat.kind == "spell":
        ref.emit(Cast(foe.id, threat.spell))
        effects.assail(ref, foe, threat.spell, pending.spell_of(ref.known, threat), heroes)
    elif threat.kind == "volley":
        for hero in heroes:
            strike(ref, foe, hero, missile=True)
    else:
        hero = heroes[0]
        if threat.kind == "snuff":
            light.blow_out(ref)
        if stand_ins := hooks.TARGETED(ref.known, ref, foe, hero):
            strike(ref, foe, stand_ins[0], force=force_of(threat))
        elif _blow(ref, foe, hero, force_of(threat)) and threat.kind == "grasp":
            _hold(ref, foe, hero)


def _blow(ref: Referee, foe: Foe, hero: Hero, force: Force) -> bool:
    if hit := bool(strike(ref, foe, hero, force=force)):
        ability_use.on_hit(ref, foe, hero)
    return hit


def _hold(ref: Referee, foe: Foe, hero: Hero) -> None:
    if hero.hp and "held" not in hero.conditions:
        ref.emit(
            Afflicted(hero.id, "held", kinds.GRASP_ROUNDS + 1, foe.kind)
        )  # with the round that is ending
