"""Spending a descent's light: how deep the party should be, and what it can afford on the way."""

from functools import cached_property

from crawler.model.depth_map import DOWN
from crawler.model.knowledge import Knowledge
from crawler.model.setup import PRIZE, PRIZE_DEPTH
from crawler.model.squares import Square, apart
from crawler.rules.campaign import terms, way_out
from crawler.rules.relics.town import has_a_way_home
from crawler.rules.time import light

UNLIMITED = 10**6
A_ROOM = 4  # turns to reach one, and to see to what is in it
MARGIN = 2  # turns kept for bad luck, where the dark costs score
ROOMS = 8  # on a depth
SANCTUM = 9  # squares from the Lamp to its door, at most


def is_by_the_lamp(known: Knowledge, at: Square) -> bool:
    return known.lamp is not None and known.depth == PRIZE_DEPTH and apart(at, known.lamp) <= SANCTUM


class Budget:
    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self.bottom = PRIZE_DEPTH if known.goal == PRIZE and not known.title else known.last_depth
        self.is_last = terms.is_last_chance(known)
        # No visit to town is left in which treasure could make the party stronger.
        self.only_the_goal = self.is_last and not known.title

    @cached_property
    def spare(self) -> int:
        """Turns of light beyond those that the way out takes. The last descent keeps none back."""
        known = self.known
        if not known.options.descents or not known.depth:
            return UNLIMITED
        spare = None if self.is_last or has_a_way_home(known) else way_out.light_to_spare(known)
        return light.turns_of_light(known) if spare is None else spare - MARGIN * bool(known.challenge)

    @property
    def due_depth(self) -> int:
        """How deep this descent must get, if the rest are to take a depth each."""
        known = self.known
        descent = terms.descent_at_hand(known)
        return self.bottom - (known.options.descents - descent) if known.options.descents else 0

    @property
    def is_behind(self) -> bool:
        return self.known.depth < self.due_depth

    @cached_property
    def slack(self) -> int:
        """What is spare once the light is put by that finding the ways on should take."""
        known = self.known
        if self.spare == UNLIMITED:
            return UNLIMITED
        wanted = known.depth in known.winches and known.chart.stairs(DOWN) and known.depth < self.bottom
        rooms = 0 if wanted else max(ROOMS - len(known.chart.entered), 1)
        return self.spare - A_ROOM * (rooms + ROOMS * max(self.due_depth - known.depth, 0))
