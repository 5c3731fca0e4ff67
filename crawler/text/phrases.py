"""Filling a translated template with names that can bend to fit it."""

from crawler.model.errors import Problem
from crawler.model.knowledge import Knowledge
from crawler.text.language import _, plain, prose


def name_of(known: Knowledge, who: str) -> str:
    """A creature's name as a label: "Gorm", "Brok", "goblin 2"."""
    if who in known.people:
        return plain(known.people[who].name)
    kind, _hash, number = who.partition("#")
    if kind in known.lore.monsters:
        return f"{prose(known.lore.monsters[kind].name)} {number}".strip()
    return plain(known.party.dog.name) if known.party.dog else _("the dog")


def explain(problem: Problem, known: Knowledge | None = None) -> str:
    """A refusal or a complaint, in the player's language."""
    details = {name: plain(str(value)) for name, value in problem.details.items()}
    if known and "who" in details:
        details["who"] = name_of(known, details["who"])
    if known and "item" in details:
        details["item"] = prose(known.lore.items[details["item"]].name)
    return _(problem.message).format(**details)
