from crawler.model.ability import Ability, Actor
from crawler.model.creatures import Hero
from crawler.model.dice import Dice, average
from crawler.model.errors import N_
from crawler.model.events.fights import Healed

A_POINT_REGAINED = 0.3  # what it costs the party to take back, in hit points


class Leech(Ability, frozen=True):
    dice: Dice = "1d4"

    label = "drinks blood"
    text = "Its hit heals it by {dice}."
    news = N_("{who:A} {who:drinks/drink} from the wound.")

    def on_hit(self, actor: Actor, hero: Hero) -> None:
        foe = actor.foe
        if 0 < foe.hp < foe.max_hp and (hp := min(actor.roll(self.dice), foe.max_hp - foe.hp)) > 0:
            actor.announce(hero.id, hp)
            actor.emit(Healed(foe.id, hp, "regenerate"))

    def worth(self) -> float:
        return max(average(self.dice), 0) * A_POINT_REGAINED
