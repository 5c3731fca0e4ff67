"""hand.off: everyone has a better side, be it hand, paw or claw, and fights at −1 with the other."""

from crawler.model.creatures import Creature, Foe, Hand, Hero
from crawler.model.events.base import Modifier
from crawler.model.events.house import ArmDisabled, ArmsMended, SideFavoured
from crawler.model.knowledge import Knowledge
from crawler.parties.creation import LEFT_HANDED_ONE_IN
from crawler.rules.core import arguments, hooks
from crawler.rules.core.referee import Referee

RULE, SWITCH = "hand.off", "handedness"
ATTACK, HANDIWORK = -1, -10
DISABLES = 2  # in 6, after a blow of half one's hit points
ARMS: tuple[Hand, Hand] = ("right", "left")


def off_handed(creature: Creature) -> bool:
    return creature.hand in creature.hurt_arms


def _roll_hand(ref: Referee, who: str) -> Hand:
    left = ref.check(RULE, 1, f"1d{LEFT_HANDED_ONE_IN}", who, hidden=True, truth="hand").success
    return "left" if left else "right"


@hooks.MUSTERED.register(SWITCH)
def _mustered(ref: Referee, foe: Foe) -> None:
    """The foe is not in the world yet: the muster's event carries its hand."""
    foe.hand = _roll_hand(ref, foe.id)


@hooks.ROUND_BEGAN.register(SWITCH)
def _favour_a_side(ref: Referee, fighting: bool) -> None:
    """A dog comes with none, and so may the monsters of a stored run."""
    for creature in (ref.known.party.dog, *arguments.encounter(ref.known).foes):
        if creature and not creature.hand:
            ref.emit(SideFavoured(RULE, creature.id, _roll_hand(ref, creature.id)))


@hooks.STRUCK.register(SWITCH)
def _heavy_blow(ref: Referee, creature: Creature, damage: int) -> None:
    heavy = creature.hand and 2 * damage >= creature.max_hp
    if heavy and ref.check(RULE, DISABLES, who=creature.id, truth="arm").success:
        _disable(ref, creature)


@hooks.MAIMED.register(SWITCH)
def _disable(ref: Referee, creature: Creature) -> None:
    if sound := [arm for arm in ARMS if arm not in creature.hurt_arms]:
        ref.emit(ArmDisabled(RULE, creature.id, ref.pick(RULE, sound)))


@hooks.MENDED.register(SWITCH)
def _mend(ref: Referee, creature: Creature) -> None:
    if creature.hurt_arms:
        ref.emit(ArmsMended(RULE, creature.id))


@hooks.ATTACK.register(SWITCH)
def _attack(known: Knowledge, creature: Creature, weapon: str) -> Modifier | None:
    return (RULE, ATTACK) if off_handed(creature) else None


@hooks.HANDIWORK.register(SWITCH)
def _handiwork(known: Knowledge, hero: Hero) -> Modifier | None:
    return (RULE, HANDIWORK) if off_handed(hero) else None
