from crawler.model.ability import Ability, Actor, Burden, Quality, Situation
from crawler.model.errors import N_

CHEERED = N_("{who:The} {who:is/are} cheered on, and {who:goes/go} for {target}.")


class Showoff(Ability, frozen=True):
    label = "plays to the crowd"
    text = "While any of its band stands with it, it attacks once more each round, in either rank."
    qualities = (Quality.HAS_A_TRICK,)
    lines = (CHEERED,)

    def on_round_end(self, actor: Actor) -> None:
        situation = actor.situation
        if actor.is_engaged() and situation.fellows and situation.standing:
            hero = actor.pick(situation.standing)
            actor.tell(CHEERED, hero.id)
            actor.strike(hero)

    def burden(self, situation: Situation) -> Burden:
        return Burden(attacks=0 if situation.is_alone else 1)
