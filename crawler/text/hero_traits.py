"""Perks, scars and captivity in words."""

from crawler.model.content import Perk, Scar
from crawler.model.creatures import Hero
from crawler.model.knowledge import Knowledge
from crawler.text.descriptions import describe_bonuses
from crawler.text.grammar import capital
from crawler.text.language import _, prose
from crawler.text.nouns import say


def describe_trait(trait: Perk | Scar) -> str:
    text, numbers = prose(trait.text), [describe_bonuses(trait.bonuses)]
    if isinstance(trait, Perk):
        text = text.replace("{amount}", str(trait.amount))
    else:
        numbers.append(describe_bonuses(trait.gift))
    return f"{text} {capital('; '.join(filter(None, numbers)))}." if any(numbers) else text


def perk_names(known: Knowledge, hero: Hero) -> list[str]:
    return [prose(known.content.perks[name].name) for name in hero.perks]


def scar_names(known: Knowledge, hero: Hero) -> list[str]:
    return [prose(known.content.scars[name].name) for name in hero.scars]


def captivity(known: Knowledge, who: str) -> str:
    held = known.captives[who]
    words = _(
        "{who} is held by {monster:a} on depth {depth}, and lives until day {day}. This is day {today}."
    )
    return say(known, words, who=who, monster=held.captor, depth=held.depth, day=held.until, today=known.day)
