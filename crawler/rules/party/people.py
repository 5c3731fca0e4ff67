"""Talking to captives, rivals, hermits and townsfolk, and taking them on."""

from crawler.model.creatures import Hero
from crawler.model.errors import Refused
from crawler.model.events.heroes import Goods, RoleChanged, Talked
from crawler.model.knowledge import Knowledge
from crawler.model.party import MAX_HEROES
from crawler.rules.campaign import foreshadowing, ladder
from crawler.rules.core import arguments, chances, constants, hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.moving import targets
from crawler.rules.seeing import rumours

GIFT = "posy"


def at_hand(known: Knowledge) -> list[Hero]:
    """Those outside the party who can be spoken to from here."""
    if not known.depth:
        return [person for person in known.people.values() if person.role == "townsfolk"]
    people = known.chart.people
    found = targets.targets(known, lambda known, at: at in people) if people else []
    return [known.people[people[target.at]] for target in found]


def is_lover(known: Knowledge, person: Hero) -> bool:
    """Whether they and someone in the party are in love with each other."""
    pairs = {(love.who, love.target) for love in known.loves if love.stage == "in love"}
    return any((person.id, who) in pairs and (who, person.id) in pairs for who in known.party.order)


def hire_price(known: Knowledge, person: Hero) -> int:
    if person.role == "freed" or is_lover(known, person):
        return 0
    return ladder.price(known.options, constants.HIRE_PRICE * person.level)


def _one_at_hand(known: Knowledge, text: str) -> Hero:
    near = at_hand(known)
    person = arguments.person(known, text) if text else next(iter(near), None)
    if person is None or all(person is not other for other in near):
        raise Refused("There is nobody here to talk to.")
    return person


def plan_talk(known: Knowledge, said: arguments.Words) -> Intent:
    """`talk [PERSON [HERO]]`"""
    person = _one_at_hand(known, arguments.word(said, 0))
    if person.id in known.captives:
        raise Refused("{who} must be won back, or ransomed.", who=person.id)
    speaker = arguments.hero(known, said[1]) if len(said) > 1 else chances.speaker(known)
    if known.talked.get(person.id) == known.day:
        raise Refused("{who} has nothing more to say today.", who=person.id)
    return Intent(lambda ref: _talk(ref, person, speaker), "act" if known.depth else "free")


def _talk(ref: Referee, person: Hero, speaker: Hero) -> None:
    known, freed = ref.known, person.role == "captive"
    if known.depth and person.id not in known.talked:
        at = next(at for at, who in known.chart.people.items() if who == person.id)
        told = rumours.rumour(ref)
        if freed:
            ref.emit(RoleChanged(person.id, "freed"))
        drawn = ref.world.here.people[at]
        ref.emit(Talked(person.id, speaker.id, drawn.text, told, drawn.text_id))
        rumours.tell(ref, told)
        foreshadowing.from_person(ref, person.id)
    else:
        ref.emit(Talked(person.id, speaker.id))
    hooks.NOTICED(known, ref, person, speaker, "freed" if freed else "met")
    for hero in known.heroes:
        hooks.NOTICED(known, ref, hero, person, "met")


def plan_recruit(known: Knowledge, said: arguments.Words) -> Intent:
    person = _one_at_hand(known, arguments.word(said, 0))
    if person.role == "captive":
        raise Refused("{who} must be freed first.", who=person.id)
    if len(known.party.order) >= MAX_HEROES:
        raise Refused("The party is full.")
    price = hire_price(known, person)
    arguments.afford(known, price)
    paid = [Goods("hired", gold=-price)] if price else []
    return Intent(lambda ref: None, "free", (*paid, RoleChanged(person.id, "hero")))


def plan_dismiss(known: Knowledge, said: arguments.Words) -> Intent:
    hero = arguments.hero(known, arguments.word(said, 0))
    if len(known.party.order) == 1:
        raise Refused("Someone must go down.")
    left = RoleChanged(hero.id, "townsfolk")
    return Intent(lambda ref: hooks.PARTED(known, ref, hero), "free", (left,))


def plan_gift(known: Knowledge, said: arguments.Words) -> Intent:
    """`gift HERO PERSON`: a posy, to a companion or to someone at hand."""
    arguments.house_rule(known, "love")
    giver, person = (
        arguments.hero(known, arguments.word(said, 0)),
        arguments.person(known, arguments.word(said, 1)),
    )
    if person is giver:
        raise Refused("A gift is for someone else.")
    if person.role != "hero":
        _one_at_hand(known, person.id)
    if "gift" in known.deeds_in_mind(person.id, giver.id):  # the last one still waits for its save
        raise Refused("The referee allows one roll a day.")
    given = Goods("given", arguments.carried(known, GIFT), -1)
    return Intent(lambda ref: hooks.NOTICED(known, ref, person, giver, "gift"), "free", (given,))
