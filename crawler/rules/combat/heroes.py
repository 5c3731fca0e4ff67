"""The party's half of a round: each hero who can act follows their order."""

from crawler.model.creatures import Hero
from crawler.model.squares import Flood
from crawler.rules import routes, words, wounds
from crawler.rules.combat import ranks
from crawler.rules.combat.blows import strike
from crawler.rules.magic import casting
from crawler.rules.referee import Referee
from crawler.rules.walking import advance


def fight(ref: Referee, close_in: bool) -> None:
    known, encounter = ref.known, words.encounter(ref.known)
    if close_in and not ranks.engaged(known, encounter):
        shut = {at for at, door in known.chart.doors.items() if not routes.in_stride(door)}
        if path := Flood(known.at, known.chart.floor, shut).path_to(encounter.at, 20):
            advance(ref, routes.follow(path[:-1]))
    for hero in known.able:
        if not hero.conditions and hero.role == "hero":
            _act(ref, hero)


def _act(ref: Referee, hero: Hero) -> None:
    known, order = ref.known, ranks.order_of(hero)
    if order.action in ("hold", "guard"):
        return
    if order.action == "tend":
        if "dying" in (patient := known.people[order.target]).conditions:
            wounds.tend(ref, patient, hero)
        return
    if order.action == "cast" and casting.can_cast_now(known, hero, order.what):
        casting.cast(ref, hero, order.what, order.target)
    elif order.action == "use" and order.what in known.party.pack:
        casting.use(ref, hero, order.what, order.target)
    elif (weapon := ranks.weapon_now(known, hero)) is not None:
        missile = ranks.is_missile(known, weapon)
        if foe := ranks.target_for(known, order.target, missile):
            strike(ref, hero, foe, weapon, missile)
