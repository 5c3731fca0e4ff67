"""The two things that the party's knowledge does not record, and that a player would remember."""

from collections import defaultdict

from crawler.model.creatures import Dog, Trick
from crawler.model.knowledge import Encounter, Knowledge

FLIGHTS = 2  # from one band; after that it is plainly in the way


class Memory:
    """Asking twice about the same moment gives the same answer."""

    def __init__(self) -> None:
        self._flights: dict[tuple[int, int, int], set[int]] = defaultdict(set)
        self._asked: dict[str, tuple[int, int, int]] = {}

    def may_flee(self, known: Knowledge, encounter: Encounter) -> bool:
        """Notes the wish to. The count starts afresh whenever somebody gains a level."""
        turns = self._flights[known.depth, encounter.band, sum(hero.level for hero in known.heroes)]
        turns.add(known.turn)
        return len(turns) <= FLIGHTS

    def yet_to_obey(self, known: Knowledge, dog: Dog, trick: str) -> bool:
        """Whether the dog has still to do this in this turn. Obeying always shows in its record."""
        record = dog.tricks.get(trick, Trick(0))
        now = known.turn, record.obedience, record.drilled
        if trick not in self._asked or self._asked[trick][0] != known.turn:
            self._asked[trick] = now
        return self._asked[trick] == now
