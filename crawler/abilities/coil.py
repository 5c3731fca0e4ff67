from typing import Self

from msgspec.structs import replace

from crawler.model.ability import (
    Ability,
    Actor,
    Burden,
    Danger,
    Quality,
    Situation,
    fails_save,
)
from crawler.model.content import save_bonus
from crawler.model.errors import N_
from crawler.model.events.fights import Afflicted

COILS = N_("{who:The} {who:throws/throw} a coil round {target}!")
HELD = 2  # rounds: the one that is ending, and the next


class Coil(Ability, frozen=True):
    danger: Danger = 0

    label = "coils"
    text = "Each round one of the front rank needs a Strength save against {danger}, or loses a round."
    note = "The monster's save bonus is added to the usual danger."
    qualities = (Quality.HAS_A_TRICK,)
    lines = (COILS,)

    def for_vitality(self, vitality: int) -> Self:
        return replace(self, danger=self.danger or 5 + save_bonus(vitality))

    def on_round_end(self, actor: Actor) -> None:
        free = [hero for hero in actor.situation.front if not hero.conditions]
        if free and actor.is_engaged():
            hero = actor.pick(free)
            if not actor.is_resisted(hero, "strength", self.danger):
                actor.tell(COILS, hero.id)
                actor.emit(Afflicted(hero.id, "held", HELD, actor.foe.kind))

    def burden(self, situation: Situation) -> Burden:
        return Burden(idle=fails_save(self.danger) * situation.one_hero)
