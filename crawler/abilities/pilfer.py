from typing import Self

from msgspec.structs import replace

from crawler.model.ability import Ability, Actor, Number
from crawler.model.creatures import Hero
from crawler.model.errors import N_
from crawler.model.events.fights import Afflicted, Pilfered
from crawler.model.events.heroes import Goods


class Pilfer(Ability, frozen=True):
    gold: Number = 0

    label = "steals"
    text = "Its hit steals up to {gold} gold, and then it runs."
    note = "The usual gold is for each point of vitality."
    news = N_("{who:A} {who:snatches/snatch} {amount} gold!")

    def for_vitality(self, vitality: int) -> Self:
        return replace(self, gold=self.gold or 20 * max(vitality, 1))

    def on_hit(self, actor: Actor, hero: Hero) -> None:
        if actor.foe.hp and (gold := min(actor.known.party.gold, self.gold)):
            actor.emit(Goods("lost", gold=-gold))
            actor.emit(Pilfered(actor.foe.id, gold))

    def instead_of_attacking(self, actor: Actor) -> bool:
        runs = bool(actor.foe.loot and actor.foe.hp)
        if runs:
            actor.emit(Afflicted(actor.foe.id, "gone"))
        return runs
