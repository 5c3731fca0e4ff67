from crawler.model.ability import Ability, Actor, Burden, Number, Quality, Situation
from crawler.model.creatures import Hero
from crawler.model.errors import N_
from crawler.model.events.fights import Healed
from crawler.model.events.keepers import Foiled
from crawler.model.party import TORCH

CLOSES = N_("Wax runs into the wounds of {who:the}, and gives back {amount} hit {amount:point/points}.")
LIT = N_("{target} thrusts a torch into {who:the}. Nothing will close for {amount} {amount:round/rounds}.")
SPENT = N_("The torch in {who:the} drowns in wax.")


class Wax(Ability, frozen=True):
    hp: Number = 10
    rounds: Number = 4

    label = "made of wax"
    text = (
        "It heals {hp} hit {hp:point/points} a round. "
        "Using a torch on it stops that for {rounds} {rounds:round/rounds}."
    )
    qualities = (Quality.HAS_A_TRICK,)
    lines = (CLOSES, LIT, SPENT)
    good_lines = (LIT,)
    foil = TORCH

    def on_foil(self, actor: Actor, hero: Hero) -> None:
        actor.emit(Foiled(actor.foe.id, actor.situation.round + self.rounds - 1))
        actor.tell(LIT, hero.id, self.rounds)

    def on_round_end(self, actor: Actor) -> None:
        foe, situation = actor.foe, actor.situation
        if not situation.is_foiled(situation.round):
            if hp := min(self.hp, foe.max_hp - foe.hp):
                actor.tell(CLOSES, amount=hp)
                actor.emit(Healed(foe.id, hp, "regenerate"))
        elif not situation.is_foiled(situation.round + 1):
            actor.tell(SPENT)

    def burden(self, situation: Situation) -> Burden:
        if situation.is_foiled(situation.round + 1) or situation.can_foil(self.foil):
            return Burden(idle=situation.one_hero / self.rounds)
        return Burden(healed=self.hp)
