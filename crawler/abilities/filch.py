from crawler.model.ability import Ability, Actor, InSix
from crawler.model.creatures import Hero
from crawler.model.errors import N_
from crawler.model.events.heroes import Goods
from crawler.model.party import TORCH

A_TORCH = 4.0  # what losing one costs the party, in hit points


class Filch(Ability, frozen=True):
    chance: InSix = 3

    label = "filches torches"
    text = "Its hit has a {chance} in 6 chance to cost you a torch from the pack."
    news = N_("{who:The} {who:filches/filch} a torch from your pack!")

    def on_hit(self, actor: Actor, hero: Hero) -> None:
        if TORCH in actor.known.party.pack and actor.succeeds(self.chance):
            actor.announce()
            actor.emit(Goods("lost", TORCH, -1))

    def worth(self) -> float:
        return A_TORCH * self.chance / 6
