"""What screens ask for: names, labels, descriptions, and templates filled with them."""

from collections.abc import Iterable

from crawler.content.places import without_hidden_folders
from crawler.model.creatures import DOG, Hero
from crawler.model.errors import ManyProblems, Problem
from crawler.model.knowledge import Knowledge
from crawler.text import nouns
from crawler.text.descriptions import describe_item, describe_monster, describe_spell, describe_trap
from crawler.text.labels import dice_text, label, signed
from crawler.text.language import _
from crawler.text.nouns import say

__all__ = [
    "band_name", "describe_item", "describe_monster", "describe_spell", "describe_trap", "dice_text",
    "explain", "hero_title", "item_name", "label", "name_of", "say", "signed",
]  # fmt: skip


def name_of(known: Knowledge, who: str) -> str:
    """A creature's name as a label: "Gorm", "Brok", "goblin 2"."""
    return format(nouns.creature(known, who), "the" if who == DOG else "")


def item_name(known: Knowledge, id: str, count: int = 1) -> str:
    """A label: "torch", "3 torches"."""
    return format(nouns.kind(known.content, "items", id, count), "" if count == 1 else "count")


def band_name(known: Knowledge, kinds: Iterable[str]) -> str:
    """From one kind for each member: "3 goblins and an orc"."""
    return format(nouns.group(known.content, "monsters", kinds))


def hero_title(known: Knowledge, hero: Hero) -> str:
    """Race, class and level: "dwarf warrior 3"."""
    race = nouns.kind(known.content, "races", hero.race, sex=hero.sex)
    calling = nouns.kind(known.content, "callings", hero.calling, sex=hero.sex)
    return say(known, _("{race} {calling} {level}"), race=race, calling=calling, level=hero.level)


def explain(problem: Problem, known: Knowledge | None = None) -> str:
    """A refusal or a complaint, in the player's language."""
    if isinstance(problem, ManyProblems):
        return "\n".join(explain(one, known) for one in problem.problems)
    details = {
        name: explain(value, known) if isinstance(value, Problem) else value
        for name, value in problem.details.items()
    }
    return without_hidden_folders(say(known, _(problem.message), **details))
