"""relic.carry: a relic works while it is in the pack, and its charges come back in town."""

from crawler.content import relics
from crawler.model.events.relics import RelicActed
from crawler.model.knowledge import Knowledge
from crawler.rules.core.referee import Referee


def carried(known: Knowledge) -> list[str]:
    """A map's own item may have a relic's id, or its kind, and is no relic for that."""
    items, every = known.content.items, relics.every()
    return [item for item in known.party.pack if item in every and items[item].kind == "relic"]


def times(known: Knowledge, relic: str, line: int = 0) -> int:
    """How often a relic with charges has acted in this way since the party was in town."""
    return known.relic_acts.get(relic, []).count(line)


def charges(known: Knowledge, relic: str) -> int:
    return (
        max(known.content.items[relic].charges - times(known, relic), 0) if relic in known.party.pack else 0
    )


def has_acted(known: Knowledge, relic: str) -> bool:
    """In this encounter."""
    return bool(known.encounter and relic in known.encounter.relics)


def act(ref: Referee, relic: str, who: str = "", line: int = 0) -> None:
    ref.emit(RelicActed(relic, who, line))


def rule_of(relic: str) -> str:
    """Its id in the rulebook, and on the rolls that it modifies."""
    return f"relic.{relic}"


def part(relic: str, name: str, whole: int) -> int:
    """One of its numbers, as per cent of a whole, rounded up."""
    return -(-whole * relics.number(relic, name) // 100)
