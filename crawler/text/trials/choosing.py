"""The trial that stands for a roll, or for a rule."""

from collections.abc import Iterable
from math import ceil
from typing import Literal

from crawler.content import relics
from crawler.model.creatures import Hero
from crawler.model.dice import average, parse_dice
from crawler.model.events.time import Roll
from crawler.model.knowledge import Knowledge
from crawler.model.options import Options
from crawler.model.trial import Trial
from crawler.rules.campaign import answers, follower, holders, tolls
from crawler.rules.combat import fire
from crawler.rules.combat.threats import kinds
from crawler.rules.core import chances, constants
from crawler.rules.doors import plans
from crawler.rules.house import handedness, love
from crawler.rules.house.dog import tricks
from crawler.rules.monsters import joining, regrouping
from crawler.rules.relics.carrying import rule_of
from crawler.text.rolls import OPEN_ENDED

_EXAMPLE_MORALE, _EXAMPLE_DANGER, _EXAMPLE_PER_CENT = 8, 6, 50  # where the number is a monster's or a spell's

# What a rule's dice must not exceed, where the party makes no difference or there is none.
_AT_MOST: dict[str, tuple[str, int]] = {
    "door.force": ("1d6", constants.step_of(constants.FORCE, 10)),
    "door.shut": ("1d6", constants.SWING_SHUT),
    "door.stick": ("1d6", constants.STICK_AGAIN),
    "door.listen": ("1d6", constants.NOTICE),
    "search.area": ("1d6", constants.NOTICE),
    "search.secret-door": ("1d6", constants.NOTICE),
    "search.room-trap": ("1d6", constants.NOTICE),
    "search.treasure-trap": ("1d100", constants.TRAP_SKILL[0]),
    "trap.disarm": ("1d100", constants.TRAP_SKILL[0]),
    "trap.trigger": ("1d6", constants.TRAP_SPRINGS),
    "lock.pick": ("1d100", constants.PICK[0]),
    "encounter.surprise": ("1d6", constants.SURPRISE),
    "encounter.morale": ("2d6", _EXAMPLE_MORALE),
    "encounter.evade": ("1d6", constants.BAIT_WORKS),
    "encounter.toll": ("1d6", tolls.WANT_LIGHT),
    "encounter.join": ("1d6", joining.COMES),
    "combat.threat": ("1d6", kinds.SHOWN),
    "combat.answer": ("1d6", kinds.PIN_WORKS),
    "spell.cast": ("1d100", constants.step_of(constants.CASTING, 16)),
    "spell.hit": ("1d100", _EXAMPLE_PER_CENT),
    "hand.off": ("1d6", handedness.DISABLES),
    "love.part": (f"1d{love.PARTS_ONE_IN}", 1),
    "dog.obey": ("1d100", _EXAMPLE_PER_CENT),
    "dog.noise": ("1d6", tricks.NOISE),
    "dungeon.answer": ("1d6", answers.REFILLS),
    "faction.holders": ("1d6", holders.LOSE_HEART),
    "lair.lure": ("1d6", plans.LURED),
    "lair.bait": ("1d6", plans.BAITED),
    "lair.smoke": ("2d6", _EXAMPLE_MORALE),
    "lair.regroup": ("1d6", regrouping.FETCHES),
}
_PEACE = next(most for most, mood in constants.REACTIONS if mood == "unsure") + 1
_AT_LEAST: dict[str, tuple[str, int]] = {
    "save": ("1d10", _EXAMPLE_DANGER),
    "love.save": ("1d10", _EXAMPLE_DANGER),
    "hero.dying": ("1d10", constants.DYING_DANGER),
    "lamp.follower": ("1d10", follower.DANGER),
    "encounter.reaction": ("2d6", _PEACE),
    "encounter.bribe": ("2d6", _PEACE),
    "lair.hail": ("2d6", _PEACE),
    **{
        rule: (dice, ceil(average(dice)))
        for rule, dice in {
            "wandering.distance": constants.WANDERING_DISTANCE,
            "light.weapon": fire.BURN,
            "monster.vitality": "1d8",
            "combat.initiative": "1d6",
            **dict.fromkeys(OPEN_ENDED, "1d6"),
        }.items()
    },
}
EACH_HERO = ("door.listen", "search.area", "search.secret-door", "search.room-trap", "trap.trigger")


def of_a_roll(roll: Roll) -> Trial:
    """With no target, the question is how often it comes to as much."""
    open_ended = roll.rule in OPEN_ENDED
    return Trial(
        roll.rule,
        roll.total if roll.target is None else roll.target,
        1 if open_ended else min(max(len(roll.faces), 1), 99),
        min(max(roll.sides, 2), 999),
        "at least" if roll.target is None else roll.needs,
        roll.total - sum(roll.faces),
        open_ended,
    )


def of_a_rule(rule: str, known: Knowledge | None) -> Trial:
    """From the rulebook and what the party knows. A rule with no dice of its own gives a plain 1 in 6."""
    if rule in _AT_LEAST:
        return _trial(rule, *_AT_LEAST[rule], "at least")
    if rule in _AT_MOST:
        dice, target = _AT_MOST[rule]
        return _trial(rule, dice, next(iter(targets(known, rule)), target) if known else target, "at most")
    if rule == "wandering.check":
        return Trial(rule, (known.options if known else Options()).wandering_chance)
    noises = {rule_of(id): it.numbers.get("noise") for id, it in relics.every().items()}
    return Trial(rule, noise) if (noise := noises.get(rule)) else Trial()


def _trial(rule: str, dice: str, target: int, needs: Literal["at most", "at least"]) -> Trial:
    count, sides, plus = parse_dice(dice)
    return Trial(rule, target, count, sides, needs, plus, rule in OPEN_ENDED)


def targets(known: Knowledge, rule: str) -> list[int]:
    """Of each hero who would roll, the lowest first where they all do."""
    able: Iterable[Hero] = known.able
    match rule:
        case "trap.trigger":
            return sorted(chances.springing(known, hero).target for hero in able)
        case _ if rule in EACH_HERO:
            rule = "search.secret-door" if rule == "search.area" else rule
            return sorted(chances.notice(known, hero, rule).target for hero in able)
        case "door.force" if able:
            return [chances.force(known, chances.strongest(known)).target]
        case "lock.pick" | "search.treasure-trap" | "trap.disarm":
            return [chances.skill(known, hero, rule).target for hero in chances.thieves(known, rule)]
        case "spell.cast":
            return [chances.casting(known, hero).target for hero in able if hero.spells]
        case "encounter.surprise":
            return [chances.surprise(known).target]
        case "dog.obey" if known.party.dog:
            return [trick.obedience for trick in known.party.dog.tricks.values()]
    return []


def is_public(roll: Roll, known: Knowledge) -> bool:
    """Whether its trial would tell the players nothing: they saw it, or the rulebook gives the same."""
    trial, usual = of_a_roll(roll), of_a_rule(roll.rule, known)
    if not roll.hidden:
        return True
    if roll.rule == "trap.trigger":  # that it was rolled at all is the secret
        return False
    heroes_own = roll.rule in EACH_HERO and roll.target in targets(known, roll.rule)
    return heroes_own or trial == usual == of_a_rule("wandering.check", known)
