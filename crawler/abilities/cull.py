from crawler.abilities.bloodscent import is_bleeding
from crawler.model.ability import Ability, Actor, Burden, Quality, Situation
from crawler.model.errors import N_

LEAPS = N_("{who:The} {who:smells/smell} blood, and {who:leaps/leap} at {target}!")
BLOOD_TO_COME = 0.4  # the share of a fight in which someone is likely to be that badly hurt


class Cull(Ability, frozen=True):
    label = "culls the weak"
    text = "Each round it also attacks the weakest hero at half hit points or fewer, in either rank."
    qualities = (Quality.HAS_A_TRICK,)
    lines = (LEAPS,)

    def on_round_end(self, actor: Actor) -> None:
        prey = min(filter(is_bleeding, actor.situation.standing), key=lambda hero: hero.hp, default=None)
        if prey and actor.is_engaged():
            actor.tell(LEAPS, prey.id)
            actor.strike(prey)

    def burden(self, situation: Situation) -> Burden:
        return Burden(attacks=1 if any(map(is_bleeding, situation.standing)) else BLOOD_TO_COME)
