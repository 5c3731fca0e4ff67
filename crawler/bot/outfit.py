"""Who carries what, who marches where, and who comes along."""

from crawler.bot.choice import Choices, say
from crawler.bot.needs import FULL_PARTY
from crawler.bot.threat import badly_hurt
from crawler.model.content import Item
from crawler.model.creatures import SLOTS, Hero
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.parties.gear import family_of, is_better, merit
from crawler.rules.campaign.terms import is_campaign
from crawler.rules.combat.ranks import frailty
from crawler.rules.house.weapon_mastery import bonus_at
from crawler.rules.party import people

_THIEVING = {"lock.pick", "trap.disarm", "search.treasure-trap"}
_A_POINT = merit(Item(name="", strength=1))


def choices(known: Knowledge) -> Choices:
    items, heroes = known.content.items, known.heroes
    for name in known.party.pack:
        if items[name].kind in SLOTS:
            for hero in heroes:
                if suits(known, hero, name):
                    yield say(N_("This is better than what they had."), "equip", hero.id, name)
    for place, (hero, fittest) in enumerate(zip(heroes, sorted(heroes, key=_place), strict=True), 1):
        if hero is not fittest:
            yield say(N_("The toughest march in front."), "march", fittest.id, place)
    if known.depth and len(heroes) <= FULL_PARTY and known.chart.people:
        yield from recruit(known)


def _place(hero: Hero) -> tuple[int, bool]:
    return frailty(hero) + 2 * badly_hurt(hero), badly_hurt(hero)


def suits(known: Knowledge, hero: Hero, name: str) -> bool:
    """Whether an item is a gain, counting the mastery that a change of weapon would leave behind."""
    content, item = known.content, known.content.items[name]
    if item.kind == "charm":
        usable = hero.calling == "thief" or _THIEVING.isdisjoint(item.bonuses)
        return usable and ("charm" not in hero.gear or item.price > content.items[hero.gear["charm"]].price)
    if not is_better(content, hero, name):
        return False
    held = hero.gear.get("missile" if item.kind == "missile" else "weapon")
    if item.kind not in ("weapon", "missile") or not held:
        return True

    def worth(weapon: str) -> int:
        return merit(content.items[weapon]) + _A_POINT * bonus_at(
            hero, hero.mastery.get(family_of(content, weapon), 0)
        )

    return worth(name) > worth(held)


def recruit(known: Knowledge) -> Choices:
    """A gap is filled, by a missing class if it can be. One more is welcome if they come for nothing."""
    heroes = known.heroes
    callings, level = {hero.calling for hero in heroes}, min(hero.level for hero in heroes)
    for person in sorted(people.at_hand(known), key=lambda it: (it.calling in callings, -it.level)):
        if len(heroes) < FULL_PARTY:
            yield say(N_("We need another pair of hands."), "recruit", person.id)
        elif is_campaign(known):  # where more come to meet a larger party
            return
        elif len(heroes) == FULL_PARTY and person.level >= level and not people.hire_price(known, person):
            yield say(N_("They ask nothing for joining us."), "recruit", person.id)
