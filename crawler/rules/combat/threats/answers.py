"""combat.answer: a hero gives up their blow to meet a threat in their class's way."""

from crawler.model.creatures import Foe, Hero
from crawler.model.errors import Refused
from crawler.model.events.fights import Afflicted
from crawler.model.events.threats import Answered
from crawler.model.knowledge import Knowledge
from crawler.model.threat import Threat
from crawler.rules.combat import ranks
from crawler.rules.combat.blows import Force, strike
from crawler.rules.combat.threats import kinds, pending
from crawler.rules.core import arguments
from crawler.rules.core.referee import Referee

FROM_BEHIND = Force(kinds.ANSWER_RULE, kinds.BACKSTAB_ATTACK)


def why_not(known: Knowledge, hero: Hero, foe: Foe, threat: Threat) -> Refused | None:
    answer, encounter = kinds.ANSWER_OF.get(hero.calling), arguments.encounter(known)
    own_trick = foe.id not in encounter.threats
    if not answer or own_trick or not kinds.serves(answer, threat.kind, known.content.monsters[foe.kind]):
        return Refused("{who} has no answer to that.", who=hero.id)
    if answer == "break" and hero.mags < kinds.BREAK_MAGS:
        return Refused("{who} has too few mags for that.", who=hero.id)
    if (answer == "backstab" and not ranks.engaged(known, encounter)) or (
        answer == "pin" and ranks.weapon_now(known, hero) is None
    ):
        return Refused("{who} cannot reach them from here.", who=hero.id)
    return None


def open_to(known: Knowledge, hero: Hero) -> list[Foe]:
    """The foes whom this hero could answer."""
    return [foe for foe, threat in pending.every(known) if not why_not(known, hero, foe, threat)]


def choose(known: Knowledge, hero: Hero, said: str) -> str:
    """The foe that was named; else one whom nobody is answering, if there is one."""
    wanted = arguments.foe(known, said) if said else ""
    shown = [(foe, threat) for foe, threat in pending.every(known) if wanted in ("", foe.id)]
    if not shown:
        raise Refused("There is no threat to answer.")
    refusals = {foe.id: why_not(known, hero, foe, threat) for foe, threat in shown}
    foe, _threat = min(
        shown, key=lambda it: (bool(refusals[it[0].id]), bool(pending.answerers(known, it[0])))
    )
    if refusal := refusals[foe.id]:
        raise refusal
    return foe.id


def give(ref: Referee, hero: Hero, who: str) -> bool:
    """False if there is nothing left to answer, and so the hero is free to attack."""
    known = ref.known
    foe = next((foe for foe in open_to(known, hero) if foe.id == who), None)
    if foe is None:
        return False
    answer = kinds.ANSWER_OF[hero.calling]
    if answer == "cover":
        return True  # when the blow falls
    chance, sides = kinds.roll_for(known, hero)
    works = ref.check(kinds.ANSWER_RULE, chance.target, f"1d{sides}", hero.id, chance=chance.mods).success
    turned = _the_dead(known) if answer == "turn" and works else []
    stopped = tuple(dict.fromkeys(it.id for it in (foe, *turned))) if works else ()
    ref.emit(Answered(hero.id, answer, foe.id, stopped, kinds.BREAK_MAGS * (answer == "break")))
    for one in turned:
        ref.emit(Afflicted(one.id, "held", kinds.TURNED_ROUNDS + 1))  # with this round
    if answer == "backstab" and works:
        strike(ref, hero, foe, ranks.wielded(known, hero, "weapon"), force=FROM_BEHIND)
    elif answer == "backstab":
        strike(ref, foe, hero)
    return True


def _the_dead(known: Knowledge) -> list[Foe]:
    """Those of them who are making a threat."""
    threats, monsters = arguments.encounter(known).threats, known.content.monsters
    return [foe for foe, _ in pending.every(known) if foe.id in threats and kinds.is_dead(monsters[foe.kind])]
