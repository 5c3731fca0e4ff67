from crawler.model.ability import Ability, Number
from crawler.model.knowledge import Knowledge


class Mob(Ability, frozen=True):
    bonus: Number = 2

    label = "surrounds"
    text = "It has +{bonus} to attack while you stand in a room, and not in a doorway or a passage."

    def attack_bonus(self, known: Knowledge) -> int:
        sheltered = known.encounter and known.at not in known.chart.room_of
        return self.bonus if not sheltered else 0
