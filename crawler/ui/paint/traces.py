"""What the last command leaves on the map for a moment: the way walked, and the blows that landed."""

from collections.abc import Iterable
from typing import NamedTuple

from crawler.model.events.base import Event
from crawler.model.events.exploring import Walked
from crawler.model.events.fights import Hurt, Struck
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square

SECONDS = 0.6


class Traces(NamedTuple):
    walked: tuple[Square, ...] = ()  # the oldest first
    struck: tuple[Square, ...] = ()


def of(known: Knowledge, events: Iterable[Event]) -> Traces:
    walked: list[Square] = []
    struck: dict[Square, None] = {}
    for event in events:
        if isinstance(event, Walked):
            walked += event.path
        elif isinstance(event, Struck | Hurt) and event.damage:
            who = event.target if isinstance(event, Struck) else event.who
            if "#" not in who:
                struck[known.at] = None
            elif known.encounter:
                struck[known.encounter.at] = None
    # After stairs the way lies on another depth.
    return Traces(tuple(walked[:-1]) if walked[-1:] == [known.at] else (), tuple(struck))
