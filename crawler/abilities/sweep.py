from crawler.model.ability import Ability, Actor, Burden, Quality, Situation
from crawler.model.errors import N_
from crawler.model.threat import Threat

WINDS_UP = N_("{who:The} {who:draws/draw} back for a sweep at the front rank!")
SWEEPS = N_("{who:The} {who:sweeps/sweep} the front rank.")
ROUNDS = 2  # to draw back and to sweep


class Sweep(Ability, frozen=True):
    label = "sweeps"
    text = "Every second round it also attacks each hero in the front rank who does not hold back or guard."
    qualities = (Quality.HAS_A_TRICK,)
    lines = (WINDS_UP, SWEEPS)

    def on_round_end(self, actor: Actor) -> None:
        if not actor.is_engaged():
            return
        if actor.situation.round % ROUNDS:
            actor.tell(WINDS_UP)
            return
        actor.tell(SWEEPS)
        for hero in actor.situation.front:
            if hero.conditions or (hero.order or hero.standing).action not in ("hold", "guard"):
                actor.strike(hero)

    def shown(self, situation: Situation, engaged: bool) -> Threat | None:
        return Threat("sweep") if engaged and situation.round % ROUNDS else None

    def burden(self, situation: Situation) -> Burden:
        return Burden(attacks=len(situation.front) / ROUNDS)
