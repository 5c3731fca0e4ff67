"""What the coming round is likely to bring, in hit points, so that orders can be weighed."""

from functools import cached_property

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.creatures import Foe, Hero, Order
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.threat import Threat
from crawler.rules.combat import odds, ranks
from crawler.rules.combat.blows import PLAIN, Force
from crawler.rules.combat.estimate import Estimate
from crawler.rules.combat.threats import kinds, landing, pending, stakes
from crawler.rules.core import constants

_SPREAD = 1.0  # of a round's damage, as a share of its average: from no chance of a kill to certainty
_SUREST = 0.98
_NO_ORDER = Order()
_DREAD = 2.0  # how much worse than its hit points a blow is that fells a hero
_A_TORCH, _STOLEN_GOLD, _A_CALL = 4, 10, 1.0  # hit points; the last, rounds of this band's blows
_LONGEST = 4  # rounds that the dark is reckoned to matter


class Exchange:
    def __init__(self, known: Knowledge, encounter: Encounter, estimate: Estimate) -> None:
        self.known, self.encounter, self.estimate = known, encounter, estimate
        self._blows: dict[tuple[str, str], odds.Odds] = {}
        self._struck: dict[str, tuple[float, float]] = {}
        self._damage: dict[str, float] = {}

    @cached_property
    def threats(self) -> list[tuple[Foe, Threat]]:
        return pending.every(self.known)

    @cached_property
    def target(self) -> Foe:
        return ranks.target_for(self.known, "", at_range=False) or self.encounter.present[0]

    @cached_property
    def attackers(self) -> list[tuple[Foe, bool]]:
        """The foes who can get at the party, and whether each reaches its back rank."""
        monsters, found = self.known.content.monsters, []
        in_front = {foe.id for foe in ranks.foes_in_front(self.known, self.encounter)}
        for foe in self.encounter.present:
            near, monster = foe.id in in_front, monsters[foe.kind]
            if not foe.conditions and (near or monster.range):
                found.append((foe, not near or abilities.has(monster, Quality.REACHES_BACK_RANK)))
        return found

    @cached_property
    def incoming(self) -> float:
        return sum(self.estimate.against(foe.kind).taken for foe, _ in self.attackers)

    @cached_property
    def dealt(self) -> float:
        return max(self.estimate.against(self.target.kind).dealt, 1)

    @property
    def price(self) -> float:
        """The hit points that the party is spared by each point of damage that it deals."""
        return self.incoming / self.dealt

    def blow(self, hero: Hero, foe: Foe) -> odds.Odds:
        if (hero.id, foe.id) not in self._blows:
            known, weapon = self.known, ranks.weapon_now(self.known, hero)
            reaches = (
                weapon is not None and ranks.target_for(known, foe.id, ranks.is_missile(known, weapon)) is foe
            )
            chance = self.estimate.blow(hero, foe, weapon or "") if reaches else odds.Odds(0, 0)
            self._blows[hero.id, foe.id] = chance
        return self._blows[hero.id, foe.id]

    def blow_at(self, hero: Hero, foe: Foe, force: Force = PLAIN, order: Order = _NO_ORDER) -> odds.Odds:
        return stakes.blow(self.known, foe, hero, force, order, self.estimate)

    def kills(self, foe: Foe, more: float = 0) -> float:
        """The chance that it falls in this round, if all who attack go for it and deal so much more."""
        if foe.id not in self._damage:
            strikers = [hero for hero in self.known.able if ranks.order_of(hero).action == "attack"]
            self._damage[foe.id] = sum(self.blow(hero, foe).damage for hero in strikers)
        damage = self._damage[foe.id] + more
        return min(max(0.5 + (damage - foe.hp) / (_SPREAD * damage + 2), 0), _SUREST) if damage > 0 else 0

    def survives(self, foe: Foe, more: float = 0) -> float:
        return 1 - self.kills(foe, more) if foe is self.target else 1

    def struck(self, hero: Hero) -> tuple[float, float]:
        """How many plain blows will come at a hero, and what each point less of defence would cost in all."""
        if hero.id not in self._struck:
            self._struck[hero.id] = self._blows_at(hero)
        return self._struck[hero.id]

    def _blows_at(self, hero: Hero) -> tuple[float, float]:
        (front, back), in_front = ranks.ranks(self.known), ranks.in_front(self.known, hero)
        blows = cost = 0.0
        for foe, reaches_all in self.attackers:
            if (in_front or reaches_all) and foe.id not in self.encounter.threats:
                share = (1 + self.survives(foe)) / 2 / len(front + back if reaches_all else front)
                hit, damage = self.blow_at(hero, foe)
                blows += share
                cost += share * (hurt(hero, damage + hit) - hurt(hero, damage))
        return blows, cost

    def harm(self, foe: Foe, threat: Threat, order: Order | None = None) -> float:
        """If it is carried out, with those whom it strikes under this order."""
        known, total = self.known, 0.0
        if threat.kind in ("call", "steal"):
            return _A_CALL * self.incoming if threat.kind == "call" else _STOLEN_GOLD
        for hero in pending.victims(known, threat):
            if threat.spell:
                spell, (fails, damage) = known.content.spells[threat.spell], stakes.spell(known, hero, threat)
                total += hurt(hero, damage) if damage else fails * spell.duration * self._helpless(hero)
            else:
                hit, damage = self.blow_at(hero, foe, landing.force_of(threat), order or _NO_ORDER)
                total += hurt(hero, damage)
                total += hit * kinds.GRASP_ROUNDS * self._helpless(hero) if threat.kind == "grasp" else 0
        if threat.kind == "snuff":
            rounds = min(sum(it.hp for it in self.encounter.present) / self.dealt, _LONGEST)
            total += _A_TORCH - constants.DARK_PENALTY * len(known.able) * rounds * self.price
        return total

    def unanswered(self, foe: Foe) -> float:
        """The chance that the answers already ordered leave its threat standing."""
        chance = 1.0
        for hero in pending.answerers(self.known, foe):
            chance *= 1 - kinds.chance_of(self.known, hero)
        return chance

    def _helpless(self, hero: Hero) -> float:
        """For a round."""
        return self.blow(hero, self.target).damage * self.price - constants.HELPLESS * self.struck(hero)[1]


def hurt(hero: Hero, damage: float) -> float:
    """Damage weighs more, the nearer it brings a hero to falling."""
    return damage * (1 + _DREAD * min(damage / max(hero.hp, 1), 1))
