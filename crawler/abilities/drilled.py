from crawler.model.ability import Ability, Number
from crawler.model.knowledge import Knowledge


class Drilled(Ability, frozen=True):
    bonus: Number = 2

    label = "fights in line"
    text = "It has +{bonus} to attack until one of its band falls."

    def attack_bonus(self, known: Knowledge) -> int:
        broken = known.encounter and not all(foe.hp for foe in known.encounter.foes)
        return self.bonus if not broken else 0
