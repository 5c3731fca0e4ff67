from crawler.model.ability import Ability, Actor, Burden, Quality, Situation
from crawler.model.creatures import Hero
from crawler.model.dice import Dice, average
from crawler.model.errors import N_
from crawler.model.events.keepers import Aimed
from crawler.model.threat import Threat

AIMS = N_("{who:The} {who:takes/take} aim: a spot of white light settles on {target}!")
BURNS = N_("The beam strikes {target}!")
DODGED = N_("{target} is ready for the beam, and it scorches only stone.")
ROUNDS = 2  # to aim and to burn


class Beam(Ability, frozen=True):
    dice: Dice = "4d6"

    label = "aims a beam"
    text = "It aims at a hero, who takes {dice} damage a round later unless they hold back, guard or run."
    qualities = (Quality.HAS_A_TRICK,)
    lines = (AIMS, BURNS, DODGED)
    good_lines = (DODGED,)

    def on_round_end(self, actor: Actor) -> None:
        standing, aim = actor.situation.standing, actor.situation.aim
        hero = next((hero for hero in standing if hero.id == aim), None)
        if hero is None:
            hero = actor.pick(standing)
            actor.emit(Aimed(actor.foe.id, hero.id))
            actor.tell(AIMS, hero.id)
            return
        actor.emit(Aimed(actor.foe.id))
        if _is_ready(actor, hero):
            actor.tell(DODGED, hero.id)
        else:
            actor.tell(BURNS, hero.id)
            actor.hurt(hero, actor.roll(self.dice))

    def shown(self, situation: Situation, engaged: bool) -> Threat | None:
        return Threat("beam", situation.aim) if situation.aim else None

    def burden(self, situation: Situation) -> Burden:
        if situation.knows_counter:
            return Burden(idle=situation.one_hero / ROUNDS)
        return Burden(taken=average(self.dice) / ROUNDS)


def _is_ready(actor: Actor, hero: Hero) -> bool:
    running = bool(actor.known.encounter and actor.known.encounter.chase)
    return not hero.conditions and (running or (hero.order or hero.standing).action in ("hold", "guard"))
