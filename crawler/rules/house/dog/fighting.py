"""dog.noise: the dog's part in a round, under attack, trip, bark and protect."""

from crawler.model.creatures import DOG, Creature, Dog, Foe, Hero
from crawler.model.events.base import Modifier
from crawler.model.events.fights import Afflicted, MoraleChecked
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.squares import FEET
from crawler.rules.combat import morale, pursuit, ranks
from crawler.rules.combat.blows import strike
from crawler.rules.core import hooks
from crawler.rules.core.referee import Referee
from crawler.rules.house.dog import keeping
from crawler.rules.house.dog.obedience import SWITCH
from crawler.rules.house.dog.tricks import RULE, insist, is_fit, release
from crawler.rules.party import experience, wounds

RUN = 6  # squares that it covers in a round
BITTEN_BACK = 2  # in 6, that its foe turns on it
TRIP_DANGER, TRIPPED_ROUNDS = 6, 2  # the round of the fall, and the next
FRIGHTENS_UP_TO = 1  # vitality above its own level
LOOKING_ON = 2  # a dog that is kept out of a fight learns this many times less from it
LADEN = -1  # to attack and defence, while it carries


@hooks.PARTY_ACTED.register(SWITCH)
def _join_the_fight(ref: Referee, fought: bool) -> None:
    """It does one thing a round: barks, trips or bites."""
    known, dog, encounter = ref.known, ref.known.party.dog, ref.known.encounter
    if not (dog and encounter and fought and encounter.present):
        return
    if ranks.feet_apart(known, encounter) > RUN * FEET or not pursuit.in_sight(ref, encounter):
        return
    if dog.eager and not dog.called_off and is_fit(dog) and not known.people[dog.master].conditions:
        insist(ref, dog, "attack")
    if "bark" in dog.doing:
        _bark(ref, dog, encounter)
    elif "trip" in dog.doing and (foe := ranks.target_for(known, dog.doing["trip"], at_range=True)):
        release(ref, "trip")
        if not wounds.save(ref, foe, "dexterity", TRIP_DANGER):
            ref.emit(Afflicted(foe.id, "held", TRIPPED_ROUNDS, DOG))
    elif "attack" in dog.doing and (foe := ranks.target_for(known, dog.doing["attack"], at_range=False)):
        strike(ref, dog, foe)


def _bark(ref: Referee, dog: Dog, encounter: Encounter) -> None:
    release(ref, "bark")
    monsters = ref.known.content.monsters
    if all(monsters[foe.kind].vitality <= dog.level + FRIGHTENS_UP_TO for foe in encounter.present):
        morale.check(ref, encounter, "fright")
    if "fright" not in encounter.morale_checks:
        ref.emit(MoraleChecked("fright"))


@hooks.TARGETED.register(SWITCH)
def _takes_the_blow(ref: Referee, foe: Foe, hero: Hero) -> Creature | None:
    dog = ref.known.party.dog
    if not dog:
        return None
    if dog.doing.get("protect") == hero.id:
        return dog
    if "attack" in dog.doing and foe is ranks.target_for(ref.known, dog.doing["attack"], at_range=False):
        return dog if ref.check(RULE, BITTEN_BACK, who=foe.id, hidden=True, truth="turns").success else None
    return None


@hooks.WOUNDED.register(SWITCH)
def _wounded(ref: Referee, creature: Creature) -> None:
    if isinstance(creature, Dog) and not creature.hp:
        keeping.lose(ref, creature, "killed")
    elif isinstance(creature, Dog) and not is_fit(creature):
        release(ref, "attack", "protect")


@hooks.XP_WON.register(SWITCH)
def _share_of_the_fight(ref: Referee, encounter: Encounter, xp: int) -> None:
    dog = ref.known.party.dog
    if dog and encounter.blows:
        keeping.earn(ref, dog, max(experience.share(ref.known, xp) // (1 if dog.fought else LOOKING_ON), 1))


@hooks.DEFENCE.register(SWITCH)
def _laden(known: Knowledge, creature: Creature) -> Modifier | None:
    return (RULE, LADEN) if isinstance(creature, Dog) and "carry" in creature.doing else None


@hooks.ATTACK.register(SWITCH)
def _laden_attack(known: Knowledge, creature: Creature, weapon: str) -> Modifier | None:
    return _laden(known, creature)
