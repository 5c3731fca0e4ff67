"""What a fight should cost, by average blows. The screen, the bot and the stalemate rule all ask here.

It is for a fight to the last foe with weapons alone, so it leaves out morale and the party's magic.
A keeper's trick counts in full, unless its counter is in force, or is an order that the party knows of.
Threats count for little where someone has an answer to them, and in full where nobody has.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import inf
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from crawler import abilities
from crawler.model.ability import Burden, Quality
from crawler.model.content import Monster, Spell
from crawler.model.creatures import Creature, Foe, Hero, Order
from crawler.model.dice import average
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.squares import FEET, Square
from crawler.model.threat import Answer
from crawler.rules.combat import ability_use, ground, odds, ranks
from crawler.rules.combat.threats import kinds as threats
from crawler.rules.core import constants
from crawler.rules.magic.casting import next_spell

NEGLIGIBLE = 0.05  # hit points a round
_MOST_IDLE = 0.9
_PLAIN = Order()
_LEFT_BY_SAVES = 0.8  # of a spell's damage
_ANSWERED, _UNANSWERED = 0.1, 1.5  # what a threat costs beyond the attack that it replaces, in such attacks
_THREATS_A_ROUND = (0.4, 0.6, 1.0)  # from one foe, from two, and from more


class Matchup(NamedTuple):
    """The party against one monster, in hit points."""

    dealt: float  # by the whole party in a round, less what the monster heals
    wasted: float  # of the last blow, which is more than enough
    taken: float  # from the monster's attack in a round, with what its abilities add
    idle: float = 0  # the share of the party's blows, at any foe, that the monster keeps from being struck
    by_threat: float = 0  # more than `taken`, in a round in which it makes one

    def rounds_to_kill(self, hp: int) -> float:
        return (hp + self.wasted) / self.dealt if self.dealt >= NEGLIGIBLE else inf


class Estimate:
    """For the party as it stands now. It keeps what it works out, so make a new one after any change."""

    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self._matchups: dict[str, Matchup] = {}
        self._elsewhere: dict[tuple[Square, Square], float] = {}
        self._braced_attacks: dict[tuple[str, str], odds.Attack] = {}
        self._braced_defences: dict[str, odds.Defence] = {}

    def cost(self, encounter: Encounter) -> float:
        """The share of the party's hit points that winning should take; infinite if it cannot win."""
        return self._cost(encounter.present, ground.front_width(self.known))

    def cost_elsewhere(self, encounter: Encounter, ours: Square, theirs: Square) -> float:
        """The same, if the two sides stood on these squares."""
        if (ours, theirs) not in self._elsewhere:
            there = replace(encounter, at=theirs)
            self._elsewhere[ours, theirs] = Estimate(replace(self.known, at=ours, encounter=there)).cost(
                there
            )
        return self._elsewhere[ours, theirs]

    def cost_of_band(self, kinds: Iterable[str]) -> float:
        """The same for a band not yet met, with one kind for each member, if it is fought in a room."""
        return self._cost([self._typical(kind) for kind in kinds], constants.ROOM_FRONT)

    def can_kill(self, foe: Foe) -> bool:
        """Within a fight of any bearable length."""
        return self.against(foe.kind).rounds_to_kill(foe.hp) <= 2 * constants.FUTILE_ROUNDS

    def is_harmless(self, foe: Foe) -> bool:
        return self.against(foe.kind).taken < NEGLIGIBLE and not self._spell_harm(foe)

    def against(self, kind: str) -> Matchup:
        if kind not in self._matchups:
            self._matchups[kind] = self._matchup(self._typical(kind), self.known.content.monsters[kind])
        return self._matchups[kind]

    def blow(self, attacker: Creature, defender: Creature, weapon: str = "", extra: int = 0) -> odds.Odds:
        """As `odds.blow`, with a hero under no orders."""
        if (attack := self._braced_attacks.get((attacker.id, weapon))) is None:
            attack = odds.attack_of(self.known, self._braced(attacker), weapon)
            self._braced_attacks[attacker.id, weapon] = attack
        if (defence := self._braced_defences.get(defender.id)) is None:
            defence = self._braced_defences[defender.id] = odds.defence_of(self.known, self._braced(defender))
        return odds.between(attack, defence, extra)

    def _braced(self, creature: Creature) -> Creature:
        return odds.braced(self.known, steady(creature) if isinstance(creature, Hero) else creature)

    def _cost(self, foes: Sequence[Foe], width: int) -> float:
        """They fall one by one, the weakest first and the helpless last. Meanwhile all strike who can."""
        if not all(map(self.can_kill, foes)):
            return inf
        monsters, foes = (
            self.known.content.monsters,
            sorted(foes, key=lambda it: (bool(it.conditions), it.hp)),
        )
        lost = sum(self._spell_harm(foe) for foe in foes if not foe.conditions)
        left = [(foe, self.against(foe.kind)) for foe in foes]
        while left:
            target, matchup = left[0]
            blows, idle = [], matchup.idle
            for place, (foe, its) in enumerate(left):
                if not place or (not foe.conditions and (place < width or monsters[foe.kind].range)):
                    blows.append(its.taken)
                if its.idle > idle:
                    idle = its.idle
            a_round = sum(blows) + matchup.by_threat * _THREATS_A_ROUND[min(len(left), 3) - 1]
            lost += a_round * matchup.rounds_to_kill(target.hp) / (1 - idle)
            del left[0]
        return lost / max(sum([hero.hp for hero in self.known.heroes]), 1)

    def _matchup(self, foe: Foe, monster: Monster) -> Matchup:
        attack, defence = odds.attack_of(self.known, foe), odds.defence_of(self.known, foe)
        ours = [odds.between(it, defence) for it in self._attacks]
        damage, hits = sum(it.damage for it in ours), sum(it.hit for it in ours)
        front, back = self._defences
        exposed = front + back if abilities.has(monster, Quality.REACHES_BACK_RANK) else front
        theirs = [odds.between(attack, it) for it in exposed]
        extra = sum(ability.worth() for ability in abilities.abilities_of(monster))
        trick = self._burden(foe, monster)
        by_trick = trick.taken
        if trick.attacks:
            by_trick += trick.attacks * fmean([odds.between(attack, it).damage for it in front + back] or [0])
        by_blows = fmean([it.damage + it.hit * extra for it in theirs] or [0])
        return Matchup(
            dealt=damage - abilities.healing(monster) - trick.healed,
            wasted=damage / hits / 2 if hits else 0,
            taken=by_blows + by_trick,
            idle=trick.idle,
            by_threat=by_blows * self._threat_cost(monster) if self.known.options.threats else 0,
        )

    def _threat_cost(self, monster: Monster) -> float:
        own, answers = threats.of_monster(monster), self._answers
        met = sum(any(threats.serves(answer, kind, monster) for answer in answers) for kind in own)
        return (met * _ANSWERED + (len(own) - met) * _UNANSWERED) / len(own)

    def _burden(self, typical: Foe, monster: Monster) -> Burden:
        if not abilities.has(monster, Quality.HAS_A_TRICK):
            return Burden()
        present = self.known.encounter.present if self.known.encounter else []
        foe = next((it for it in present if it.kind == typical.kind), typical)
        situation = ability_use.situation_of(self.known, foe)
        burdens = [ability.burden(situation) for ability in abilities.abilities_of(monster)]
        total = Burden(*map(sum, zip(*burdens, strict=True)))
        return total._replace(idle=min(total.idle, _MOST_IDLE))

    @cached_property
    def _answers(self) -> list[Answer]:
        return [answer for hero in self.known.able if (answer := threats.ANSWER_OF.get(hero.calling))]

    @cached_property
    def _ranks(self) -> tuple[list[Hero], list[Hero]]:
        return ranks.ranks(self.known)

    @cached_property
    def _attacks(self) -> list[odds.Attack]:
        """At close quarters."""
        known, (front, back) = self.known, self._ranks
        attacks = [
            odds.attack_of(known, steady(hero), weapon)
            for hero in front + back
            if (weapon := ranks.weapon_at(known, hero, FEET)) is not None
        ]
        dog = known.party.dog
        return [*attacks, odds.attack_of(known, dog)] if dog and "attack" in dog.doing else attacks

    @cached_property
    def _defences(self) -> list[list[odds.Defence]]:
        """Of each rank."""
        return [[odds.defence_of(self.known, steady(hero)) for hero in rank] for rank in self._ranks]

    def _typical(self, kind: str) -> Foe:
        hp = round(average(self.known.content.monsters[kind].hit_dice))
        return Foe(id=kind, kind=kind, hp=hp, max_hp=hp)

    def _spell_harm(self, foe: Foe) -> float:
        """From all that it has yet to cast."""
        known, total = self.known, 0.0
        while name := next_spell(known, foe):
            spell, foe = known.content.spells[name], replace(foe, spells_cast=foe.spells_cast + 1)
            total += spell_damage(spell) * min(spell.area or 1, len(known.party.order))
        return total


def spell_damage(spell: Spell) -> float:
    """To each target, on average, allowing for misses and saves."""
    return average(spell.dice) * (spell.hit / 100 or 1) * (_LEFT_BY_SAVES if spell.danger else 1)


def steady(hero: Hero) -> Hero:
    """Without the orders of the moment, or else choosing them would sway the estimate that they rest on."""
    return replace(hero, order=None, standing=_PLAIN, cry="", debt=0, guarding=False)
