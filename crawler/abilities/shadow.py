from crawler.model.ability import Ability, Actor, Burden, InSix, Quality, Situation
from crawler.model.creatures import Hero
from crawler.model.dice import Dice, average
from crawler.model.errors import N_
from crawler.model.events.keepers import Foiled
from crawler.model.party import SPIKE

THROTTLES = N_("The shadow of {who:the} slides past, and takes {target} by the throat.")
NAILED = N_("{target} nails the shadow of {who:the} to the floor!")
MISSED = N_("{target} drives in a spike, but the shadow wriggles aside.")
USUAL_FIGHT = 8  # rounds, over which the tries are spread


class Shadow(Ability, frozen=True):
    dice: Dice = "2d6"
    chance: InSix = 4

    label = "has a living shadow"
    text = (
        "At arm's length its shadow does {dice} damage a round to the last hero. "
        "Using a spike has a {chance} in 6 chance to nail it down for the fight."
    )
    qualities = (Quality.HAS_A_TRICK,)
    lines = (THROTTLES, NAILED, MISSED)
    good_lines = (NAILED,)
    foil = SPIKE

    def on_foil(self, actor: Actor, hero: Hero) -> None:
        if actor.succeeds(self.chance):
            actor.emit(Foiled(actor.foe.id))
            actor.tell(NAILED, hero.id)
        else:
            actor.tell(MISSED, hero.id)

    def on_round_end(self, actor: Actor) -> None:
        situation = actor.situation
        if actor.is_engaged() and not situation.is_foiled(situation.round):
            hero = situation.standing[-1]
            actor.tell(THROTTLES, hero.id)
            actor.hurt(hero, actor.roll(self.dice))

    def burden(self, situation: Situation) -> Burden:
        if situation.is_foiled(situation.round + 1):
            return Burden()
        if not situation.can_foil(self.foil):
            return Burden(taken=average(self.dice))
        tries = 6 / self.chance
        return Burden(
            taken=average(self.dice) * (tries - 1) / USUAL_FIGHT,
            idle=situation.one_hero * tries / USUAL_FIGHT,
        )
