"""Which of two perks a hero takes."""

from crawler.bot.choice import Choices, say
from crawler.model.creatures import Hero
from crawler.model.dice import Stream
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.parties.advancement import perks_on_offer


def choices(known: Knowledge) -> Choices:
    """What the party cannot use is passed over. Of the rest the run so far decides, so that runs differ."""
    for hero in known.heroes:
        if offered := list(perks_on_offer(known.content, hero)):
            useful = [name for name in offered if _is_of_use(known, hero, name)] or offered
            perk = Stream(f"{known.banked} {known.turn}", f"{hero.id} {offered}").pick(useful)
            yield say(N_("Choosing a perk that suits the party."), "perk", hero.id, perk)


def _is_of_use(known: Knowledge, hero: Hero, perk: str) -> bool:
    if perk == "pack-leader":
        return bool(known.party.dog)
    if perk in ("snap-shot", "volley"):
        return "missile" in hero.gear
    return len(known.party.order) > 1 or perk not in ("bodyguard", "opportunist", "surgeon", "martyr")
