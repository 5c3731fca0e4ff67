from crawler.abilities.drain import A_POINT_OF_FATIGUE
from crawler.model.ability import Ability, Actor, Burden, Number, Quality, Situation
from crawler.model.errors import N_
from crawler.model.events.fights import Tired

TOLLS = N_("{who:The} {who:rings/ring} a knell, and your limbs grow heavy.")


class Knell(Ability, frozen=True):
    fatigue: Number = 2

    label = "rings a knell"
    text = "Each round its bell adds {fatigue} fatigue to every hero."
    qualities = (Quality.HAS_A_TRICK,)
    lines = (TOLLS,)

    def on_round_end(self, actor: Actor) -> None:
        if standing := actor.situation.standing:
            actor.tell(TOLLS)
            actor.emit(Tired(tuple(hero.id for hero in standing), self.fatigue))

    def burden(self, situation: Situation) -> Burden:
        return Burden(taken=self.fatigue * A_POINT_OF_FATIGUE * len(situation.standing))
