"""The party's half of a round: each hero who can act follows their order."""

from msgspec.structs import replace

from crawler.model.creatures import Hero, Order
from crawler.model.knowledge import Knowledge
from crawler.rules.combat import foils, pursuit, ranks
from crawler.rules.combat.blows import strike
from crawler.rules.combat.order_change import ordered
from crawler.rules.combat.threats import answers
from crawler.rules.core import arguments
from crawler.rules.core.referee import Referee
from crawler.rules.magic import casting, effects
from crawler.rules.magic.kinds import helping
from crawler.rules.moving import routes
from crawler.rules.moving.walking import advance
from crawler.rules.party import wounds


def fight(ref: Referee, close_in: bool) -> None:
    known, encounter = ref.known, arguments.encounter(ref.known)
    if close_in and not ranks.engaged(known, encounter) and (path := pursuit.way_to_foes(known, encounter)):
        advance(ref, routes.follow(path[:-1]))
    for hero in known.able:
        # A corner, or a door shut by a spell, may come between the sides.
        if pursuit.in_sight(ref, encounter) or is_peaceful(known, ranks.order_of(hero)):
            _act(ref, hero)
    for hero in helping.hastened(known):
        if pursuit.in_sight(ref, encounter):
            _attack(ref, hero, "")


def bide(ref: Referee) -> None:
    """Do only what would not start a fight."""
    for hero in ref.known.able:
        if is_peaceful(ref.known, ranks.order_of(hero)):
            _act(ref, hero, may_strike=False)


def is_peaceful(known: Knowledge, order: Order) -> bool:
    if order.action not in ("cast", "use"):
        return order.action not in ("attack", "answer")
    spell = order.what if order.action == "cast" else known.content.items[order.what].spell
    return bool(spell) and known.content.spells[spell].effect not in effects.ON_FOES


def _act(ref: Referee, hero: Hero, may_strike: bool = True) -> None:
    known, order = ref.known, ranks.order_of(hero)
    if order.action in ("hold", "guard"):
        return
    if order.action == "answer" and answers.give(ref, hero, order.target):
        return
    if order.action == "tend":
        if "dying" in (patient := known.people[order.target]).conditions:
            wounds.tend(ref, patient, hero)
    elif order.action == "cast" and casting.can_cast_now(known, hero, order.what):
        casting.cast(ref, hero, order.what, order.target)
    elif order.action == "use" and order.what in known.party.pack:
        if known.content.items[order.what].spell:
            casting.use(ref, hero, order.what, order.target)
        else:
            foils.use(ref, hero, order.what)
    elif may_strike:
        if hero.casting:  # a slow spell that cannot go on is lost
            ref.emit(ordered(hero, replace(order, action="attack", what="")))
        _attack(ref, hero, order.target)


def _attack(ref: Referee, hero: Hero, wanted: str) -> None:
    if (weapon := ranks.weapon_now(ref.known, hero)) is not None:
        missile = ranks.is_missile(ref.known, weapon)
        if foe := ranks.target_for(ref.known, wanted, missile):
            strike(ref, hero, foe, weapon, missile)
