"""The one thing that the bot remembers and the party's knowledge does not: what it has run from."""

from collections import defaultdict

from crawler.model.knowledge import Encounter, Knowledge

FLIGHTS = 2  # from one band; after that it is plainly in the way


class Memory:
    """Asking twice about the same moment gives the same answer."""

    def __init__(self) -> None:
        self._flights: dict[tuple[int, int, int], set[int]] = defaultdict(set)

    def may_flee(self, known: Knowledge, encounter: Encounter) -> bool:
        """Notes the wish to. The count starts afresh whenever somebody gains a level."""
        turns = self._flights[known.depth, encounter.band, sum(hero.level for hero in known.heroes)]
        turns.add(known.turn)
        return len(turns) <= FLIGHTS
