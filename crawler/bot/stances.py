"""How boldly each hero fights the coming round: a shift either way, and a battle cry."""

from crawler.bot.choice import Choices, say
from crawler.bot.exchange import Exchange
from crawler.model.creatures import Hero, Order
from crawler.model.errors import N_
from crawler.rules.combat import ranks
from crawler.rules.combat.threats import pending, stakes
from crawler.rules.house import all_out, battle_cry

BREATH = 4  # points of fatigue kept in hand
A_BREATH = 0.25  # hit points
_PAID_BY = 1.5  # rounds still to fight, from which a debt on attack is sure to fall due
_A_LONGER_FIGHT = 0.5  # hit points that it is worth not to drag one out


def choices(exchange: Exchange, hero: Hero) -> Choices:
    known, standing = exchange.known, hero.standing
    if standing.action != "attack" and not hero.order:
        yield say(N_("Everyone attacks unless told otherwise."), "standing", hero.id, "attack")
    most = all_out.most(known, hero)
    shift = max((0, most, -most), key=lambda it: worth_of_shift(exchange, hero, it)) if most else 0
    if shift != standing.shift:
        yield say(_why(shift), "shift", hero.id, shift, "standing")
    if hero.order:
        return
    has_breath = hero.fatigue + BREATH < hero.scores["constitution"]
    cry = battle_cry.is_open(known, hero) and has_breath and _worth_of_cry(exchange, hero) > 0
    if cry != standing.cry:
        why = N_("A battle cry, to end it sooner.") if cry else N_("Saving our breath.")
        yield say(why, "cry", hero.id, "on" if cry else "off", "standing")


def _why(shift: int) -> str:
    if shift > 0:
        return N_("An all-out attack is worth its debt.")
    return (
        N_("All into the defence, against what is coming.") if shift else N_("In their reach: no more risks.")
    )


def worth_of_shift(exchange: Exchange, hero: Hero, shift: int) -> float:
    """In hit points spared. It is made, and its debt is paid, on one roll each."""
    if not shift:
        return 0
    by_threats = _by_threats(exchange, hero, Order(shift=shift))
    (hit, damage), (blows, a_point) = exchange.blow(hero, exchange.target), exchange.struck(hero)
    a_point /= max(blows, 1)
    if shift > 0:
        return _worth_of_damage(exchange, shift * hit) - max(all_out.PRICE * shift * a_point, by_threats)
    rounds_left = sum(foe.hp for foe in exchange.encounter.present) / exchange.dealt
    owed = min(-shift * all_out.PRICE * hit, damage) * exchange.price * min(rounds_left / _PAID_BY, 1)
    aimed = [foe for foe, threat in exchange.threats if threat.target == hero.id and stakes.is_a_blow(threat)]
    if not (aimed or ranks.engaged(exchange.known, exchange.encounter)):  # the debt cannot be weighed yet
        return 0
    if not aimed:
        return -shift * a_point - owed * min(blows, 1) - _A_LONGER_FIGHT
    return -by_threats - owed * exchange.unanswered(aimed[0]) * exchange.survives(aimed[0])


def _worth_of_cry(exchange: Exchange, hero: Hero) -> float:
    gain = _worth_of_damage(exchange, battle_cry.ATTACK * exchange.blow(hero, exchange.target).hit)
    risk = -battle_cry.DEFENCE * exchange.struck(hero)[1] + _by_threats(exchange, hero, Order(cry=True))
    return gain - risk - A_BREATH


def _worth_of_damage(exchange: Exchange, more: float) -> float:
    """It shortens the fight, and may fell a foe before its threat is carried out."""
    worth = more * exchange.price
    for foe, threat in exchange.threats:
        if sooner := exchange.survives(foe) - exchange.survives(foe, more):
            worth += sooner * exchange.unanswered(foe) * exchange.harm(foe, threat)
    return worth


def _by_threats(exchange: Exchange, hero: Hero, order: Order) -> float:
    """How much more the blows aimed at this hero would do under this order than under none."""
    more = 0.0
    for foe, threat in exchange.threats:
        victims = pending.victims(exchange.known, threat) if stakes.is_a_blow(threat) else []
        if any(hero is it for it in victims):
            change = exchange.harm(foe, threat, order) - exchange.harm(foe, threat)
            more += change / len(victims) * exchange.unanswered(foe) * exchange.survives(foe)
    return more
