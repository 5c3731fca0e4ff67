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
from crawler.model.errors import N_
from crawler.model.events.fights import Healed

MENDS = N_("{who:The} {who:mends/mend} {target:the} by {amount}.")


class Mender(Ability, frozen=True):
    hp: Number = 0

    label = "mends others"
    text = "Each round it heals the worst hurt of its fellows by {hp}."
    note = "It usually heals one more than half its vitality."
    qualities = (Quality.HAS_A_TRICK,)
    lines = (MENDS,)

    def for_vitality(self, vitality: int) -> Self:
        return replace(self, hp=self.hp or 1 + vitality // 2)

    def on_round_end(self, actor: Actor) -> None:
        hurt = [foe for foe in actor.situation.fellows if foe.hp < foe.max_hp]
        if foe := max(hurt, key=lambda foe: foe.max_hp - foe.hp, default=None):
            hp = min(self.hp, foe.max_hp - foe.hp)
            actor.tell(MENDS, foe.id, hp)
            actor.emit(Healed(foe.id, hp, "regenerate"))

    def burden(self, situation: Situation) -> Burden:
        """What it heals in others is counted as its own, by half: a party may go for it first."""
        return Burden(healed=0 if situation.is_alone else self.hp / 2)
