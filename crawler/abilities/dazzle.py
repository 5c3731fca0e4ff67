from crawler.model.ability import Ability, Actor, Burden, Danger, Quality, Situation, fails_save
from crawler.model.errors import N_
from crawler.model.events.fights import Afflicted

GLASS = "smoked-glass"
DAZZLES = N_("Light breaks from {who:the} in a thousand rays!")
DIMMED = N_("{who:The} {who:blazes/blaze}, but the smoked glass dims it.")
HELD = 2  # rounds: the one that is ending, and the next


class Dazzle(Ability, frozen=True):
    danger: Danger = 6

    label = "dazzles"
    text = (
        "Each round every hero needs a Dexterity save against {danger}, or is helpless for a round, "
        "unless the pack holds smoked glass."
    )
    qualities = (Quality.HAS_A_TRICK,)
    lines = (DAZZLES, DIMMED)
    good_lines = (DIMMED,)

    def on_round_end(self, actor: Actor) -> None:
        if GLASS in actor.known.party.pack:
            actor.tell(DIMMED)
            return
        actor.tell(DAZZLES)
        for hero in actor.known.able:
            if not actor.is_resisted(hero, "dexterity", self.danger):
                actor.emit(Afflicted(hero.id, "held", HELD, actor.foe.kind))

    def burden(self, situation: Situation) -> Burden:
        fails = 0 if GLASS in situation.known.party.pack else fails_save(self.danger)
        return Burden(idle=fails / (1 + fails))  # nobody is dazzled twice running
