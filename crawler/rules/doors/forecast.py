"""What each plan against a heard lair should cost, and its chance, from what the party knows."""

from functools import cached_property

from msgspec.structs import replace

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.creatures import Foe
from crawler.model.dice import average
from crawler.model.events.lairs import Plan
from crawler.model.knowledge import Circumstance, Encounter, Knowledge
from crawler.model.squares import Square, apart, beside
from crawler.rules.combat import parley
from crawler.rules.combat.estimate import Estimate
from crawler.rules.core import constants
from crawler.rules.core.referee import total_of
from crawler.rules.doors import plans

_TWO_DICE = [first + second for first in range(1, 7) for second in range(1, 7)]


class Forecast:
    """Costs are shares of the party's hit points, against the band as counted, or else its usual numbers."""

    def __init__(self, known: Knowledge, door: Square, estimate: Estimate) -> None:
        self.known, self.door, self.estimate = known, door, estimate
        self.monsters = plans.heard(known, door)
        self.counted = plans.counted_behind(known, door)
        self.kinds = list(self.counted) or usual_band(known, plans.kinds_behind(known, door))

    def chance(self, plan: Plan) -> float:
        """For smoke, that it drives them out: it always chokes them."""
        if plan == "smoke":
            score = plans.smoke_must_beat(self.known, tuple(self.kinds))
            return sum(total > score for total in _TWO_DICE) / len(_TWO_DICE)
        if plan == "hail":
            bonus = total_of(parley.modifiers(self.known))
            moods = [parley.mood_at(total + bonus) for total in _TWO_DICE]
            civil = not abilities.any_has(self.monsters, Quality.ATTACKS_ON_SIGHT)
            return civil * sum(mood not in ("attack", "hostile") for mood in moods) / len(moods)
        in_six = {"ambush": constants.SURPRISE + constants.AMBUSH, "lure": plans.LURED}
        return (in_six.get(plan) or plans.bait_chance(self.monsters)) / 6

    @cached_property
    def plain(self) -> float:
        return self.estimate.cost_of_band(self.kinds)

    def cost(self, plan: Plan) -> float:
        """Of the fight, if the plan works."""
        if plan == "ambush":
            return self._fight(self._after_free_rounds(), in_the_room=True)
        if plan == "lure":
            return self._fight(self._foes(), in_the_room=False)
        return self._fight(self._foes(), True, "choking") if plan == "smoke" else 0

    def expected(self, plan: Plan) -> float:
        chance = self.chance(plan)
        if plan == "smoke":
            return (1 - chance) * self.cost(plan)
        return chance * self.cost(plan) + (1 - chance) * self.plain

    def _foes(self) -> list[Foe]:
        hps = [(kind, round(average(self.known.content.monsters[kind].hit_dice))) for kind in self.kinds]
        return [Foe(id=kind, kind=kind, hp=hp, max_hp=hp) for kind, hp in hps]

    def _after_free_rounds(self) -> list[Foe]:
        rounds, left = float(constants.AMBUSH_ROUNDS), []
        for foe in sorted(self._foes(), key=lambda foe: foe.hp):
            matchup = self.estimate.against(foe.kind)
            if (needed := matchup.rounds_to_kill(foe.hp)) > rounds:
                left.append(replace(foe, hp=max(round(foe.hp - rounds * max(matchup.dealt, 0)), 1)))
            rounds = max(rounds - needed, 0)
        return left

    def _fight(self, foes: list[Foe], in_the_room: bool, *changes: Circumstance) -> float:
        """The room is unseen, so it is taken to be bare floor."""
        known, chart = self.known, self.known.chart
        if in_the_room:
            known, theirs = replace(known, at=0, charts={known.depth: replace(chart, room_of={0: 0})}), 1
        else:
            sides = [at for at in beside(self.door) if at in chart.floor] or [known.at]
            known, theirs = replace(known, at=min(sides, key=lambda at: apart(at, known.at))), self.door
        encounter = Encounter(0, theirs, foes, changes=dict.fromkeys(changes, 0))
        return Estimate(replace(known, encounter=encounter)).cost(encounter)


def usual_band(known: Knowledge, kinds: tuple[str, ...]) -> list[str]:
    """One kind for each member."""
    return [kind for kind in kinds for _ in range(round(average(known.content.monsters[kind].number)))]
