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
from crawler.model.events.fights import Healed
from crawler.model.events.keepers import Foiled
from crawler.model.party import TORCH

SCORCHED = N_("{target} sets a torch to {who:the}, and the whole growth shrivels.")


class Regrow(Ability, frozen=True):
    hp: Number = 0

    label = "grows back"
    text = "It heals {hp} hit {hp:point/points} a round, until a torch is used on any of its band."
    note = "It usually heals one more than half its vitality."
    qualities = (Quality.HAS_A_TRICK,)
    lines = (SCORCHED,)
    good_lines = (SCORCHED,)
    foil = TORCH

    def for_vitality(self, vitality: int) -> Self:
        return replace(self, hp=self.hp or 1 + vitality // 2)

    def on_foil(self, actor: Actor, hero: Hero) -> None:
        for foe in (actor.foe, *actor.situation.fellows):
            actor.emit(Foiled(foe.id))
        actor.tell(SCORCHED, hero.id)

    def on_round_end(self, actor: Actor) -> None:
        foe, situation = actor.foe, actor.situation
        if not situation.is_foiled(situation.round) and (hp := min(self.hp, foe.max_hp - foe.hp)):
            actor.emit(Healed(foe.id, hp, "regenerate"))

    def burden(self, situation: Situation) -> Burden:
        return Burden(healed=0 if situation.is_foiled(situation.round + 1) else self.hp)
