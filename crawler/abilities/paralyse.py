from typing import Self

from msgspec.structs import replace

from crawler.model.ability import Ability, Actor, Danger, Number, fails_save
from crawler.model.content import save_bonus
from crawler.model.creatures import Hero
from crawler.model.events.fights import Afflicted

A_LOST_ROUND = 1.5  # what it costs the party, in hit points


class Paralyse(Ability, frozen=True):
    rounds: Number = 3
    danger: Danger = 0

    label = "paralyses"
    threats = ("grasp",)
    text = "Its hit needs a Constitution save against {danger}, or holds for {rounds} {rounds:round/rounds}."
    note = "The monster's save bonus is added to the usual danger."

    def for_vitality(self, vitality: int) -> Self:
        return replace(self, danger=self.danger or 5 + save_bonus(vitality))

    def on_hit(self, actor: Actor, hero: Hero) -> None:
        can_be_held = hero.hp and "held" not in hero.conditions  # or it would never let go
        if can_be_held and not actor.is_resisted(hero, "constitution", self.danger):
            actor.emit(Afflicted(hero.id, "held", self.rounds, actor.foe.kind))

    def worth(self) -> float:
        return fails_save(self.danger) * self.rounds * A_LOST_ROUND
