"""Each hero's order for a round: tend, heal, answer, cast, guard or strike, and how boldly."""

from crawler.bot import answers, battle_magic, stances
from crawler.bot.choice import Choices, say
from crawler.bot.exchange import Exchange
from crawler.bot.threat import EASY, badly_hurt, worst_round
from crawler.model.errors import N_
from crawler.model.knowledge import Encounter, Knowledge
from crawler.rules.combat import ranks
from crawler.rules.combat.estimate import Estimate
from crawler.rules.combat.threats import pending
from crawler.rules.house import all_out
from crawler.rules.party import wounds

LAST_ROUNDS = 3  # until then the dying can wait for the fight to end


def choices(known: Knowledge, encounter: Encounter, estimate: Estimate, cost: float) -> Choices:
    exchange = Exchange(known, encounter, estimate)
    yield from _orders(exchange, cost)
    for hero in known.able:
        if not hero.order or pending.awaits_a_blow(known, hero):
            yield from stances.choices(exchange, hero)


def _orders(exchange: Exchange, cost: float) -> Choices:
    known, encounter, estimate = exchange.known, exchange.encounter, exchange.estimate
    front, monsters = ranks.ranks(known)[0], known.content.monsters
    free = [hero for hero in known.able if not hero.order]
    if not encounter.target and len(encounter.present) > 1:
        for foe in encounter.present:
            if monsters[foe.kind].spells:
                yield say(N_("Their caster must fall first."), "target", foe.id)
    if not free:
        return
    seen_to = {hero.order.target for hero in known.heroes if hero.order}
    for patient in wounds.dying(known.heroes):
        if patient.conditions["dying"] <= LAST_ROUNDS and patient.id not in seen_to:
            yield say(N_("The dying cannot wait any longer."), "order", free[-1].id, "tend", patient.id)
    to_come = cost * sum(hero.hp for hero in known.heroes)
    if not any(hero.id in seen_to for hero in known.heroes):
        blow = max(worst_round(estimate, foe.kind) for foe in encounter.present)
        for patient in sorted(filter(badly_hurt, known.heroes), key=lambda hero: -hero.max_hp):
            if cost > EASY or to_come > patient.hp:
                yield from battle_magic.cure(known, free, patient, blow)
    yield from answers.choices(exchange, free)
    yield from battle_magic.attack(known, encounter, free, estimate, cost)
    others_strike = sum(not badly_hurt(hero) for hero in free) >= 2
    for hero in front if others_strike and ranks.engaged(known, encounter) else ():
        if badly_hurt(hero) and not hero.order and all_out.most(known, hero):
            yield say(N_("Too hurt to trade blows: the coward's guard."), "order", hero.id, "guard")
