"""save and hero.dying: what follows from damage, and from tending it."""

from collections.abc import Sequence

from crawler.model.content import Score, save_bonus
from crawler.model.creatures import Creature, Foe, Hero
from crawler.model.events.base import Modifier
from crawler.model.events.fights import Afflicted, Healed, HeroDied, Recovered, Slain, Tended, Tired
from crawler.model.events.heroes import Equipped, Goods
from crawler.model.knowledge import Knowledge
from crawler.model.setup import FOLLOWER
from crawler.rules.core import chances, constants, hooks
from crawler.rules.core.referee import Referee
from crawler.rules.ending import end_run
from crawler.rules.party import scars


def save_modifiers(known: Knowledge, creature: Creature, score: Score) -> tuple[Modifier, ...]:
    if isinstance(creature, Hero):
        return *chances.bonus(creature, score, "save"), *chances.magic(known, "save", creature)
    if isinstance(creature, Foe):
        return (("save", save_bonus(known.content.monsters[creature.kind].vitality)),)
    return ()


def save(ref: Referee, creature: Creature, score: Score, danger: int) -> bool:
    """d10 and the score's bonus, at or above the danger."""
    mods = save_modifiers(ref.known, creature, score)
    return bool(ref.check("save", danger, "1d10", creature.id, needs="at least", mods=mods).success)


def tire(ref: Referee, creatures: Sequence[Creature], amount: int) -> None:
    worn = tuple(
        it.id
        for it in creatures
        if isinstance(it, Hero) and chances.fatigue_penalty(it, amount) < chances.fatigue_penalty(it)
    )
    ref.emit(Tired(tuple(it.id for it in creatures), amount, worn))


def after_wound(ref: Referee, creature: Creature, cause: str, by: str = "") -> None:
    if creature.hp == 0 and isinstance(creature, Hero):
        hooks.FALLING(ref.known, ref, creature)
    if creature.hp == 0 and isinstance(creature, Foe):
        ref.emit(Slain(creature.id, by))
    elif creature.hp == 0 and isinstance(creature, Hero) and "dying" not in creature.conditions:
        ref.emit(Afflicted(creature.id, "dying", constants.DYING_ROUNDS, cause))
        _wiped_out(ref, cause)
    hooks.WOUNDED(ref.known, ref, creature)


def _wiped_out(ref: Referee, cause: str) -> None:
    heroes = ref.known.heroes
    if not any(hero.hp for hero in heroes):
        for hero in heroes:
            ref.emit(HeroDied(hero.id, ref.known.fallen.get(hero.id, cause)))
        end_run(ref, "wiped", cause)


def dying(heroes: list[Hero]) -> list[Hero]:
    return [hero for hero in heroes if "dying" in hero.conditions]


def tend(ref: Referee, hero: Hero, companion: Hero) -> None:
    """A dying hero lives if tended in time and a Constitution save holds."""
    if save(ref, hero, "constitution", constants.DYING_DANGER):
        _pull_through(ref, hero, companion)
    else:
        die(ref, hero, companion.id)


def _pull_through(ref: Referee, hero: Hero, companion: Hero) -> None:
    ref.emit(Tended(hero.id, companion.id))
    scars.leave(ref, hero, tended=True)
    hooks.NOTICED(ref.known, ref, hero, companion, "saved in battle" if ref.known.encounter else "saved")


def die(ref: Referee, hero: Hero, tended_by: str = "") -> None:
    ref.emit(HeroDied(hero.id, ref.known.fallen[hero.id], tended_by))
    if not ref.known.encounter:
        gather_gear(ref, hero)
    hooks.PARTED(ref.known, ref, hero)


def gather_gear(ref: Referee, dead: Hero) -> None:
    if ref.known.fallen.get(dead.id) == FOLLOWER:
        return  # it leaves no body
    for slot, item in list(dead.gear.items()):
        if ref.known.content.items[item].depths != (0, 0):  # common gear is buried with them
            ref.emit(Equipped(dead.id, slot))
            ref.emit(Goods("taken", item, 1))


def tend_all(ref: Referee) -> None:
    """With no foe at hand, everyone who can be is brought round."""
    heroes = ref.known.heroes
    for hero in heroes:
        for condition in ("asleep", "held"):
            if condition in hero.conditions:
                ref.emit(Recovered(hero.id, condition))
    for hero in dying(heroes):
        tend(ref, hero, ref.known.able[-1])
    for hero in ref.known.heroes:
        if "down" in hero.conditions:
            _get_up(ref, hero)


def _get_up(ref: Referee, creature: Creature) -> None:
    ref.emit(Recovered(creature.id, "down", hp=max(creature.hp, 1)))


def heal(ref: Referee, creature: Creature, hp: int, healer: Hero, surely: bool = False) -> None:
    """By magic. It counts as tending, so the dying still need their save, unless it works `surely`."""
    if isinstance(creature, Hero) and "dying" in creature.conditions:
        (_pull_through if surely else tend)(ref, creature, healer)
        if creature.role == "dead":
            return
    ref.emit(Healed(creature.id, min(max(hp, 1), creature.max_hp - creature.hp), "magic"))
    if "down" in creature.conditions:
        _get_up(ref, creature)
    hooks.MENDED(ref.known, ref, creature)
