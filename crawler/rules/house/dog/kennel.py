"""dog.train: levels, new commands, drill, and finding a dog, all in town."""

from crawler.model.creatures import DOG, Dog
from crawler.model.dice import Stream
from crawler.model.errors import Refused
from crawler.model.events.heroes import Goods
from crawler.model.events.house import DogJoined, DogLevelled, DogTaught
from crawler.model.knowledge import Knowledge
from crawler.parties import advancement
from crawler.parties.creation import names, roll_dog
from crawler.parties.naming import unused
from crawler.rules.core import arguments
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.house.dog import keeping, tricks
from crawler.rules.house.dog.obedience import call, is_sulking
from crawler.rules.time import calendar
from crawler.rules.town import inn

RULE = "dog.train"
MATERIALS = 10  # gold, on top of half the fee
TRAINER = "1d21+29"  # 30–50 %, by the trainer's quality
DRILL_CALLS = 15  # in a day
STRAY_YEARS = "1d8+2"


def fee(dog: Dog, trainer: bool) -> int:
    full = advancement.DOG_FEES[dog.level]
    return full if trainer else full // 2 + MATERIALS


def is_ready(dog: Dog) -> bool:
    return dog.level < advancement.DOG_LEVELS and dog.xp >= advancement.dog_xp_for(dog.level + 1)


def has_room(dog: Dog) -> bool:
    """An untrained dog's first commands are the ranger's to teach, with no level to pay for."""
    return len(dog.tricks) < advancement.dog_trick_limit(dog)


def plan_train(known: Knowledge, dog: Dog, said: arguments.Words) -> Intent:
    """`dog train COMMAND [trainer]`: its next level, with one more command."""
    trick, trainer = arguments.word(said, 0), arguments.word(said, 1) == "trainer"
    if trick not in tricks.TRICKS or trick in dog.tricks:
        raise Refused(
            "It can learn: {tricks}.", tricks=tuple(it for it in tricks.TRICKS if it not in dog.tricks)
        )
    levels = not has_room(dog)
    if levels and not is_ready(dog):
        raise Refused("More XP is needed first.")
    price = fee(dog, trainer) if levels else 0
    arguments.afford(known, price)

    def train(ref: Referee) -> None:
        if levels:
            level = dog.level + 1
            ref.emit(Goods("training", gold=-price))
            hp = ref.roll("dog.level", advancement.dog_hit_dice(known.content, dog.breed, level), DOG)
            ref.emit(DogLevelled("dog.level", level, hp, last=level == advancement.DOG_LEVELS))
            keeping.age_to_its_level(ref, dog, known.day)
        dice = TRAINER if trainer and levels else advancement.SELF_TAUGHT
        ref.emit(DogTaught(RULE, trick, ref.roll(RULE, dice, DOG)))

    return Intent(train, "free")


def plan_drill(known: Knowledge, dog: Dog, said: arguments.Words) -> Intent:
    """`dog drill COMMAND` takes a day."""
    trick = arguments.word(said, 0)
    if trick not in dog.tricks:
        raise Refused("The dog does not know that command.")

    def drill(ref: Referee) -> None:
        for _ in range(DRILL_CALLS):
            if is_sulking(known, dog, trick):
                calendar.pass_time(ref, dog.tricks[trick].ignored_until - known.clock)
            if known.party.dog is not dog:
                break
            call(ref, dog, trick, drill=True)
        inn.sleep(ref, 1)

    return Intent(drill, "free")


def plan_get(known: Knowledge, said: arguments.Words) -> Intent:
    """`dog get BREED`, or `dog get stray` for an old untrained one that costs nothing."""
    breed, breeds = arguments.word(said, 0), known.content.breeds
    ranger = next((hero for hero in known.heroes if hero.calling == "ranger"), None)
    if known.party.dog or not ranger:
        raise Refused("A dog needs a ranger who has none.")
    if breed != "stray" and breed not in breeds:
        raise Refused("The kennel has: {breeds}, and a stray.", breeds=tuple(breeds))
    price = breeds[breed].price if breed in breeds else 0
    arguments.afford(known, price)

    def get(ref: Referee) -> None:
        dice = Stream(ref.world.setup.seed, f"dog.{known.clock}")
        commonest = min(breeds, key=lambda name: breeds[name].price)
        dog = roll_dog(known.content, dice, ranger.id, breed if breed in breeds else commonest)
        dog.name = unused(dog.name, (it.name for it in known.people.values()), names("dogs"))
        dog.dated = known.day
        if breed in breeds:
            ref.emit(Goods("hired", gold=-price))
        else:
            dog.months, dog.tricks = 12 * dice.roll(STRAY_YEARS), {}
        ref.emit(DogJoined("dog.age", dog))

    return Intent(get, "free")
