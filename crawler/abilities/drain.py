from typing import Self

from msgspec.structs import replace

from crawler.model.ability import Ability, Actor, Number
from crawler.model.content import save_bonus
from crawler.model.creatures import Hero
from crawler.model.events.fights import Tired

A_POINT_OF_FATIGUE = 0.3  # what it costs the party, in hit points


class Drain(Ability, frozen=True):
    fatigue: Number = 0

    label = "drains"
    threats = ("grasp",)
    text = "Its hit adds {fatigue} fatigue."
    note = "The monster's save bonus is added to the usual fatigue."

    def for_vitality(self, vitality: int) -> Self:
        return replace(self, fatigue=self.fatigue or 2 + save_bonus(vitality))

    def on_hit(self, actor: Actor, hero: Hero) -> None:
        if hero.hp:
            actor.emit(Tired((hero.id,), self.fatigue))

    def worth(self) -> float:
        return self.fatigue * A_POINT_OF_FATIGUE
