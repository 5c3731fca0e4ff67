from crawler.model.ability import Ability, Actor, Burden, Quality, Situation
from crawler.model.errors import N_

BLOWS = N_("{who:The} {who:breathes/breathe} on your flame.")
STRIKES = N_("In the dark {who:the} {who:is/are} suddenly behind {target}.")
STEADY = N_("{who:The} {who:howls/howl} at your light, and it does not flicker.")
LOST_TO_THE_DARK = 0.25  # of the party's damage


class Gust(Ability, frozen=True):
    label = "blows out flames"
    text = (
        "At arm's length it blows out any flame, but not a spell's light. "
        "In the dark it attacks once more each round, in either rank."
    )
    qualities = (Quality.HAS_A_TRICK,)
    lines = (BLOWS, STRIKES, STEADY)
    good_lines = (STEADY,)

    def on_round_end(self, actor: Actor) -> None:
        if not actor.is_engaged():
            return
        if actor.situation.light == "steady":
            actor.tell(STEADY)
        elif actor.situation.light == "flame":
            actor.tell(BLOWS)
            actor.put_out_light()
        else:
            hero = actor.pick(actor.situation.standing)
            actor.tell(STRIKES, hero.id)
            actor.strike(hero)

    def burden(self, situation: Situation) -> Burden:
        if situation.light == "steady":
            return Burden()
        # Once it is dark, the heroes' own numbers show it.
        return Burden(attacks=1, idle=LOST_TO_THE_DARK if situation.light == "flame" else 0)
