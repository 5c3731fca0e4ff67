"""Sizing up a fight: the share of the party's hit points that winning it should cost."""

from collections.abc import Iterable
from functools import cached_property

from crawler import abilities
from crawler.model.creatures import Foe, Hero
from crawler.model.dice import average
from crawler.model.events.base import Modifier
from crawler.model.knowledge import Knowledge
from crawler.model.lore import Monster, Spell
from crawler.rules import figures
from crawler.rules.combat import numbers, ranks
from crawler.rules.combat.odds import odds_at
from crawler.rules.house import all_out, battle_cry

EASY, HARD, TOO_STRONG, DEADLY = 0.12, 0.3, 0.55, 0.85
_PASSING = (all_out.SHIFT, all_out.GUARD, battle_cry.RULE)  # the bot's own orders must not sway its judgement
_NASTIER = 1.25


def health(known: Knowledge) -> float:
    heroes = known.heroes
    return sum(hero.hp for hero in heroes) / sum(hero.max_hp for hero in heroes)


def spell_damage(spell: Spell) -> float:
    """To each target, on average, allowing for misses and saves."""
    return average(spell.dice) * (spell.hit / 100 or 1) * (0.8 if spell.danger else 1)


def _steady(mods: list[Modifier]) -> int:
    return sum(amount for rule, amount in mods if rule not in _PASSING)


class Threat:
    """The party as it stands, against any monsters. Its numbers are worked out when first needed."""

    def __init__(self, known: Knowledge) -> None:
        self.known = known

    @cached_property
    def _blows(self) -> list[tuple[int, int]]:
        known, (front, back) = self.known, ranks.ranks(self.known)
        armed = [(hero, ranks.wielded(known, hero, "weapon")) for hero in front]
        armed += [(hero, bow) for hero in back if (bow := ranks.wielded(known, hero, "missile"))]
        return [
            (_steady(numbers.attack(known, hero, weapon)), _steady(numbers.edge(known, hero, weapon)))
            for hero, weapon in armed
        ]

    @cached_property
    def _defences(self) -> list[int]:
        return [_steady(numbers.defence(self.known, hero)) for hero in ranks.ranks(self.known)[0]]

    def dealt(self, monster: Monster) -> float:
        """By the whole party in a round."""
        return sum(odds_at(attack - monster.defence, edge).damage for attack, edge in self._blows)

    def taken(self, monster: Monster) -> float:
        """From one such monster in a round."""
        blows = [odds_at(monster.attack - defence, monster.edge).damage for defence in self._defences]
        nasty = any(ability.worth() or ability.healing() for ability in abilities.abilities_of(monster))
        blow = sum(blows) / len(blows) * (_NASTIER if nasty else 1)
        spells = [self.known.lore.spells[name] for name in monster.spells]
        return max([blow, *(spell_damage(spell) * (spell.area or 1) / spell.casting for spell in spells)])

    def of_foes(self, foes: Iterable[Foe]) -> float:
        monsters = self.known.lore.monsters
        return self._cost([(monsters[foe.kind], foe.hp) for foe in foes])

    def of_kinds(self, kinds: Iterable[str]) -> float:
        """Of a band seen from afar: one kind for each member."""
        monsters = [self.known.lore.monsters[kind] for kind in kinds]
        return self._cost([(monster, average("1d8") * (monster.vitality or 0.5)) for monster in monsters])

    def of_noise(self, kinds: Iterable[str]) -> float:
        """Of kinds heard through a door, in the numbers that such monsters usually keep."""
        monsters = self.known.lore.monsters
        return self.of_kinds(kind for kind in kinds for _ in range(round(average(monsters[kind].number))))

    def _cost(self, foes: list[tuple[Monster, float]]) -> float:
        """They fall one by one, and meanwhile as many strike back as can reach."""
        kinds = {monster.name: monster for monster, _ in foes}
        blows = {name: (max(self.dealt(kind), 0.1), self.taken(kind)) for name, kind in kinds.items()}
        taken, lost = [blows[monster.name][1] for monster, _ in foes], 0.0
        for index, (monster, hp) in enumerate(foes):
            rounds = hp / blows[monster.name][0] + 1 / len(self._blows)  # a last blow overshoots
            lost += rounds * sum(taken[index : index + figures.ROOM_FRONT - 1])
        return lost / sum(hero.hp for hero in self.known.heroes)


def badly_hurt(hero: Hero) -> bool:
    return 3 * hero.hp <= hero.max_hp
