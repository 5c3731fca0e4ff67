"""Which of two perks a hero takes."""

from zlib import crc32

from crawler.bot.choice import Choices, say
from crawler.model.creatures import Hero
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.parties.advancement import perks_on_offer


def choices(known: Knowledge) -> Choices:
    """What the party cannot use is passed over. Of the rest the run so far decides, so that runs differ."""
    for hero in known.heroes:
        if offered := list(perks_on_offer(known.content, hero)):
            useful = [name for name in offered if _is_of_use(known, hero, name)] or offered
            lot = crc32(f"{hero.id} {offered} {known.banked} {known.turn}".encode())
            yield say(
                N_("Choosing a perk that suits the party."), "perk", hero.id, useful[lot // 7 % len(useful)]
            )


def _is_of_use(known: Knowledge, hero: Hero, perk: str) -> bool:
    if perk == "pack-leader":
        return bool(known.party.dog)
    if perk in ("snap-shot", "volley"):
        return "missile" in hero.gear
    return len(known.party.order) > 1 or perk not in ("bodyguard", "opportunist", "surgeon", "martyr")
