from crawler.model.ability import Ability, Actor, Burden, Quality, Situation
from crawler.model.dice import Dice, average
from crawler.model.errors import N_

BITES = N_("Moths pour from {who:the} to your light, and bite all who stand in it.")
BLIND = N_("The moths blunder about in the dark, and find nobody.")


class Swarm(Ability, frozen=True):
    dice: Dice = "1d4"

    label = "swarms to light"
    text = "At arm's length its moths do {dice} damage a round to every hero, unless the light is covered."
    qualities = (Quality.HAS_A_TRICK,)
    lines = (BITES, BLIND)
    good_lines = (BLIND,)

    def on_round_end(self, actor: Actor) -> None:
        if not actor.is_engaged():
            return
        if actor.situation.light == "none":
            actor.tell(BLIND)
            return
        actor.tell(BITES)
        damage = actor.roll(self.dice)
        for hero in actor.situation.standing:
            actor.hurt(hero, damage)

    def burden(self, situation: Situation) -> Burden:
        return Burden(taken=0 if situation.light == "none" else average(self.dice) * len(situation.standing))
