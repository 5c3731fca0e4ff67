"""dog.level, dog.food and dog.age: a dog learns, eats, grows old and dies."""

from bisect import bisect
from typing import Literal

from crawler.model.creatures import DOG, Creature, Dog, Hero
from crawler.model.events.base import Modifier
from crawler.model.events.fights import Healed, Hurt
from crawler.model.events.heroes import Goods
from crawler.model.events.house import DogAdopted, DogAged, DogFed, DogLost, DogXp
from crawler.model.knowledge import Knowledge
from crawler.model.party import DOG_FOOD, FOOD
from crawler.parties.advancement import DOG_LEVELS
from crawler.rules.core import hooks
from crawler.rules.core.referee import Referee
from crawler.rules.house.dog.obedience import SWITCH
from crawler.rules.party import experience
from crawler.rules.time import rest

BONUS_LEVELS = (4, 8)
MEALS = (2, 4)  # of a person's four
STARVES_AFTER = 2  # missed meals; each further one costs a fifth of its hit points
STARVING_SHARE = 5
MONTH = 30  # days
LEVEL_MONTHS, MONTHS_A_LEVEL = (5, 24, 41, 60), 17
LAST_MONTHS, OLDEST = 5, 14 * 12
_RULES = {"killed": "dog.level", "starved": "dog.food", "age": "dog.age", "masterless": "dog.train"}


@hooks.DEFENCE.register(SWITCH)
def _level_bonus(known: Knowledge, creature: Creature) -> Modifier | None:
    bonus = bisect(BONUS_LEVELS, creature.level) if isinstance(creature, Dog) else 0
    return ("dog.level", bonus) if bonus else None


@hooks.ATTACK.register(SWITCH)
def _attack(known: Knowledge, creature: Creature, weapon: str) -> Modifier | None:
    return _level_bonus(known, creature)


def earn(ref: Referee, dog: Dog, xp: int) -> None:
    if ref.known.options.dog_xp == "dog":
        ref.emit(DogXp("dog.level", xp))
    else:
        experience.give(ref, [ref.known.people[dog.master]], xp)


def months_at(level: int) -> int:
    last = len(LEVEL_MONTHS)
    return LEVEL_MONTHS[min(level, last) - 1] + MONTHS_A_LEVEL * max(level - last, 0)


def _by_the_calendar(dog: Dog, day: int) -> int:
    return dog.months + (day - dog.dated) // MONTH


def age(known: Knowledge, dog: Dog) -> int:
    """In months."""
    return max(_by_the_calendar(dog, known.day), months_at(dog.level))


def age_to_its_level(ref: Referee, dog: Dog, day: int) -> None:
    if _by_the_calendar(dog, day) < months_at(dog.level):
        ref.emit(DogAged("dog.age", months_at(dog.level), day))


def lose(ref: Referee, dog: Dog, why: Literal["killed", "starved", "age", "masterless"]) -> None:
    ref.emit(DogLost(_RULES[why], dog.name, why))


@hooks.RESTED.register(SWITCH)
def _lick_its_wounds(ref: Referee) -> None:
    """A rest does for the dog what it does for the heroes."""
    dog = ref.known.party.dog
    if dog and dog.fresh_wounds and not dog.missed_meals:
        ref.emit(Healed(DOG, rest.healing(dog), "rest"))


@hooks.MEAL.register(SWITCH)
def _feed(ref: Referee, meal: int) -> None:
    known, dog = ref.known, ref.known.party.dog
    if not dog or meal not in MEALS:
        return
    price = known.content.items[DOG_FOOD].price
    if not known.depth and known.party.gold >= price:
        ref.emit(Goods("inn", gold=-price))
    elif food := next((item for item in (DOG_FOOD, FOOD) if item in known.party.pack), None):
        ref.emit(Goods("used", food, -1))
    else:
        _go_hungry(ref, dog)
        return
    ref.emit(DogFed("dog.food", fed=True))


def _go_hungry(ref: Referee, dog: Dog) -> None:
    ref.emit(DogFed("dog.food", fed=False))
    if dog.missed_meals > STARVES_AFTER:
        ref.emit(Hurt(DOG, -(-dog.max_hp // STARVING_SHARE), "hunger"))
        if not dog.hp or dog.missed_meals >= STARVES_AFTER + STARVING_SHARE:
            lose(ref, dog, "starved")


@hooks.DAY_BEGAN.register(SWITCH)
def _grow_old(ref: Referee) -> None:
    known, dog = ref.known, ref.known.party.dog
    if dog:
        age_to_its_level(ref, dog, known.day - 1)  # it may have come with levels, and no age to match
        since = dog.last_level_day or dog.dated  # one that comes at its last level has just reached it
        worn_out = dog.level == DOG_LEVELS and known.day >= since + LAST_MONTHS * MONTH
        if worn_out or age(known, dog) >= OLDEST:
            lose(ref, dog, "age")


@hooks.PARTED.register(SWITCH)
def _new_master(ref: Referee, hero: Hero) -> None:
    dog = ref.known.party.dog
    if dog and dog.master == hero.id:
        if ranger := next((other for other in ref.known.heroes if other.calling == "ranger"), None):
            ref.emit(DogAdopted("dog.train", ranger.id))
        else:
            lose(ref, dog, "masterless")
