from typing import Self

from msgspec.structs import replace

from crawler.model.ability import Ability, Number
from crawler.model.errors import N_


class Regenerate(Ability, frozen=True):
    hp: Number = 0

    label = "regenerates"
    text = "It heals {hp} hit {hp:point/points} a round, and is whole again by the next meeting."
    note = "It usually heals one more for every four of vitality."
    news = N_("The wounds of {who:a} close.")

    def for_vitality(self, vitality: int) -> Self:
        return replace(self, hp=self.hp or 1 + vitality // 4)

    def healing(self) -> int:
        return self.hp
