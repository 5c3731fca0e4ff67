from crawler.model.ability import Ability, Actor, Burden, InSix, Quality, Situation
from crawler.model.errors import N_
from crawler.model.events.fights import Healed

RAISES = N_("{who:The} {who:hauls/haul} {target:the} up again!")
RAISED_TO_COME = 0.5  # attacks a round, from those who get up


class Raiser(Ability, frozen=True):
    chance: InSix = 3

    label = "raises the fallen"
    text = "Each round it has a {chance} in 6 chance to raise one of its band, with half its hit points."
    qualities = (Quality.HAS_A_TRICK,)
    lines = (RAISES,)

    def on_round_end(self, actor: Actor) -> None:
        foes = actor.known.encounter.foes if actor.known.encounter else []
        fallen = next((foe for foe in foes if not foe.hp and not foe.conditions), None)
        if fallen and actor.succeeds(self.chance):
            actor.tell(RAISES, fallen.id)
            actor.emit(Healed(fallen.id, (fallen.max_hp + 1) // 2, "regenerate"))

    def burden(self, situation: Situation) -> Burden:
        return Burden(attacks=RAISED_TO_COME)
