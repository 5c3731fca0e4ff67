"""Meeting a threat: kill the foe first, answer it, guard against it, or bear it."""

from collections.abc import Iterator

from crawler.bot import stances
from crawler.bot.choice import Choice, Choices, say
from crawler.bot.exchange import Exchange, hurt
from crawler.model.creatures import Foe, Hero, Order
from crawler.model.errors import N_
from crawler.model.threat import Threat
from crawler.rules.combat import odds, ranks
from crawler.rules.combat.threats import answers, kinds, landing, pending, stakes
from crawler.rules.house import all_out

WORTH_A_TRY = 0.3  # the chance of killing a foe before its threat falls
A_MAG = 1.0  # hit points
A_SPELL, MAGS_FOR_ONE = 5, 4  # the damage that a caster gives up by answering, if they have so many

Weighed = Iterator[tuple[float, Choice]]  # with the hit points that each should spare


def choices(exchange: Exchange, free: list[Hero]) -> Choices:
    if not exchange.threats:
        return
    yield from _go_for_the_worst(exchange)
    weighed = [it for foe, threat in exchange.threats for it in _ways(exchange, free, foe, threat)]
    yield from (choice for gain, choice in sorted(weighed, key=lambda it: -it[0]) if gain > 0)


def _go_for_the_worst(exchange: Exchange) -> Choices:
    if any(hero.order for hero in exchange.known.able):
        return  # those orders were weighed with this target
    near = [(foe, threat) for foe, threat in exchange.threats if exchange.kills(foe) > WORTH_A_TRY]
    if near:
        foe, _threat = max(near, key=lambda it: exchange.kills(it[0]) / it[0].hp)
        if foe is not exchange.target and foe.id != exchange.encounter.target:
            yield say(N_("It may fall before it can do that."), "target", foe.id)


def _ways(exchange: Exchange, free: list[Hero], foe: Foe, threat: Threat) -> Weighed:
    known, standing = exchange.known, exchange.unanswered(foe)
    if threat.kind == "beam" or not standing:  # the beam's counter has to be learned
        return
    victims = pending.victims(known, threat)
    guarded = len(victims) == 1 and ranks.order_of(victims[0]).action == "guard"
    harm = exchange.harm(foe, threat, Order("guard") if guarded else None) * standing
    as_it_is = harm * exchange.survives(foe)
    for hero in free:
        blow = exchange.blow(hero, exchange.target).damage
        lives = exchange.survives(foe, -blow)
        cost = max(blow, A_SPELL * (hero.calling == "wizard" and hero.mags >= MAGS_FOR_ONE)) * exchange.price
        if not answers.why_not(known, hero, foe, threat):
            gain = as_it_is - _after_answering(exchange, hero, foe, harm, lives) - cost
            yield gain, say(N_("That must not go unanswered."), "order", hero.id, "answer", foe.id)
        if threat.kind == "sweep" and ranks.in_front(known, hero):
            spared = hurt(hero, exchange.blow_at(hero, foe).damage) * lives
            action = "guard" if all_out.most(known, hero) else "hold"
            yield spared - cost, say(N_("Keeping clear of the sweep."), "order", hero.id, action)
        elif threat.target == hero.id and stakes.is_a_blow(threat) and all_out.most(known, hero):
            left = exchange.harm(foe, threat, Order("guard")) * standing * lives
            gain = as_it_is - left + all_out.GUARD_BONUS * exchange.struck(hero)[1] - cost
            gain -= max(stances.worth_of_shift(exchange, hero, -all_out.most(known, hero)), 0)
            yield gain, say(N_("A blow to be weathered: the coward's guard."), "order", hero.id, "guard")


def _after_answering(exchange: Exchange, hero: Hero, foe: Foe, harm: float, lives: float) -> float:
    """What is left of the harm, with the answer's own risks and gains."""
    known, answer = exchange.known, kinds.ANSWER_OF[hero.calling]
    works = kinds.chance_of(known, hero)
    left = harm * lives * (1 - works)
    if answer == "cover":
        return lives * hurt(hero, exchange.blow_at(hero, foe, landing.COVERED).damage)
    if answer == "backstab":
        stab = odds.blow(known, hero, foe, ranks.wielded(known, hero, "weapon"), kinds.BACKSTAB_ATTACK).damage
        caught = hurt(hero, exchange.blow_at(hero, foe).damage)
        return left + (1 - works) * caught * (1 + lives) / 2 - works * stab * exchange.price
    if answer == "turn" and kinds.is_dead(known.content.monsters[foe.kind]):
        return left - works * lives * kinds.TURNED_ROUNDS * exchange.estimate.against(foe.kind).taken
    return left + A_MAG * kinds.BREAK_MAGS * (answer == "break")
