"""Declaring a round: each hero's order, standing or for this round only, and the word to fight."""

from msgspec.structs import replace

from crawler.model.creatures import Hero, Order
from crawler.model.errors import Refused
from crawler.model.events.fights import Targeted
from crawler.model.knowledge import Knowledge
from crawler.rules.combat import foils, heroes
from crawler.rules.combat.order_change import ordered
from crawler.rules.combat.ranks import order_of
from crawler.rules.combat.threats import answers
from crawler.rules.core import arguments
from crawler.rules.core.referee import Intent, freely
from crawler.rules.house import all_out
from crawler.rules.magic import choosing
from crawler.rules.party import wounds


def plan_fight(known: Knowledge, said: arguments.Words) -> Intent:
    """Close with the foes if need be, and follow orders. `fight FOE` names the target first."""
    chosen = (Targeted(arguments.foe(known, said[0])),) if said else ()
    return Intent(lambda ref: heroes.fight(ref, close_in=True), "fight", chosen)


def plan_hold(known: Knowledge, said: arguments.Words) -> Intent:
    """Stand one's ground: shoot and strike if it has come to that, or else wait and see."""
    arguments.nothing_more(said)
    if arguments.encounter(known).mood == "unsure":
        return Intent(heroes.bide)
    return Intent(lambda ref: heroes.fight(ref, close_in=False), "fight")


def plan_target(known: Knowledge, said: arguments.Words) -> Intent:
    return freely(Targeted(arguments.foe(known, arguments.word(said, 0))))


def plan_order(known: Knowledge, said: arguments.Words) -> Intent:
    """`order HERO ACTION …`, for this round."""
    hero = arguments.able_hero(known, arguments.word(said, 0))
    return freely(ordered(hero, _read(known, hero, said[1:])))


def plan_standing(known: Knowledge, said: arguments.Words) -> Intent:
    """`standing HERO attack|guard|hold`, or `standing HERO cast SPELL` while the mags last."""
    hero, action = arguments.hero(known, arguments.word(said, 0)), arguments.word(said, 1)
    if action == "cast":
        order = replace(
            hero.standing, action="cast", what=choosing.standing_spell(known, hero, arguments.word(said, 2))
        )
    elif action in ("attack", "guard", "hold"):
        read = _read(known, hero, (action,))
        order = replace(hero.standing, action=read.action, what="")
    else:
        raise Refused("A standing order is to attack, cast, guard or hold.")
    return freely(ordered(hero, order, standing=True))


def plan_at_once(action: str, known: Knowledge, said: arguments.Words) -> Intent:
    """`cast HERO SPELL [TARGET]` and `use ITEM [TARGET]`: one hero's order, and the round is fought.

    Magic that harms nobody starts no fight that has not begun.
    """
    if action == "cast":
        hero, said = arguments.able_hero(known, arguments.word(said, 0)), said[1:]
    else:
        hero = choosing.user_of(known, arguments.word(said, 1))
    return _round_with(known, hero, (action, *said))


def plan_tend(known: Knowledge, said: arguments.Words) -> Intent:
    """The last in the marching order tends the dying, and the rest fight."""
    if not known.able:
        raise Refused("Nobody can act now.")
    return _round_with(known, known.able[-1], ("tend", *said))


def _round_with(known: Knowledge, hero: Hero, said: arguments.Words) -> Intent:
    order = ordered(hero, _read(known, hero, said))
    if arguments.encounter(known).mood != "attack" and heroes.is_peaceful(known, order.order):
        return Intent(heroes.bide, "talk", (order,))
    return Intent(lambda ref: heroes.fight(ref, close_in=False), "fight", (order,))


def _read(known: Knowledge, hero: Hero, said: arguments.Words) -> Order:
    action, first = arguments.word(said, 0), arguments.word(said, 1)
    order = replace(order_of(hero), what="", target="")
    if action == "attack":
        return replace(order, action="attack", target=arguments.foe(known, first) if first else "")
    if not hero.order:  # a standing cry is for blows
        order = replace(order, cry=False)
    if action == "hold":
        return replace(order, action="hold")
    if action == "answer":
        return replace(order, action="answer", target=answers.choose(known, hero, first))
    if action == "guard":
        all_out.must_be_open(known, hero)
        return replace(order, action="guard")
    if action == "cast":
        return replace(
            order, action="cast", what=first, target=choosing.for_casting(known, hero, first, said[2:])
        )
    if action == "use" and first and foils.foes_open_to(known, first):
        foils.check(known, first)
        return replace(order, action="use", what=first)
    if action == "use":
        return replace(
            order, action="use", what=first, target=choosing.for_using(known, hero, first, said[2:])
        )
    if action != "tend":
        raise Refused("An order is to attack, answer, cast, use, tend, guard or hold.")
    patients = [
        other.id for other in wounds.dying(known.heroes) if not first or other is arguments.hero(known, first)
    ]
    if not patients:
        raise Refused("Nobody needs tending.")
    return replace(order, action="tend", target=patients[0])
