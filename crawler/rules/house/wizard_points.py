"""wizard.points: from level 6 a wizard gains points, and spends them on spells, mags or better spells."""

import sys
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from crawler.model.content import Spell
from crawler.model.creatures import Aspect, Hero
from crawler.model.depth_map import MOST_IN_A_BAND
from crawler.model.errors import Refused
from crawler.model.events.base import Modifier
from crawler.model.events.house import PointsGained, PointsSpent
from crawler.model.knowledge import Knowledge
from crawler.model.party import MAX_HEROES
from crawler.model.squares import FEET
from crawler.parties.advancement import POINTS_FROM, gain_at, has_points
from crawler.parties.spell_deals import on_offer
from crawler.rules.core import arguments, constants, hooks
from crawler.rules.core.referee import Intent, Referee, freely
from crawler.rules.magic import effects, picks

RULE, SWITCH = "wizard.points", "wizard_points"
PRICES = {
    "spell": 10, "mag": 10, "failure": 5,
    "hit": 2, "range": 3, "area": 3, "duration": 3, "danger": 15, "casting": 20,
}  # fmt: skip
ASPECTS: tuple[Aspect, ...] = ("hit", "range", "area", "duration", "danger", "casting")
TENTHS = ("range", "area", "duration")  # a step is a tenth of the original


class Offer(NamedTuple):
    """The least purchase that changes something."""

    purchase: PointsSpent
    now: int = 0
    then: int = 0  # the same as `now` once the cap is reached
    cap: int | None = None


def most_steps(aspect: Aspect, original: int) -> int:
    """Caps count from the original values, and every adjustment rounds down."""
    if aspect == "hit":
        return 2 * (100 - original) // 3
    return 10 if aspect in TENTHS else original // 2


def value_at(aspect: Aspect, original: int, steps: int) -> int:
    if aspect in TENTHS:
        return original + original * steps // 10
    return original - steps if aspect == "casting" else original + steps


def offers(known: Knowledge, hero: Hero, only: str | None = None) -> list[Offer]:
    """With `only`, no other spell's improvements are worked out."""
    failure = 100 - constants.step_of(constants.CASTING, hero.scores["intelligence"])
    now, least = failure - hero.steadied, failure - failure // 2
    found = [
        Offer(PointsSpent(RULE, hero.id, PRICES["mag"], "mag"), hero.max_mags, hero.max_mags + 1),
        Offer(PointsSpent(RULE, hero.id, PRICES["failure"], "failure"), now, max(now - 1, least), least),
    ]
    found += [
        Offer(PointsSpent(RULE, hero.id, PRICES["spell"], "spell", name), 0, 1)
        for name in on_offer(known.content, hero)
    ]
    for name in hero.spells if only is None else {only}.intersection(hero.spells):
        spell = known.content.spells[name]
        for aspect in ASPECTS:
            original = getattr(spell, aspect)
            if original and most_steps(aspect, original) and (useful := _useful(spell, aspect)):
                offer = _improvement(hero, name, aspect, original, useful)
                if offer.cap != original:
                    found.append(offer)
    return found


def _useful(spell: Spell, aspect: Aspect) -> range:
    """The values of an aspect that differ in play; none, if the spell's effect makes no use of it."""
    effect, any_value = spell.effect, range(sys.maxsize)
    if aspect == "casting":
        return any_value
    if aspect == "duration":
        lasts = effect in effects.TIMED or (effect, spell.unit) == ("lock", "turns")
        return any_value if lasts else range(0)
    if aspect == "area" and effect in (*effects.ON_FRIENDS, "reveal") and effect != "swap":
        return range(MAX_HEROES + 1)
    if effect in ("chain", "blast", "wall") and aspect in ("hit", "danger"):
        return range(0)
    if (effect, aspect) in (("blast", "area"), ("wall", "area")):  # it bursts as the content has it
        return range(0)
    if effect in effects.ON_FOES:  # no foe is ever farther off than the party can see
        limits = {"range": range(FEET, constants.DIM * FEET + 1), "area": range(MOST_IN_A_BAND + 1)}
        return limits.get(aspect, any_value)
    if aspect != "range" or effect in (*effects.ON_FRIENDS, *effects.LASTING, "delay"):
        return range(0)
    return range(constants.REACH * FEET if effect in ("lock", "unlock") else FEET, sys.maxsize)


def _improvement(hero: Hero, name: str, aspect: Aspect, original: int, useful: range) -> Offer:
    had = hero.improved.get(name, {}).get(aspect, 0)
    steps, last = _steps(aspect, original, had, useful)
    purchase = PointsSpent(RULE, hero.id, PRICES[aspect] * (steps - had), aspect, name, steps - had)
    return Offer(purchase, *(value_at(aspect, original, n) for n in (had, steps, max(last, had))))


@lru_cache(maxsize=1024)
def _steps(aspect: Aspect, original: int, had: int, useful: range) -> tuple[int, int]:
    """The next step that changes anything, and the last: one alone may be rounded away."""
    most = most_steps(aspect, original)

    def in_play(steps: int) -> int:
        value = min(max(value_at(aspect, original, steps), useful[0]), useful[-1])
        return value // FEET if aspect == "range" else value

    steps = next((n for n in range(had, most + 1) if in_play(n) != in_play(had)), had)
    return steps, next(n for n in range(most + 1) if in_play(n) == in_play(most))


def plan_spend(known: Knowledge, said: arguments.Words) -> Intent:
    """`spend HERO mag|failure`, or `spend HERO spell|hit|range|area|duration|danger|casting SPELL`"""
    arguments.house_rule(known, SWITCH)
    hero, wanted = (
        arguments.hero(known, arguments.word(said, 0)),
        (arguments.word(said, 1), arguments.word(said, 2)),
    )
    if not has_points(known.options, hero, hero.level):
        raise Refused("Points are for wizards and clerics from level {level}.", level=POINTS_FROM)
    offer = next(
        (it for it in offers(known, hero, wanted[1]) if (it.purchase.on, it.purchase.spell) == wanted), None
    )
    if not offer:
        raise Refused("Points cannot buy that.")
    if offer.then == offer.now:
        raise Refused("That is at its cap.")
    if offer.purchase.points > hero.points:
        raise Refused(
            "That costs {price}, and the points left are {left}.",
            price=offer.purchase.points,
            left=hero.points,
        )
    if offer.purchase.on == "spell":
        return Intent(lambda ref: picks.deal(ref, hero), "free", (offer.purchase,))
    return freely(offer.purchase)


@hooks.LEVELLED.register(SWITCH)
def _gain(ref: Referee, hero: Hero) -> None:
    if gained := gain_at(ref.known.content, ref.known.options, hero, hero.level).points:
        ref.emit(PointsGained(RULE, hero.id, gained))


@hooks.SPELL.register(SWITCH)
def _improved(hero: Hero, name: str, spell: Spell) -> Spell | None:
    if not (bought := hero.improved.get(name)):
        return None
    changes = {
        str(aspect): value_at(aspect, getattr(spell, aspect), steps) for aspect, steps in bought.items()
    }
    return replace(spell, **changes)


@hooks.CASTING.register(SWITCH)
def _steadied(hero: Hero) -> Modifier | None:
    return (RULE, hero.steadied) if hero.steadied else None
