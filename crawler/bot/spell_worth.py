"""What one casting is worth, in hit points dealt or spared: in this fight, or in those to be expected."""

from collections.abc import Callable
from functools import cache
from math import sqrt
from typing import NamedTuple

from crawler.model.content import Monster, Spell, save_bonus
from crawler.model.dice import average
from crawler.model.squares import FEET
from crawler.rules.combat.estimate import spell_damage
from crawler.rules.magic import effects
from crawler.rules.magic.kinds.waylaying import SNARED_ROUNDS

_A_POINT = 0.45  # hit points that a point of attack or defence is worth in one blow
_FREE_BLOWS = 4  # hit points that a helpless foe loses besides
_BY_THREATS = 0.5  # of a foe's harm
_A_FALL = 15  # what keeping a hero on their feet is worth
_IN_FRONT = 3  # foes


class Enemy(NamedTuple):
    hp: float
    blow: float  # taken from it in a round
    vitality: int
    shoots: bool = False
    casts: bool = False
    helpless: bool = False
    monster: Monster | None = None  # none, if it is only expected


class Fight(NamedTuple):
    foes: list[Enemy]  # the one aimed at first
    dealt: float  # by the party in a round
    heroes: int
    wounds: list[int]  # of each hero on their feet, the worst first
    peril: bool = False  # someone in front is about to fall
    relief: bool = False  # and someone behind is much fitter
    held: int = 0  # heroes
    engaged: bool = True

    @property
    def rounds(self) -> float:
        return sum(foe.hp for foe in self.foes) / max(self.dealt, 1)

    @property
    def shot(self) -> float:
        """Taken in a round from missiles."""
        active = [foe for foe in self.foes if not foe.helpless]
        return sum(foe.blow for foe in active[_IN_FRONT * self.engaged :] if foe.shoots)

    def taken(self) -> float:
        """In a round at close quarters."""
        active = [foe for foe in self.foes if not foe.helpless]
        return sum(foe.blow for place, foe in enumerate(active) if place < _IN_FRONT or foe.shoots)


def _lasts(spell: Spell, fight: Fight) -> float:
    """Rounds, the one of casting counted as half."""
    return min(spell.duration + 0.5, fight.rounds)


def _on_each(worth: Callable[[Spell, Fight, Enemy], float]) -> Callable[[Spell, Fight], float]:
    def gain(spell: Spell, fight: Fight) -> float:
        foes = [it for it in fight.foes if not (it.monster and effects.is_immune(it.monster, spell))]
        total = 0.0
        for foe in foes[: spell.area or 1]:
            fails = min(max((spell.danger - 1 - save_bonus(foe.vitality)) / 10, 0), 1) if spell.danger else 1
            total += fails * (spell.hit / 100 or 1) * worth(spell, fight, foe)
        return total

    return gain


def _harm(spell: Spell, fight: Fight) -> float:
    return sum(min(spell_damage(spell), foe.hp) for foe in fight.foes[: spell.area or 1])


def _stopped(rounds: float, foe: Enemy) -> float:
    return 0 if foe.helpless else rounds * foe.blow + _FREE_BLOWS


def _drain(spell: Spell, fight: Fight, foe: Enemy) -> float:
    damage = min(average(spell.dice), foe.hp)
    return damage + min(damage, max(fight.wounds, default=0))


def slain(spell: Spell, hp: float, monster: Monster | None) -> float:
    """All or nothing: an even chance at the average roll, and next to none at a third more."""
    if monster and effects.is_immune(monster, spell):
        return 0
    return hp * min(max(2 - 1.5 * hp / max(average(spell.dice), 1), 0), 1)


def _charm(spell: Spell, fight: Fight, foe: Enemy) -> float:
    rounds = _lasts(spell, fight)
    turned = min(rounds * (average(spell.dice) + foe.vitality), sum(it.hp for it in fight.foes) - foe.hp)
    return 0 if foe.helpless else _stopped(rounds, foe) + turned


def _curse(spell: Spell, fight: Fight, foe: Enemy) -> float:
    blows_at_it = fight.heroes / min(len(fight.foes), spell.area or 1)
    points = spell.bonuses.get("combat.attack", 0) * 1.5 * (not foe.helpless)
    points += spell.bonuses.get("combat.defence", 0) * blows_at_it
    return -points * _A_POINT * min(_lasts(spell, fight), fight.rounds * (spell.area or 1) / len(fight.foes))


def _link(spell: Spell, fight: Fight) -> float:
    others = fight.foes[1 : spell.area]
    return min(len(others) * fight.dealt / 2 * (_lasts(spell, fight) - 1), sum(it.hp for it in others) / 2)


def _boon(spell: Spell, fight: Fight) -> float:
    points = sum(amount for rule, amount in spell.bonuses.items() if rule.startswith("combat."))
    points += spell.bonuses.get("save", 0) * any(foe.casts for foe in fight.foes) // 2
    return points * _A_POINT * _IN_FRONT * (_lasts(spell, fight) - 0.5)


def _shelter(spell: Spell, fight: Fight, rounds: float) -> float:
    share = min((spell.area or 1) / max(fight.heroes // 2, 1), 1)
    return share * fight.taken() * rounds + _A_FALL / 2 * fight.peril


def _heal(spell: Spell, fight: Fight) -> float:
    return sum(min(average(spell.dice), lost) for lost in fight.wounds[: spell.area or 1])


_GAINS: dict[str, Callable[[Spell, Fight], float]] = {
    "harm": _harm,
    "blast": lambda spell, fight: _harm(spell, fight) * (fight.rounds > spell.duration),
    "chain": lambda spell, fight: min(
        average(spell.dice), sum(it.hp for it in fight.foes[: spell.area or 1])
    ),
    "drain": _on_each(_drain),
    "slay": _on_each(lambda spell, _, foe: slain(spell, foe.hp, foe.monster)),
    "burn": _on_each(
        lambda spell, fight, foe: min(average(spell.dice) * (_lasts(spell, fight) + 0.5), foe.hp)
    ),
    "sleep": _on_each(lambda spell, fight, foe: _stopped(min(spell.duration, fight.rounds), foe)),
    "hold": _on_each(lambda spell, fight, foe: _stopped(min(spell.duration, fight.rounds), foe)),
    "snare": _on_each(lambda spell, fight, foe: _stopped(SNARED_ROUNDS, foe)),
    "fear": _on_each(lambda spell, fight, foe: 0 if foe.helpless else foe.hp),
    "silence": _on_each(
        lambda spell, fight, foe: (
            _lasts(spell, fight) * foe.blow * (foe.casts or _BY_THREATS) * (not foe.helpless)
        )
    ),
    "charm": _on_each(_charm),
    "curse": _on_each(_curse),
    "link": _link,
    "boon": _boon,
    "wall": lambda spell, fight: (
        _lasts(spell, fight)
        * sum(foe.blow for foe in fight.foes[:_IN_FRONT] if not (foe.shoots or foe.casts or foe.helpless))
    ),
    "screen": lambda spell, fight: _lasts(spell, fight) * fight.shot,
    "thorns": lambda spell, fight: (
        _lasts(spell, fight) * average(spell.dice) * min(sum(not it.helpless for it in fight.foes), _IN_FRONT)
    ),
    "mirror": lambda spell, fight: _lasts(spell, fight) * fight.taken(),
    "decoy": lambda spell, fight: _shelter(spell, fight, min(fight.rounds, 1)),
    "sanctuary": lambda spell, fight: _shelter(spell, fight, _lasts(spell, fight)),
    "haste": lambda spell, fight: (_lasts(spell, fight) + 0.5) * 1.6 * fight.dealt / fight.heroes,
    "regrow": lambda spell, fight: min(
        average(spell.dice) * _lasts(spell, fight), max(fight.wounds, default=0)
    ),
    "spare": lambda spell, fight: fight.peril * (_A_FALL / 2 + average(spell.dice)),
    "swap": lambda spell, fight: _A_FALL * fight.relief,
    "rouse": lambda spell, fight: (
        fight.held * (2 * fight.dealt / fight.heroes + _FREE_BLOWS) + _boon(spell, fight)
    ),
    "heal": _heal,
    "camp": lambda spell, fight: sum(min(average(spell.dice), lost) for lost in fight.wounds),
}
IN_BATTLE = tuple(effect for effect in _GAINS if effect not in ("heal", "camp", "snare"))

# Outside a fight, in rounds of an ordinary fight's harm.
_EXPLORING = {
    "light": 1.0, "unlock": 1.0, "lock": 0.6, "reveal": 1.3, "sense": 0.8, "map": 1.0, "guide": 0.8,
    "speak": 0.4, "hide": 1.0, "delay": 2.0, "tunnel": 0.6, "revive": 1.8, "refresh": 0.5, "boon": 0.6,
}  # fmt: skip
_A_VEIL = 12  # turns, in which one band of wanderers is to be expected
_RARELY = 0.4  # are the foes of the one sort that a spell works on
_IN_REACH = (
    0.55,
    0.55,
    0.7,
    0.82,
    0.91,
    0.97,
    1.0,
)  # the share of a spell's chances, by its range in squares


def gain(spell: Spell, fight: Fight) -> float:
    return max(_GAINS[spell.effect](spell, fight), 0)


@cache
def _expected(level: int) -> tuple[Fight, ...]:
    """A brute, a few foes and a crowd, such as heroes of this level meet."""
    dealt, hp, blow = 7 + 2.0 * level, 18 + 10.0 * level, 2 + 1.0 * level
    return (
        Fight([Enemy(hp, blow, 2 * level)], dealt, 4, [3 * level, 0], peril=True),
        Fight([Enemy(hp / 3, blow / 2, level)] * 3, dealt, 4, [2 * level + 3, level, level]),
        Fight(
            [Enemy(hp / 6, blow / 3, level // 2, shoots=n > 3) for n in range(6)], dealt, 4, [level + 2] * 4
        ),
    )


def expected(spell: Spell, level: int) -> float:
    fights = _expected(level)
    worth = sum(gain(spell, it) for it in fights) / len(fights) if spell.effect in _GAINS else 0
    if spell.effect in effects.ON_FOES:
        worth *= _IN_REACH[min(spell.range // FEET, len(_IN_REACH) - 1)] * (_RARELY if spell.only else 1)
    if not worth:
        worth = _EXPLORING.get(spell.effect, 0.5) * fights[0].taken() * 1.5
    if spell.effect in ("hide", "snare"):
        worth *= 1.5 * spell.duration / (spell.duration + _A_VEIL)
    return worth / sqrt(spell.casting)
