from typing import Self

from msgspec.structs import replace

from crawler.model.ability import Ability, Actor, Danger, fails_save
from crawler.model.content import save_bonus
from crawler.model.creatures import Hero
from crawler.model.dice import Dice, average
from crawler.model.errors import N_


class Venom(Ability, frozen=True):
    dice: Dice = "1d6"
    danger: Danger = 0

    label = "venomous"
    threats = ("grasp",)
    text = "Its hit needs a Constitution save against {danger}, or does {dice} more damage."
    note = "The monster's save bonus is added to the usual danger."
    news = N_("Venom burns {who} for {amount}.")

    def for_vitality(self, vitality: int) -> Self:
        return replace(self, danger=self.danger or 5 + save_bonus(vitality))

    def on_hit(self, actor: Actor, hero: Hero) -> None:
        if hero.hp and not actor.is_resisted(hero, "constitution", self.danger):
            actor.hurt(hero, actor.roll(self.dice))

    def worth(self) -> float:
        return fails_save(self.danger) * max(average(self.dice), 1)
