from typing import Self

from msgspec.structs import replace

from crawler.model.ability import (
    Ability,
    Actor,
    Burden,
    Number,
    Quality,
    Situation,
)
from crawler.model.creatures import Hero
from crawler.model.errors import N_
from crawler.model.events.keepers import Foiled
from crawler.model.party import TORCH

PUFFS = N_("Spores billow from {who:the}, and choke the front rank.")
SEARED = N_("{target} sears {who:the}, and the spores stop.")


class Spores(Ability, frozen=True):
    damage: Number = 0

    label = "sheds spores"
    text = "At arm's length it does {damage} damage a round to the front rank, until a torch is used on it."
    note = "The usual damage is a third of its vitality."
    qualities = (Quality.HAS_A_TRICK,)
    lines = (PUFFS, SEARED)
    good_lines = (SEARED,)
    foil = TORCH

    def for_vitality(self, vitality: int) -> Self:
        return replace(self, damage=self.damage or max(vitality // 3, 1))

    def on_foil(self, actor: Actor, hero: Hero) -> None:
        actor.emit(Foiled(actor.foe.id))
        actor.tell(SEARED, hero.id)

    def on_round_end(self, actor: Actor) -> None:
        situation = actor.situation
        if actor.is_engaged() and not situation.is_foiled(situation.round):
            actor.tell(PUFFS)
            for hero in situation.front:
                actor.hurt(hero, self.damage)

    def burden(self, situation: Situation) -> Burden:
        return Burden(
            taken=0 if situation.is_foiled(situation.round + 1) else self.damage * len(situation.front)
        )
