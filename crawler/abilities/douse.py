from crawler.model.ability import Ability, Actor, InSix
from crawler.model.creatures import Hero
from crawler.model.errors import N_


class Douse(Ability, frozen=True):
    chance: InSix = 2

    label = "douses light"
    threats = ("snuff",)
    text = "Its hit has a {chance} in 6 chance to put out your light."
    news = N_("{who:A} {who:goes/go} for your light.")

    def on_hit(self, actor: Actor, hero: Hero) -> None:
        if actor.succeeds(self.chance) and actor.known.party.light_left:
            actor.announce()
            actor.put_out_light()
