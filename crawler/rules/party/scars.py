"""hero.scars: going down and living leaves a mark for the rest of the run."""

from crawler.model.creatures import Hero
from crawler.model.events.lives import Scarred
from crawler.parties.advancement import hp_lost_to
from crawler.rules.campaign import ladder
from crawler.rules.core.referee import Referee
from crawler.rules.party import perks

RULE = "hero.scars"


def leave(ref: Referee, hero: Hero, tended: bool) -> None:
    known = ref.known
    if tended and (surgeons := perks.holders(known, "surgeon", "day")):
        perks.use(ref, surgeons[0], "surgeon")
        return
    scars = known.content.scars
    for _ in range(ladder.scars_a_fall(known.options)):
        if left := [
            name for name in scars if name not in hero.scars and hero.calling not in scars[name].spares
        ]:
            name = ref.pick(RULE, left)
            ref.emit(Scarred(hero.id, name, hp_lost_to(scars[name], hero)))
