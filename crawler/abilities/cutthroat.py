from crawler.model.ability import Ability, Number
from crawler.model.knowledge import Knowledge


class Cutthroat(Ability, frozen=True):
    bonus: Number = 5

    label = "cut-throat"
    text = "It has +{bonus} to attack against a party that it has surprised."

    def attack_bonus(self, known: Knowledge) -> int:
        unready = known.encounter and "party" in known.encounter.surprised
        return self.bonus if unready else 0
