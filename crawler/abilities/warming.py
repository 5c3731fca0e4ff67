from crawler.model.ability import Ability, Actor, Burden, Number, Quality, Situation
from crawler.model.errors import N_

WARM = N_("{who:The} {who:has/have} warmed up, and will strike twice a round!")
WARM_TO_COME = 0.4  # the share of a fight that is likely to be left by then


class Warming(Ability, frozen=True):
    rounds: Number = 3

    label = "cold-blooded"
    text = "After {rounds} {rounds:round/rounds} of a fight it attacks once more each round."
    qualities = (Quality.HAS_A_TRICK,)
    news = WARM

    def on_round_end(self, actor: Actor) -> None:
        situation = actor.situation
        if situation.round == self.rounds:
            actor.announce()
        elif situation.round > self.rounds and actor.is_engaged() and situation.front:
            actor.strike(actor.pick(situation.front))

    def burden(self, situation: Situation) -> Burden:
        return Burden(attacks=1 if situation.round >= self.rounds else WARM_TO_COME)
