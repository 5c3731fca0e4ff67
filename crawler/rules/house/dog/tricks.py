"""dog.noise: what each of the ten commands does, in the dungeon or in a fight."""

from crawler.model.creatures import DOG, Creature, Dog, Foe, Hero
from crawler.model.events.base import Modifier
from crawler.model.events.fights import Afflicted
from crawler.model.events.house import DogDoes, DogReleased
from crawler.model.knowledge import Knowledge
from crawler.model.squares import FEET, Flood, Square
from crawler.rules import points, rumours, sight, wounds
from crawler.rules.combat import morale, ranks
from crawler.rules.combat.blows import strike
from crawler.rules.house.dog import keeping
from crawler.rules.house.dog.obedience import PATIENCE, SWITCH, call, is_sulking
from crawler.rules.magic.effects import sense
from crawler.rules.referee import Referee
from crawler.rules.treasure import take

RULE = "dog.noise"
RELEASE_WORDS = {
    "attack": "enough", "quiet": "speak", "watch": "easy", "sniff": "leave", "fetch": "give",
    "track": "back", "bark": "hush", "protect": "free", "trip": "off", "carry": "down",
}  # fmt: skip
TRICKS = tuple(RELEASE_WORDS)
IN_A_FIGHT = ("attack", "bark", "protect", "trip")
LASTING = ("attack", "quiet", "watch", "protect", "carry", "trip")
NOISE = 4  # in 6, that an unhushed dog spoils listening
BITTEN_BACK = 2  # in 6, that its foe turns on it
RUN, SCENT, TRAIL = 6, 6, 15  # squares that it runs in a round, smells, and follows the way down
CARRIES = 150  # coins
TRIP_DANGER = 6
DEED_XP = 5  # times the depth


def is_fit(dog: Dog) -> bool:
    """A badly hurt dog is kept out of the fight."""
    return 3 * dog.hp > dog.max_hp


def command(ref: Referee, dog: Dog, trick: str, target: str = "", drill: bool = False) -> bool:
    """Give a command, and let the dog do as it sees fit. On 99 or 100 it does something else."""
    result = call(ref, dog, trick, drill)
    if result == "obeyed":
        _perform(ref, dog, trick, target)
    elif result == "confused":
        others = [
            other for other in dog.tricks if other != trick and other in LASTING and can_do(ref.known, other)
        ]
        if others:
            _perform(ref, dog, ref.pick("dog.obey", others), "")
    return result == "obeyed"


def can_do(known: Knowledge, trick: str) -> bool:
    """Whether there is anything here to do it to."""
    if not known.depth or (trick in IN_A_FIGHT) != bool(known.encounter):
        return False
    if trick == "bark":
        return known.encounter is not None and "fright" not in known.encounter.morale_checks
    return trick != "fetch" or pile_in_sight(known) is not None


def pile_in_sight(known: Knowledge) -> Square | None:
    chart = known.chart
    piles = [at for at, chest in chart.chests.items() if chest.loose and at - known.at in sight.IN_SIGHT]
    view = sight.view_on_chart(known) if piles else ()
    return next((at for at in piles if at in view), None)


def _perform(ref: Referee, dog: Dog, trick: str, target: str) -> None:
    known, world = ref.known, ref.world
    if trick in LASTING:
        if trick == "protect":
            target = target or min((hero for hero in known.heroes if hero.hp), key=lambda hero: hero.hp).id
        ref.emit(DogDoes(RULE, trick, target, lasting=True))
        return
    found = True
    if trick == "bark" and known.encounter:
        ref.emit(DogDoes(RULE, trick))
        morale.check(ref, known.encounter, "fright")
        return
    if trick == "fetch" and (pile := pile_in_sight(known)) is not None:
        ref.emit(DogDoes(RULE, trick))
        take(ref, pile)  # too light a foot to spring a trap
    elif trick == "sniff":
        near = Flood(known.at, world.ground.floor, world.here.secret).within(SCENT)
        fresh = [
            band.at
            for band in world.here.bands.values()
            if band.at in near and band.id not in known.chart.bands
        ]
        ref.emit(DogDoes(RULE, trick, found=(found := bool(fresh))))
        sense(ref, fresh)
    elif trick == "track":
        trail = rumours.way_down(ref)[:TRAIL]
        ref.emit(DogDoes(RULE, trick, found=(found := not known.chart.seen.issuperset(trail))))
        rumours.chart_squares(ref, trail)
    if found:
        keeping.earn(ref, dog, DEED_XP * known.depth)


def release(ref: Referee, *tricks: str) -> None:
    dog = ref.known.party.dog
    for trick in tricks if dog and dog.doing else ():
        if dog and trick in dog.doing:
            ref.emit(DogReleased(RULE, trick))


@points.LISTENING.plug(SWITCH)
def _spoils_listening(ref: Referee) -> bool | None:
    """Listening first orders quiet, up to five times."""
    dog = ref.known.party.dog
    if not dog:
        return None
    for _ in range(PATIENCE):
        if "quiet" in dog.doing or "quiet" not in dog.tricks or is_sulking(ref.known, dog, "quiet"):
            break
        command(ref, dog, "quiet")
    return "quiet" not in dog.doing and bool(ref.check(RULE, NOISE, who=DOG).success)


@points.PARTY_ACTED.plug(SWITCH)
def _join_the_fight(ref: Referee, fought: bool) -> None:
    known, dog, encounter = ref.known, ref.known.party.dog, ref.known.encounter
    if not (dog and encounter and fought and encounter.present):
        return
    if ranks.feet_apart(known, encounter) > RUN * FEET:
        return
    calls = dog.eager and is_fit(dog) and not known.people[dog.master].conditions
    if (
        calls
        and "attack" in dog.tricks
        and "attack" not in dog.doing
        and not is_sulking(known, dog, "attack")
    ):
        command(ref, dog, "attack")
    if "trip" in dog.doing and (foe := ranks.target_for(known, dog.doing["trip"], at_range=True)):
        release(ref, "trip")
        if not wounds.save(ref, foe, "dexterity", TRIP_DANGER):
            ref.emit(Afflicted(foe.id, "held", 2, DOG))
    elif "attack" in dog.doing and (foe := ranks.target_for(known, dog.doing["attack"], at_range=False)):
        strike(ref, dog, foe)


@points.TARGETED.plug(SWITCH)
def _takes_the_blow(ref: Referee, foe: Foe, hero: Hero) -> Creature | None:
    dog = ref.known.party.dog
    if not dog:
        return None
    if dog.doing.get("protect") == hero.id:
        return dog
    if "attack" in dog.doing and foe is ranks.target_for(ref.known, dog.doing["attack"], at_range=False):
        return dog if ref.check(RULE, BITTEN_BACK, who=foe.id, hidden=True, truth="turns").success else None
    return None


@points.WOUNDED.plug(SWITCH)
def _wounded(ref: Referee, creature: Creature) -> None:
    if isinstance(creature, Dog) and not creature.hp:
        keeping.lose(ref, creature, "killed")
    elif isinstance(creature, Dog) and not is_fit(creature):
        release(ref, "attack", "protect")


@points.XP_WON.plug(SWITCH)
def _share_of_the_fight(ref: Referee, xp: int) -> None:
    dog = ref.known.party.dog
    if dog and ("attack" in dog.doing or "protect" in dog.doing):
        keeping.earn(ref, dog, max(xp // 2, 1))


@points.ENCOUNTER_ENDED.plug(SWITCH)
def _call_off(ref: Referee) -> None:
    release(ref, *IN_A_FIGHT, "watch")


@points.TURN_ENDED.plug(SWITCH)
def _fidget(ref: Referee) -> None:
    """It keeps quiet for one turn, and keeps watch until the party next rests."""
    release(ref, "quiet", *(("watch",) if not ref.known.party.active else ()))


@points.WATCHFUL.plug(SWITCH)
def _on_watch(known: Knowledge) -> bool | None:
    return bool(known.party.dog and "watch" in known.party.dog.doing)


@points.CARRYING.plug(SWITCH)
def _panniers(known: Knowledge) -> int | None:
    return CARRIES if known.party.dog and "carry" in known.party.dog.doing else None


@points.ATTACK.plug(SWITCH)
def _attack(known: Knowledge, creature: Creature, weapon: str) -> Modifier | None:
    return keeping.level_bonus(creature)


@points.DEFENCE.plug(SWITCH)
def _defence(known: Knowledge, creature: Creature) -> Modifier | None:
    return keeping.level_bonus(creature)
