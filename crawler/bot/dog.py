"""The ranger's dog: what to ask of it below and in a fight, and what to teach it in town."""

from crawler.bot.choice import Choices, say
from crawler.bot.threat import HARD, badly_hurt
from crawler.model.commands import Command
from crawler.model.errors import N_
from crawler.model.knowledge import Encounter, Knowledge
from crawler.rules.combat import morale, odds, ranks
from crawler.rules.core import chances
from crawler.rules.house.dog import errands, fighting, kennel

_LESSONS = ("attack", "quiet", "sniff", "watch", "trip", "protect", "bark", "carry", "fetch", "track")
OBEDIENT = 80  # per cent
BITES = 3  # that the dog must be able to stand
RICH = 10  # times a price


def below(known: Knowledge, next_command: Command) -> Choices:
    """What to ask of it before the party's own next command."""
    dog = known.party.dog
    if not dog:
        return
    can, verb = dog.tricks.keys() - dog.doing.keys(), next_command.verb
    if "watch" in can and verb == "rest":
        yield say(N_("With the dog on watch, nothing surprises us."), "dog", "watch")
    if "carry" in can and (load := chances.load(known))[0] > load[1]:
        yield say(N_("The dog takes part of the load."), "dog", "carry")
    if "fetch" in can and errands.is_worth_trying(known, "fetch"):
        yield say(N_("The dog can fetch that."), "dog", "fetch")
    if "sniff" in can and verb in ("open", "wedge") and errands.is_worth_trying(known, "sniff"):
        yield say(N_("A nose finds what makes no sound."), "dog", "sniff")
    if "track" in can and verb == "explore" and errands.is_worth_trying(known, "track"):
        yield say(N_("The dog may find the way down."), "dog", "track")


def in_a_fight(known: Knowledge, encounter: Encounter, threat: float) -> Choices:
    dog = known.party.dog
    if not dog:
        return
    can, foes = dog.tricks.keys() - dog.doing.keys(), encounter.present
    awake = [known.content.monsters[foe.kind] for foe in foes if not foe.conditions]
    safe = BITES * odds.blow(known, foes[0], dog).damage < dog.hp
    if safe != dog.eager and not encounter.blows:
        why = N_("The dog fights beside us.") if safe else N_("These would kill the dog: it stays back.")
        yield say(why, "dog", "standing", "on" if safe else "off")
    if not awake or threat < HARD / 2:
        return
    if "bark" in can and all(
        it.morale < morale.FEARLESS and it.vitality <= dog.level + fighting.FRIGHTENS_UP_TO for it in awake
    ):
        yield say(N_("A bark may put them to flight."), "dog", "bark")
    if "trip" in can and len(foes) == 1:
        yield say(N_("A tripped foe cannot strike."), "dog", "trip")
    if "protect" in can and safe:
        for hero in filter(badly_hurt, ranks.ranks(known)[0]):
            yield say(N_("The dog shields a wounded friend."), "dog", "protect", hero.id)


def in_town(known: Knowledge) -> Choices:
    dog, gold = known.party.dog, known.party.gold
    if not known.options.dog:
        return
    if not dog:
        breeds = known.content.breeds
        for name in sorted(breeds, key=lambda name: -breeds[name].price):
            if 3 * breeds[name].price <= gold:
                yield say(N_("A ranger needs a dog."), "dog", "get", name)
    elif kennel.has_room(dog) or kennel.is_ready(dog):
        trainer = kennel.is_ready(dog) and RICH * kennel.fee(dog, trainer=True) <= gold
        for trick in _LESSONS:
            yield say(N_("The dog is ready for a new command."), "dog", "train", trick, "trainer" * trainer)


def drill(known: Knowledge) -> Choices:
    """A day's drill ends in a night's sleep, so it costs nothing when we would sleep anyway."""
    dog = known.party.dog
    if dog and dog.tricks:
        weakest = min(dog.tricks, key=lambda trick: dog.tricks[trick].obedience)
        if dog.tricks[weakest].obedience < OBEDIENT:
            yield say(N_("Drilling the dog while the others rest."), "dog", "drill", weakest)
