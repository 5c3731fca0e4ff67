"""hand.off: everyone with hands favours one, and fights at −1 with the other."""

from crawler.model.creatures import Creature, Foe, Hand, Hero
from crawler.model.events.base import Modifier
from crawler.model.events.house import ArmDisabled, ArmsMended
from crawler.model.knowledge import Knowledge
from crawler.parties.creation import LEFT_HANDED_ONE_IN
from crawler.rules import points
from crawler.rules.referee import Referee

RULE, SWITCH = "hand.off", "handedness"
ATTACK, HANDIWORK = -1, -10
DISABLES = 2  # in 6, after a blow of half one's hit points
ARMS: tuple[Hand, Hand] = ("right", "left")


def off_handed(creature: Creature) -> bool:
    return creature.hand in creature.hurt_arms


@points.MUSTERED.plug(SWITCH)
def _roll_hand(ref: Referee, foe: Foe) -> None:
    """The foe is not in the world yet: the muster's event carries its hand."""
    if "hands" in ref.known.lore.monsters[foe.kind].traits:
        left = ref.check(RULE, 1, f"1d{LEFT_HANDED_ONE_IN}", foe.id, hidden=True, truth="hand").success
        foe.hand = "left" if left else "right"


@points.STRUCK.plug(SWITCH)
def _heavy_blow(ref: Referee, creature: Creature, damage: int) -> None:
    heavy = creature.hand and 2 * damage >= creature.max_hp
    if heavy and ref.check(RULE, DISABLES, who=creature.id, truth="arm").success:
        _disable(ref, creature)


@points.MAIMED.plug(SWITCH)
def _disable(ref: Referee, creature: Creature) -> None:
    if sound := [arm for arm in ARMS if arm not in creature.hurt_arms]:
        ref.emit(ArmDisabled(RULE, creature.id, ref.pick(RULE, sound)))


@points.MENDED.plug(SWITCH)
def _mend(ref: Referee, creature: Creature) -> None:
    if creature.hurt_arms:
        ref.emit(ArmsMended(RULE, creature.id))


@points.ATTACK.plug(SWITCH)
def _attack(known: Knowledge, creature: Creature, weapon: str) -> Modifier | None:
    return (RULE, ATTACK) if off_handed(creature) else None


@points.HANDIWORK.plug(SWITCH)
def _handiwork(known: Knowledge, hero: Hero) -> Modifier | None:
    return (RULE, HANDIWORK) if off_handed(hero) else None
