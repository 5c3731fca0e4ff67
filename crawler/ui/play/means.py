"""Whether a spell or a thing in the pack is of any use now, so that its key is worth a hint."""

from crawler.model.knowledge import Knowledge
from crawler.parties.gear import is_better, slot_of
from crawler.rules.combat import foils, ranks
from crawler.rules.relics import using
from crawler.rules.verbs import allowed


def has_a_spell(known: Knowledge) -> bool:
    return any(allowed(known, f"cast {hero.id} {name}") for hero in known.able for name in hero.spells)


def has_a_use(known: Knowledge) -> bool:
    """For a potion, a scroll, a relic or a keeper's foil. Fire costs light, and is left to the advice."""
    items, relics = known.content.items, using.usable(known)
    return any(
        (items[item].spell or item in relics or (known.encounter and foils.foiled_by(known, item)))
        and allowed(known, f"use {item}")
        for item in known.party.pack
    )


def better_gear(known: Knowledge) -> str:
    """Something in the pack that a hero should take up. A better blade for the back rank does not count."""
    items = known.content.items
    better = (
        item
        for item in known.party.pack
        if slot_of(items[item])
        for hero in (ranks.ranks(known)[0] if items[item].kind == "weapon" else known.heroes)
        if is_better(known.content, hero, item)
    )
    return next(better, "")
