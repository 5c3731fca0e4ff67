from crawler.model.ability import Ability, Actor, Burden, InSix, Quality, Situation
from crawler.model.errors import N_
from crawler.model.events.fights import Afflicted

STRIKES = N_("{who:The} {who:finds/find} {target} in the dark.")
FLINCHES = N_("{who:The} {who:flinches/flinch} from the steady light.")
HELD = 2  # rounds: the one that is ending, and the next
DARK_TO_COME = 0.3  # the share of a fight that is likely to be fought with the flame out


class Lurker(Ability, frozen=True):
    chance: InSix = 2

    label = "loves the dark"
    text = (
        "In the dark it attacks once more each round. "
        "In a spell's light or the Lamp's it has a {chance} in 6 chance to lose a round."
    )
    qualities = (Quality.HAS_A_TRICK,)
    lines = (STRIKES, FLINCHES)
    good_lines = (FLINCHES,)

    def on_round_end(self, actor: Actor) -> None:
        light = actor.situation.light
        if light == "steady" and actor.succeeds(self.chance):
            actor.tell(FLINCHES)
            actor.emit(Afflicted(actor.foe.id, "held", HELD))
        elif light == "none" and actor.is_engaged() and (front := actor.situation.front):
            hero = actor.pick(front)
            actor.tell(STRIKES, hero.id)
            actor.strike(hero)

    def burden(self, situation: Situation) -> Burden:
        return Burden(attacks={"none": 1, "flame": DARK_TO_COME, "steady": 0}[situation.light])
