"""The magic that the party has to hand, whether in a caster's head or in the pack."""

from collections.abc import Iterator
from typing import NamedTuple

from crawler.bot.choice import Choice, say
from crawler.model.content import Spell
from crawler.model.creatures import Hero
from crawler.model.knowledge import Knowledge
from crawler.rules.magic.casting import as_cast


class Source(NamedTuple):
    name: str  # the spell's id
    spell: Spell
    caster: Hero | None = None
    item: str = ""

    def used(self, why: str, *target: object) -> Choice:
        if self.caster:
            return say(why, "cast", self.caster.id, self.name, *target)
        return say(why, "use", self.item, *target)


def castable(known: Knowledge, hero: Hero, *effects: str) -> Iterator[Source]:
    spells = known.content.spells
    for name in hero.spells:
        if (spell := spells[name]).mags <= hero.mags and spell.effect in effects:
            yield Source(name, as_cast(known, hero, name), hero)


def packed(known: Knowledge, *effects: str) -> Iterator[Source]:
    content = known.content
    for item in known.party.pack:
        if (name := content.items[item].spell) and content.spells[name].effect in effects:
            yield Source(name, content.spells[name], item=item)


def sources(known: Knowledge, *effects: str) -> Iterator[Source]:
    """Spells first, because mags come back and potions do not."""
    for hero in known.heroes:
        if hero.spells and not hero.conditions:
            yield from castable(known, hero, *effects)
    yield from packed(known, *effects)
