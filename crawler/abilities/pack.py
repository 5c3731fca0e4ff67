from crawler.model.ability import Ability, Number
from crawler.model.knowledge import Knowledge


class Pack(Ability, frozen=True):
    bonus: Number = 1

    label = "hunts in packs"
    threats = ("call",)
    text = "It has +{bonus} to attack while its band outnumbers you."

    def attack_bonus(self, known: Knowledge) -> int:
        outnumbers = known.encounter and len(known.encounter.present) > len(known.able)
        return self.bonus if outnumbers else 0
